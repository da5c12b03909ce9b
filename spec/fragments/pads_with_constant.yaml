# PAD and PADV2, which share a kernel.
use: [pads_each_axis]
version: 5 if T == 'bool' else 4 if input.rank > 4 else 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, int64, bool]
    P: [int32, int64, int16, int8]
excluded:
  bool: As the type of `paddings`. The kernel reads booleans there as amounts of 0 and 1, which no converter writes.

undefined:
  rank_above_5:
    kind: past_limit
    when: input.rank > 5
    why: TFLite pads up to five axes; a backend that does more is not wrong.
