use: [add_or_sub]

draw:
  # Half the type each, or all of it with equal signs: the difference fits.
  reach: pick([[-0.5, 0.5, -0.5, 0.5], [0, 1, 0, 1], [-1, 0, -0.999, 0]], weights=[4, 1, 1])
