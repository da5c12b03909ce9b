op: MULTINOMIAL
summary: Draws classes for each row of logits, with the chances that its softmax gives.
use: [seeded]
types:
  - O: [int64, int32]
random:
  distribution: multinomial
  # Far more than it uses, as TensorFlow skips.
  blocks: logits.shape[0] * ((samples.item + 3) // 4 * 4) * 512

inputs:
  logits: {type: float32, layout: [batch, class]}
  samples: {type: int32, part: parameter}
outputs:
  output: {type: O, part: index, shape: ["logits.shape[0]", samples.item]}

rules:
  rows_of_classes:
    holds: logits.rank == 2 and logits.shape[1] > 0
  one_count:
    holds: samples.rank == 0 and samples.item >= 0
undefined:
  no_chances:
    kind: ambiguous
    when: logits.has_nan or inf in logits.values or logits.size > 0 and min(maxima(logits.rows)) == -inf
    why: Such a row has no softmax. TFLite leaves out each class that is not finite, and gives one past the end if all are.

examples:
  one_possible_class:
    why: Whatever is drawn, the other classes have a chance below 10⁻⁸⁰.
    attrs: {seed: 1}
    inputs: {logits: [[-200, 0, -200], [300, 100, 0]], samples: 2}
    outputs: [[[1, 1], [0, 0]]]
