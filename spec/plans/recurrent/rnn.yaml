use: [rnn]
draw:
  step_count: 1
  batch_count: dim(1, 4, empty=False)
  leading: [batch_count]
