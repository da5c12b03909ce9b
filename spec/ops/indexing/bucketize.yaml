op: BUCKETIZE
summary: Counts, for each element, the boundaries at or below it.
options: BucketizeOptions
types: [{T: [float32, float64, int32, int64]}]

draw:
  # A dim in half of the draws only, so that the longest sweeps stretch the input.
  count: dim(high=6) if chance(0.5) else between(0, 6)
  unit: pick([1, 0.25, 0.1, 1000, 2**33 if T != 'int32' else 2**16], weights=[3, 2, 2, 1, 1])
  lowest: between(-12, 3)
  # Uneven gaps, some of which are 0.
  gaps: "[pick([1, 2, 5, 0], weights=[3, 2, 2, 1]) for k in range(7)] + [1]"
attrs:
  boundaries:
    default: []
    draw: "[f32(unit * (lowest + k // 8 * sum(gaps) + sum(gaps[:k % 8]))) for k in range(count)]"
inputs:
  input:
    type: T
    shape: shape(between(0, 5), high=4)
    value: >
      near(boundaries if self.is_float else [floor(boundary) for boundary in boundaries]) if boundaries and chance(0.75)
      else without_nan(data())
    constant: either
outputs:
  output: {type: int32, shape: input.shape}

let:
  edges: set(boundaries)

rules:
  boundaries_sorted:
    holds: boundaries == sorted(boundaries)
    breaks:
      - {when: len(set(boundaries)) > 1, boundaries: "boundaries[::-1]"}
      - {when: len(set(boundaries)) > 1, boundaries: "boundaries + boundaries[:1]"}
undefined:
  has_nan:
    when: input.has_nan or any(isnan(boundary) for boundary in boundaries)
    why: A NaN is on neither side of a boundary, so its bucket depends on how the search is written.
  integer_rounds_onto_a_boundary:
    when: not input.is_float and input.largest > 2**24 and any(value < f32(value) and f32(value) in edges for value in input.values)
    why: >
      The boundaries are float32. TensorFlow and TFLite round an integer to that before comparing, and an exact
      comparison gives the bucket below.

cover:
  on_a_boundary: any(value in edges for value in input.values)
  on_a_repeated_boundary: any(a == b and a in input.values for a, b in zip(boundaries[:16], boundaries[1:]))
  below_all: boundaries != [] and 0 in output.values
  above_all: boundaries != [] and len(boundaries) in output.values
  no_boundaries: boundaries == [] and input.size > 0
  one_boundary: len(boundaries) == 1 and output.distinct == 2
  bucket_past_255: max(output.values + [0]) > 255
  integers_among_fractions: not input.is_float and output.distinct > 1 and any(boundary % 1 != 0 for boundary in boundaries)
  scalar: input.rank == 0
aims:
  many_boundaries: {count: 300}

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
