use: [softmax_rows]

attrs:
  beta:
    draw: pick([1.0, log_real(0.2, 4), 0.5, 1e-3, 50.0, 0.0 if 'float' in T else 2.0], weights=[10, 6, 1, 1, 1, 1])
outputs:
  output:
    quant: None if input.is_float else quant(output_step, least_code)

rules:
  has_an_axis:
    breaks: [{input.shape: "[]"}]

cover:
  beta_below_one: 0 < beta < 1 and gap > 0
  beta_above_one: beta > 1 and gap > 0
  certain_class: quantized and depth > 1 and output.high in output.values
  widened_output: T != U
  int16_gap_past_the_table: T == 'int16' and beta * gap > 10
spread:
  form: [T, U, beta == 1]
aims:
  many_rows: {U: int8, beta: 1.0}
  classifier: {T: uint8, U: uint8, dims: "[1, 1001]", beta: 4.0, pattern: distinct}

immune:
  rounding_by_shift: >
    The one requantization finds the place in the 16-bit table, and moves the result by less than the table's own error.
    The fault table_position_truncated holds the exact profile to it.
