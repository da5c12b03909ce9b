ops: [FULLY_CONNECTED]
use: [hybrid]
factors:
  form:
    int8: {T: float32, W: int8, per_channel: true}
    int8 per tensor: {T: float32, W: int8, per_channel: false}
    int4: {T: float32, W: int4, per_channel: true}
    int4 per tensor: {T: float32, W: int4, per_channel: false}
    int2: {T: float32, W: int2, per_channel: true}
  asymmetric_quantize_inputs: [true, false]
  has_bias: [true, false]
  rows: [1, 2, 3, 4, 5, 9]
  units: [1, 3, 4, 8, 17, 33]
  depth: [3, 8, 15, 16, 31, 32, 34, 64, 67, 130]
draw:
  block: None
  scale_bits: 8
  keep_num_dims: chance(0.5)
inputs:
  input:
    shape: "[1, rows, depth] if keep_num_dims else [rows, depth]"
    fill: two_valued([depth, 1]) if exact else many_valued()
  weights:
    shape: [units, depth]
    fill: block_codes(depth) if block else hybrid_weights('input', depth, spread, axis=0 if per_channel else None)
    storage: block and block_scales(block, spread / sqrt(depth) / 8, scale_bits)
  bias: {shape: [units], fill: float_bias(spread), present: has_bias}

suites:
  hybrid_tails:
    why: >
      Rows and units are unrolled by twos and fours, and depth by 4 to 32. int4 has a kernel of its own from 4 units and
      an even depth of 32, and a packed row of odd depth starts within a byte.
    cross: [[form, asymmetric_quantize_inputs, depth], [form, rows, units], [form, activation, has_bias]]
  hybrid_many_valued:
    why: Zero points between the ends of the codes.
    only: {rows: [1, 5], units: [8, 17], depth: [15, 64]}
    draw: {exact: false}
    cross: [[form, asymmetric_quantize_inputs, depth]]
  hybrid_transformer:
    why: The projections and the feed-forward layers of a small transformer, for one token and for a prompt.
    factors:
      rows: [1, 19]
    tables:
      layer: {columns: [depth, units], rows: [[256, 768], [256, 1024], [1024, 256], [384, 1536], [1536, 384], [128, 4099]]}
    draw: {activation: "'NONE'"}
    only: {form: [int8, int8 per tensor, int4, int2]}
    cross: [[form, layer, rows]]
  blockwise:
    why: Scales by the block, as language models have them. Some have more bits than bfloat16 holds.
    factors:
      form: {int4: {T: float32, W: int4, per_channel: false}}
      block: [32, 64, 128]
      blocks: [1, 2, 3, 5]
      units: [4, 8, 17, 33]
      scale_bits: [8, 11]
    # TFLite's kernel has no activation, and the plan has cases of that.
    draw: {depth: block * blocks, activation: "'NONE'"}
    cross: [[block, blocks, rows]]
  blockwise_transformer:
    why: The same at a small transformer's widths.
    factors:
      form: {int4: {T: float32, W: int4, per_channel: false}}
      rows: [1, 19]
    tables:
      layer: {columns: [depth, units, block], rows: [[256, 768, 32], [1024, 256, 32], [1536, 384, 128], [512, 1027, 256]]}
    draw: {activation: "'NONE'"}
    strength: 1
    cross: [[layer, rows]]
