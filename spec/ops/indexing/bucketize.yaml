op: BUCKETIZE
summary: Counts, for each element, the boundaries at or below it.
options: BucketizeOptions
types: [{T: [float32, float64, int32, int64]}]

inputs:
  input: {type: T}
outputs:
  output: {type: int32, part: index, shape: input.shape}
attrs:
  boundaries: {default: []}

let:
  edges: set(boundaries)
rules:
  boundaries_sorted:
    holds: boundaries == sorted(boundaries)
undefined:
  has_nan:
    kind: ambiguous
    when: input.has_nan or any(isnan(boundary) for boundary in boundaries)
    why: A NaN is on neither side of a boundary, so its bucket depends on how the search is written.
  integer_rounds_onto_a_boundary:
    kind: ambiguous
    when: not input.is_float and input.largest > 2**24 and any(value < f32(value) and f32(value) in edges for value in input.values)
    why: >
      The boundaries are float32. TensorFlow and TFLite round an integer to that before comparing, and an exact
      comparison gives the bucket below.

examples:
  boundary_belongs_above:
    attrs: {boundaries: [0, 10, 100]}
    inputs: {input: [-5, 0, 9.5, 10, 1000]}
    outputs: [[0, 1, 1, 2, 3]]
  repeated_boundary:
    attrs: {boundaries: [1, 1, 2]}
    inputs: {input: [0, 1, 2]}
    outputs: [[0, 2, 3]]
  integers_among_fractions:
    types: {T: int32}
    attrs: {boundaries: [-0.5, 1.5]}
    inputs: {input: [-1, 0, 1, 2]}
    outputs: [[0, 1, 1, 2]]
  just_below_in_float64:
    types: {T: float64}
    attrs: {boundaries: [1]}
    inputs: {input: [1 - 2**-53, 1]}
    outputs: [[0, 1]]
  unsorted:
    attrs: {boundaries: [0, 100, 10]}
    inputs: {input: [-5, 0, 9.5, 10, 1000]}
    breaks: boundaries_sorted
    control: boundary_belongs_above
