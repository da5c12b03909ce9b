# What the functions of generators/draws/calibration.py read.
factors:
  # The layer before. After a ReLU the zero point is the least code, and many values are zero.
  source: [relu, linear, relu6, symmetric]
  # The output's range: that of its values; narrower, so that some saturate; or wider, so that a fused activation
  # clamps inside the type's range.
  calibration: [tight, loose, clipped]
  # Floats are whole numbers of a step. With `whole`, every sum is exact in half precision, so one lost term shows under
  # any profile. With `fine` it is exact in float32 only, so that lost precision shows.
  grain: [whole, fine]
