use: [lstm]
draw:
  step_count: 1
  batch_count: dim(1, 4, empty=False)
  leading: [batch_count]
  diagonals: false
  call_count: pick([1, 3, 4], weights=[2, 2, 1])
attrs:
  kernel_type: {draw: "'FULL'"}
