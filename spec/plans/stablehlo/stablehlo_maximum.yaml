use: [stablehlo_extreme]
