op: REDUCE_PROD
summary: Multiplies the elements along a set of axes.
use: [reducer, multiplies_parts]
version: 2 if T in ['int8', 'int16'] else 1
types:
  - T: [float32, int8, uint8, int16, int32, int64]
excluded:
  bool: Only the reference kernel takes it, by accident of a shared template. REDUCE_ALL is for booleans.

draw:
  # TFLite has no quantized uint8 product. Past some dozens of factors, the scale leaves float32.
  quantized: T in ['int8', 'int16'] and drawn_depth <= 40 and chance(0.8)
  unit: 1 / 100 if T == 'int8' else 1 / 25000
inputs:
  input: {quant: "quantization(low=unit * 0.7, high=unit * 2) if quantized else None"}
outputs:
  output: {quant: fitted() if quantized else None}

let:
  root: input.scale / output.scale ** (1 / max(depth, 1))
undefined:
  half_quantized:
    when: bool(input.quant) != bool(output.quant)
    why: A product takes codes to codes, or plain numbers to plain numbers.
  root_past_128:
    when: input.quant and output.quant and root >= 128
    why: TFLite's 64-bit requantization takes multipliers below 128.
tolerance:
  why: >
    One rounding per float factor, in any order. TFLite rounds a quantized product after each factor, and later factors
    magnify that; it also applies a 15-bit multiplier once per factor. A kernel that is more exact differs by as much.
  quantized:
    steps: 1 + floor(running_product_drift(parts, input.zero_point, root) + depth * 2**(input.bits - 16))
    bias: 0.25
    bias_when: T == 'int8' and depth == 2

aims:
  bias: {T: int8, quantized: true, dims: [19, 19, 2], chosen: [2], style: generic, pattern: distinct}
cover:
  outputs_spread: input.quant and depth > 1 and output.distinct >= 8 and output.saturated < 0.25
  saturates: input.quant and depth > 1 and output.size > 3 and output.saturated > 0.3
  many_quantized_factors: input.quant and depth > 5 and output.distinct > 2
  plain_narrow_integers: input.bits <= 16 and not input.quant and depth > 1
  empty_reduction: reduces_nothing and not input.quant

examples:
  rows:
    inputs: {input: [[1, 2, 3], [-4, 5, -6]], axis: [1]}
    outputs: [[6, 120]]
  no_elements:
    shapes: {input: [2, 0]}
    inputs: {input: [], axis: [1]}
    outputs: [[1, 1]]
  zero_times_infinity:
    inputs: {input: [[0, inf], [0, 2]], axis: [1]}
    outputs: [[nan, 0]]
  past_32_bits:
    types: {T: int64}
    inputs: {input: [2**20 + 1, 2**20 - 1], axis: [0]}
    outputs: [2**40 - 1]
  quantized:
    why: 2 × 3 × -4 is -24, or -3 steps of 8.
    types: {T: int8}
    quant: {input: "quant(0.5, 10)", output: "quant(8, 1)"}
    inputs: {input: [14, 16, 2], axis: [0]}
    outputs: [-2]
  single_factor:
    types: {T: int8}
    quant: {input: quant(1), output: quant(2)}
    inputs: {input: [[10], [20]], axis: [1]}
    outputs: [[5, 10]]
  quantized_product_of_nothing:
    types: {T: int8}
    quant: {input: quant(1), output: "quant(0.25, 3)"}
    shapes: {input: [2, 0]}
    inputs: {input: [], axis: [1]}
    outputs: [[7, 7]]
  far_past_the_output_range:
    types: {T: int16}
    quant: {input: quant(1), output: quant(1)}
    inputs: {input: [2048, 2048, 1024], axis: [0]}
    outputs: [32767]
  axis_past_the_rank:
    inputs: {input: [[1, 2, 3], [-4, 5, -6]], axis: [2]}
    breaks: axis_in_range
    control: rows
