op: UNIQUE
summary: Gives a vector's distinct values in order of first appearance, and each element's place among them.
options: UniqueOptions
types:
  - {T: [float32, int8, uint8, int16, int32, int64], I: [int32, int64]}

inputs:
  input: {type: T}
outputs:
  distinct: {type: T, shape: [input.distinct], quantized_as: input}
  places: {type: I, part: index, shape: input.shape}
attrs:
  idx_out_type: {enum: TensorType}

undefined:
  not_a_vector:
    kind: past_limit
    when: input.rank != 1
    why: TFLite takes a vector only; a backend that flattens more is not wrong.
  has_nan:
    kind: ambiguous
    when: input.has_nan
    why: A NaN may equal nothing or every other NaN. TFLite's ordered map takes it for whatever it meets first.

ordinary:
  types: {T: [float32, int8, uint8, int16, int32, int64, qint8, quint8, qint16]}

examples:
  first_appearance:
    attrs: {idx_out_type: INT32}
    inputs: {input: [5, 2, 5, 7, 2]}
    outputs: [[5, 2, 7], [0, 1, 0, 2, 1]]
  both_zeros:
    attrs: {idx_out_type: INT32}
    inputs: {input: [-0.0, 1, 0.0]}
    outputs: [[-0.0, 1], [0, 1, 0]]
  differ_only_in_high_or_low_bits:
    types: {T: int64, I: int64}
    attrs: {idx_out_type: INT64}
    inputs: {input: [1, 2**32 + 1, 2**53, 2**53 + 1]}
    outputs: [[1, 2**32 + 1, 2**53, 2**53 + 1], [0, 1, 2, 3]]
