use: [random_floats]
