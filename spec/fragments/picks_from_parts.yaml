# An op that picks from each of `parts` the greatest element (`sign` 1) or the least (`sign` -1).
let:
  only_infinities: input.has_inf and any(set(part) == set([-sign * inf]) for part in parts)
undefined:
  nan:
    when: input.has_nan
    why: TFLite's kernels skip a NaN or return it, depending on where it stands.
  both_zeros:
    when: input.has_negative_zero and zeros_tie_for_first(parts, sign)
    why: The two zeros are equal, so either may be picked.
cover:
  all_on_the_far_side_of_zero: any(len(part) > 1 and all(v * sign < 0 for v in part) for part in parts[:16])
  infinite_result: output.has_inf and depth > 1
