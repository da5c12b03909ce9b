# SOFTMAX and LOG_SOFTMAX.
use: [row_normalizer]

draw:
  # Rows far from zero, or spread widely, need the maximum subtracted.
  band: pick([None, [-260, -250], [100, 110], [-150, 150], [-30, 30]], weights=[8, 1, 1, 1, 1])
  masked: chance(0.2)
inputs:
  input:
    quant: quantization(low=2 / 2**self.bits, high=(64 if chance(0.3) else 12) / 2**self.bits)
    value: >
      data() if not self.is_float or pattern != 'distinct'
      else masked_data() if masked
      else data(low=band[0], high=band[1]) if band else data()

cover:
  exp_would_overflow: input.is_float and input.size > 0 and 89 < max(input.reals) < inf
  exp_would_underflow: input.is_float and input.size > 0 and -inf < max(input.reals) < -104
  wide_gap: input.is_float and gap > 104
  masked_by_minus_infinity: input.has_inf and -inf in input.values and not output.has_nan
  gap_past_the_type: quantized and gap / input.scale > 2**input.bits / 2
  tied_maximum: any(row.count(max(row)) > 1 for row in input.rows[:8] if row)

immune:
  input_zero_point_ignored: Only differences within a row count, and the zero point cancels in them.
