# What every convolution adds to `sliding_window` and `weighted_sum`.
work: input.shape[0] * prod(counts) * weights.size

rules:
  weights_rank:
    breaks: [{when: len(weights.scales) < 2, weights.shape: "weights.shape + weights.shape[-1:]"}]
