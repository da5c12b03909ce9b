use: [activation_clamp]

cover:
  above_upper_limit: null
  upper_limit_inside_the_type: null
