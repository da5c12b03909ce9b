attrs:
  idx_out_type: {draw: upper(I)}
inputs:
  input:
    shape: shape(1, high=12)
    value: with_repeats(without_nan(data()))
    quant: quantization(optional=True)
    constant: either

cover:
  all_distinct: input.distinct == input.size > 1
  all_equal: input.distinct == 1 < input.size
  repeats_apart: places.values != sorted(places.values)
  first_appearances_unsorted: distinct.values != sorted(distinct.values)
  past_256_values: input.distinct > 256
  both_zeros: input.has_negative_zero and input.has_positive_zero
