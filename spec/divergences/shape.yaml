- name: aborts_on_mismatch
  ops: [BROADCAST_ARGS]
  when: not broadcastable(first.values, second.values)
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: TFLite aborts the process on shapes that do not broadcast, where it should return an error.

- name: dim_past_32_bits
  ops: [BROADCAST_ARGS]
  when: max(first.values + second.values + [0]) >= 2**31
  kernels: [tflite, tflite-ref]
  instead: [dims_cut_to_32_bits]
  why: TFLite passes each int64 dim through a 32-bit int, so 2³² + 5 comes out as 5.

- name: distance_overflows
  ops: [RANGE]
  when: not start.is_float and 2**start.bits - abs(distance) <= (output.size - 1) * abs(delta.item)
  kernels: [tflite, tflite-ref]
  instead: [distance_wraps]
  why: TFLite takes the distance in the operands' own type, where it wraps; -2³¹ to 2³¹ - 1 by 2³⁰ gives one element.
