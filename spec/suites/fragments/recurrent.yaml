tables:
  size:
    columns: [units, fan_in, batch, call_count]
    rows:
      - [32, 40, 1, 3]
      - [19, 33, 2, 3]
      # The input is past 64 KiB.
      - [1, 1100, 61, 1]
draw:
  is_hybrid: T == 'float32' and W == 'int8'
  # As the converter writes it.
  asymmetric_quantize_inputs: is_hybrid
  later_calls: "[{}] * (call_count - 1)"
  reach: 2 / sqrt(fan_in)
  feedback: 1 / sqrt(units)
  steps: 1 if batch > 2 else 3
