use: [seeded]
patterns: [distinct, ties]

draw:
  # exp of these overflows, or underflows, unless the greatest is subtracted.
  offset: pick([0, 100, -200], weights=[3, 1, 1])
  masked: chance(0.15)
inputs:
  logits:
    shape: ["between(1, 3)", "dim(low=2, high=6, empty=False)"]
    # A later call has the same logits, so only the generator can make it differ.
    value: logits.values if i else masked_data() if masked else data(low=-2, high=2) + offset
  samples: {value: "dim(high=14)", constant: mostly}

rules:
  rows_of_classes:
    breaks: [{logits.shape: "pick([[1] + logits.shape, [2, 0]])"}]
  one_count:
    breaks: [{samples.value: -1}]

cover:
  masked_class: -inf in logits.values and output.size > 7
