# What every convolution adds to `sliding_window` and `weighted_sum`.
work: input.shape[0] * prod(counts) * weights.size
rules:
  weights_rank:
    holds: weights.rank == len(strides) + 2
    breaks: [{when: len(weights.scales) < 2, weights.shape: "weights.shape + weights.shape[-1:]"}]
undefined:
  padding_meets_special_weights:
    when: (weights.has_nan or weights.has_inf) and padded
    why: A kernel may skip the padding or multiply it out, and 0 × ∞ is NaN.
