use: [unsorted_segments, picks_from_parts]

cover:
  only_infinities: only_infinities
