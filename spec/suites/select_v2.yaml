ops: [SELECT_V2]
use: [feature_maps]
draw:
  dims: [batch + 1, between(3, 9), between(3, 9), channels]
  shapes: "{'whole': dims, 'scalar': [], 'last axis': [dims[0], 1, 1, dims[3]], 'inner axes': dims[2:]}"
inputs:
  condition: {shape: "shapes[mask]", fill: coin_flips()}
  x: {shape: "shapes['scalar' if filler == 'x' else 'whole']", fill: activations(), constant: filler == 'x'}
  y: {shape: "shapes['scalar' if filler == 'y' else 'whole']", fill: activations(like=x), constant: filler == 'y'}
outputs:
  output: x.quant
suites:
  masks:
    why: Attention's padding and causal masks, with a tensor or one stored value on either side.
    factors:
      mask: [whole, last axis, inner axes]
      filler: [neither, x, "y"]
  wide:
    why: Several dims large together.
    draw: {bulk: "'ragged'", dims: wide_shape, mask: "pick(['whole', 'last axis'])", filler: "pick(['neither', 'y'])"}
