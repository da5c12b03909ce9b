# An op that picks the greatest or the least element of each part.
let:
  only_infinities: input.has_inf and any(counts_in(parts, -sign * inf) == lengths(parts))
cover:
  all_on_the_far_side_of_zero: any(len(part) > 1 and all(each(part) * sign < 0) for part in parts[:16])
  infinite_result: output.has_inf and depth > 1
