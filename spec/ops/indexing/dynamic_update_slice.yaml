op: DYNAMIC_UPDATE_SLICE
summary: Overwrites a block of a tensor, at a corner that is clamped so that the block fits.
options: DynamicUpdateSliceOptions
version: >
  6 if T == 'bfloat16' else 5 if T == 'int4' else 4 if T == 'int16' else 3 if T == 'float16'
  else 2 if I == 'int64' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64,
        complex128]
    I: [int32, int64]

inputs:
  operand: {type: T}
  update: {type: T}
  start_indices: {type: I, part: index}
outputs:
  output: {type: T, shape: operand.shape, quantized_as: operand}

let:
  room: "[dim - length for dim, length in zip(operand.shape, update.shape)]"
rules:
  one_start_per_axis:
    holds: start_indices.shape == [operand.rank]
  ranks_match:
    holds: update.rank == operand.rank
  update_fits:
    holds: min(room + [0]) >= 0
undefined:
  unequal_quantization:
    kind: past_limit
    when: not operand.quant == update.quant == output.quant
    why: TFLite copies codes whatever they stand for; a backend that requantizes them is not wrong.

ordinary:
  types: {T: [float32, float16, bfloat16, int4, int8, int16, int32, int64, bool, qint4, qint8]}

examples:
  inside:
    inputs: {operand: [[1, 2, 3], [4, 5, 6]], update: [[8, 9]], start_indices: [1, 1]}
    outputs: [[[1, 2, 3], [4, 8, 9]]]
  clamped:
    inputs: {operand: [[1, 2, 3], [4, 5, 6]], update: [[8, 9]], start_indices: [-1, 2]}
    outputs: [[[1, 8, 9], [4, 5, 6]]]
  start_past_32_bits:
    types: {I: int64}
    inputs: {operand: [1, 2, 3], update: [9], start_indices: [2**32]}
    outputs: [[1, 2, 9]]
  update_too_long:
    inputs: {operand: [[1, 2, 3], [4, 5, 6]], update: [[6, 7, 8, 9]], start_indices: [0, 0]}
    breaks: update_fits
    control: inside
