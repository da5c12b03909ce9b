use: [unsorted_segments, sums_parts]
