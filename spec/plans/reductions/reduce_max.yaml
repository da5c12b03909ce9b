use: [reducer_extreme]
