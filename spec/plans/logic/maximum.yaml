use: [maximum_or_minimum]
