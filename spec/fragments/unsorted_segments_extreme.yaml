# UNSORTED_SEGMENT_MAX and UNSORTED_SEGMENT_MIN.
use: [unsorted_segments, picks_from_parts]
