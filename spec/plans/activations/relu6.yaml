use: [activation_clamp]
