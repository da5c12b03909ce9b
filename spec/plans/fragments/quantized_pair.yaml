# For x and y of an op that reads their quantization.
draw:
  # Real values of a few units, whatever the width, so that an activation's bounds fall among them.
  fine_scale: 2**-16 if T == 'int16' else 2**-8
  coarse_scale: fine_scale * 32

cover:
  unequal_scales: x.quant is not None and x.scale != y.scale
  unequal_zero_points: x.zero_point != y.zero_point
  zero_point_at_a_limit: x.quant is not None and (x.zero_point in (x.low, x.high) or y.zero_point in (y.low, y.high))
