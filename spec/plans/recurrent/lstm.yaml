use: [lstm]
draw:
  step_count: 1
  batch_count: dim(1, 4, empty=False)
  leading: [batch_count]
  time_axis: None
  diagonals: false
  call_count: 2 if primed else pick([1, 3, 4], weights=[2, 2, 1])
attrs:
  kernel_type: {draw: "'FULL'"}
