use: [unsorted_segments, picks_from_parts]
