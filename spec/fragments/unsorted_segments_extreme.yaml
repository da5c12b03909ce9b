# UNSORTED_SEGMENT_MAX and UNSORTED_SEGMENT_MIN.
use: [unsorted_segments, picks_from_parts]
divergences:
  finite_starting_value:
    when: only_infinities
    kernels: [tflite, tflite-ref]
    why: The kernel starts from the far end of the finite range, and returns that for a segment of infinities.
