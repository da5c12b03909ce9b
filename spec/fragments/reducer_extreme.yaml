# REDUCE_MAX and REDUCE_MIN.
use: [reducer, picks_from_parts]
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, int8, uint8, int16, int32, int64]
excluded:
  bool: Only the reference kernel takes it, by accident of a shared template. REDUCE_ANY and REDUCE_ALL are for booleans.

outputs:
  output: {quantized_as: input}

undefined:
  rescaled:
    kind: past_limit
    when: input.scales != output.scales or input.zero_points != output.zero_points
    why: TFLite refuses to change the quantization; a backend that does so is not wrong.
  no_floats:
    kind: ambiguous
    when: reduces_nothing and input.is_float
    why: TFLite gives the far end of the finite range. The infinity beyond it is as neutral.
