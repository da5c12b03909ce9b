op: RESHAPE
summary: Gives the same elements another shape, taken from an operand or from an option.
use: [any_type]
options: ReshapeOptions
moves: true
excluded:
  int64_shape: TFLite ignores a shape operand that is not int32 and reads the option; the converter casts it to int32.

inputs:
  input: {type: T}
  shape: {type: int32, part: parameter, optional: true}
outputs:
  output: {type: T, shape: "[input.size // known if dim == -1 else dim for dim in asked]", quantized_as: input}
attrs:
  new_shape: {default: []}

let:
  by_operand: shape is not None and shape.rank == 1
  asked: shape.values if by_operand else [] if new_shape == [0] else new_shape
  known: prod([dim for dim in asked if dim != -1])
rules:
  dims_not_negative:
    holds: min(asked + [0]) >= -1
  one_inferred_dim:
    holds: asked.count(-1) <= 1
  sizes_match:
    holds: min(asked + [0]) < -1 or (input.size == known if -1 not in asked or known == 0 else input.size % known == 0)
undefined:
  inferred_beside_zero:
    kind: ambiguous
    when: -1 in asked and known == 0
    why: Beside a dim of 0, any length fits the -1. TFLite infers it from the dims that are not 0; others refuse.

ordinary:
  types: {T: any}
  holds:
    vector_shape: shape is None or by_operand

examples:
  inferred_dim:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], shape: [-1, 2]}
    outputs: [[[1, 2], [3, 4], [5, 6]]]
  option_alone:
    attrs: {new_shape: [1, -1]}
    inputs: {input: [[1, 2], [3, 4]]}
    outputs: [[[1, 2, 3, 4]]]
  zero_for_scalar:
    attrs: {new_shape: [0]}
    inputs: {input: [7]}
    outputs: [7]
  zero_is_a_length:
    why: ONNX reads a 0 as "keep this dim"; TFLite does not.
    shapes: {input: [2, 0], output: [0, 3]}
    inputs: {input: [], shape: [0, 3]}
    outputs: [[]]
  uneven:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], shape: [-1, 4]}
    breaks: sizes_match
    control: inferred_dim
