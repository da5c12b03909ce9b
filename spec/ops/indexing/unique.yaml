op: UNIQUE
summary: Gives a vector's distinct values in order of first appearance, and each element's place among them.
options: UniqueOptions
types:
  - {T: [float32, int8, uint8, int16, int32, int64], I: [int32, int64]}

attrs:
  idx_out_type: {enum: TensorType, draw: upper(I)}
inputs:
  input:
    type: T
    shape: shape(1, high=12)
    value: with_repeats(without_nan(data()))
    quant: quantization(optional=True)
    constant: either
outputs:
  distinct: {type: T, shape: [input.distinct], quant: input.quant}
  places: {type: I, shape: input.shape}

undefined:
  not_a_vector:
    when: input.rank != 1
    why: TFLite takes a vector only; a backend that flattens more is not wrong.
  has_nan:
    when: input.has_nan
    why: A NaN may equal nothing or every other NaN. TFLite's ordered map takes it for whatever it meets first.

cover:
  all_distinct: input.distinct == input.size > 1
  all_equal: input.distinct == 1 < input.size
  repeats_apart: places.values != sorted(places.values)
  first_appearances_unsorted: distinct.values != sorted(distinct.values)
  past_256_values: input.distinct > 256
  both_zeros: input.has_negative_zero and any(value == 0 and copysign(1, value) > 0 for value in input.values)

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
