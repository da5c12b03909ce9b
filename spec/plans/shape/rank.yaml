use: [measures_shape]
