# An op that combines the slices of `input` that share a segment id. `parts` holds the elements behind each output.
types:
  - T: [float32, int32]

inputs:
  input: {type: T}
  segment_ids: {type: int32, part: index}

let:
  parts: segment_groups(input, segment_ids)
  sizes: "[len(part) for part in segment_groups(segment_ids, segment_ids)]"
  depth: max([0] + sizes)
