use: [rnn]
draw:
  step_count: 1
  batch_count: dim(1, 4, empty=False)
  time_axis: None
  leading: [batch_count]
