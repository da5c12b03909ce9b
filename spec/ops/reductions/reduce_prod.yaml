op: REDUCE_PROD
summary: Multiplies the elements along a set of axes.
use: [reducer, multiplies_parts]
version: 2 if T in ['int8', 'int16'] else 1
types:
  - T: [float32, int8, uint8, int16, int32, int64]
excluded:
  bool: Only the reference kernel takes it, by accident of a shared template. REDUCE_ALL is for booleans.

let:
  root: input.scale / output.scale ** (1 / max(depth, 1))
undefined:
  half_quantized:
    kind: ambiguous
    when: bool(input.quant) != bool(output.quant)
    why: A product takes codes to codes, or plain numbers to plain numbers.
  root_past_128:
    kind: past_limit
    when: input.quant and output.quant and root >= 128
    why: TFLite's 64-bit requantization takes multipliers below 128.

ordinary:
  types: {T: [float32, int32, int64, qint8, quint8, qint16]}

tolerance:
  why: >
    One rounding per float factor, in any order; a product is not judged in a type whose normal range some order leaves.
    TFLite rounds a quantized product after each factor, and later factors
    magnify that; it also applies a 15-bit multiplier once per factor. A kernel that is more exact differs by as much,
    so only small products of two factors count for the bias.
  float: {magnitudes: "product_strain(parts, output.shape)"}
  quantized:
    steps: 1 + floor(running_product_drift(parts, input.zero_point, root) + depth * 2**(input.bits - 16))
    bias: 0.25
    bias_when: depth == 2
    bias_within: 2048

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
