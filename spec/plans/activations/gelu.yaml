use: [activation_table]

draw:
  curve: "'gelu_tanh' if approximate else 'gelu'"

cover:
  negative_dip: any(-1.5 < x < -0.3 for x in input.reals[:64])
  far_left: input.is_float and any(-6 < x < -3 for x in input.reals[:64])
spread:
  form: [T, approximate]
