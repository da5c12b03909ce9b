use: [unsorted_segments, multiplies_parts]
