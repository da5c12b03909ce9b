draw:
  # A dim in half of the draws only, so that the longest sweeps stretch the input.
  count: dim(high=6) if chance(0.5) else between(0, 6)
  unit: pick([1, 0.25, 0.1, 1000, 2**33 if T != 'int32' else 2**16], weights=[3, 2, 2, 1, 1])
  lowest: between(-12, 3)
  # Uneven gaps, some of which are 0.
  gaps: "[pick([1, 2, 5, 0], weights=[3, 2, 2, 1]) for k in range(7)] + [1]"
attrs:
  boundaries: {draw: "[f32(unit * (lowest + k // 8 * sum(gaps) + sum(gaps[:k % 8]))) for k in range(count)]"}
inputs:
  input:
    shape: shape(between(0, 5), high=4)
    value: >
      near(boundaries if self.is_float else [floor(boundary) for boundary in boundaries]) if boundaries and chance(0.75)
      else without_nan(data())
    constant: either

rules:
  boundaries_sorted:
    breaks:
      - {when: len(set(boundaries)) > 1, boundaries: "boundaries[::-1]"}
      - {when: len(set(boundaries)) > 1, boundaries: "boundaries + boundaries[:1]"}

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
