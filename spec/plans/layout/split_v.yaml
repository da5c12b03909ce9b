use: [splitting]

draw:
  with_zeros: chance(0.2)
  parts: shuffled([dim(high=4)] + [between(0 if with_zeros else 1, 3 if num_splits < 6 else 1) for _ in range(num_splits - 1)])
inputs:
  input: {shape: "around[0] + [sum(parts)] + around[1]", quant: quantization(optional=True)}
  size_splits:
    value: replaced(parts, between(0, num_splits - 1), -1) if chance(0.4) else parts
    constant: either
  axis: {value: "[named_axis] if chance(0.1) else named_axis", constant: either}

rules:
  one_size_per_output:
    breaks:
      - size_splits.value: sizes + [0]
      - {when: num_splits > 1, size_splits.value: "parts[:-2] + [sum(parts[-2:])]"}
  one_inferred_size:
    breaks: [{when: num_splits > 1, size_splits.value: "[-1] + parts[1:-1] + [-1]"}]
  sizes_fill_the_axis:
    breaks:
      - size_splits.value: replaced(parts, -1, parts[-1] + 1)
      - {when: "parts[0] > 0", size_splits.value: "replaced(parts, 0, parts[0] - 1)"}
      - {when: num_splits > 1, size_splits.value: "[-1] + parts[1:-1] + [parts[0] + parts[-1] + 1]"}
      - {when: S == 'int64', size_splits.value: "replaced(parts, 0, parts[0] + 2**32)"}

cover:
  unequal_parts: len(set(part.size for part in output)) > 1
  inferred_size_first: num_splits > 1 and sizes[0] == -1
  inferred_size_in_the_middle: -1 in sizes[1:-1]
  inferred_size_last: num_splits > 1 and sizes[-1] == -1
  inferred_size_alone: sizes == [-1]
  inferred_size_of_zero: -1 in sizes and rest == 0 < extent
  zero_size_first: sizes[0] == 0 < extent
  zero_size_in_the_middle: 0 in sizes[1:-1]
  zero_size_last: sizes[-1] == 0 < extent
  size_past_255: max(sizes + [rest]) > 255
spread:
  inferred: "[num_splits, sizes.index(-1)] if -1 in sizes and num_splits < 6 else 0"
