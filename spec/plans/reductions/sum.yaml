use: [reducer_scaled_sum]

draw:
  # Enough terms for a multiplier below 1/8, where double rounding has little bias of its own.
  bias_dims: [17, 17, 23]
