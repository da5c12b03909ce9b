use: [moves]

draw:
  rank: between(1, 6)
  along: between(0, rank - 1)
  frame: shape(rank - 1, high=4 if num < 6 else 2, empty=False)
attrs:
  num: {draw: "pick([2, 3, 1, 4, 5, 8, 17], weights=[10, 6, 2, 2, 2, 1, 1])"}
  axis: {draw: "pick([along, along - rank])"}
inputs:
  input: {shape: "frame[:along] + [num] + frame[along:]", quant: quantization(optional=True)}

rules:
  axis_in_range:
    breaks: [{axis: rank}, {axis: -rank - 1}]
  an_output_for_each_slice:
    breaks:
      - {input.shape: "replaced(input.shape, at, num + 1)"}
      - {input.shape: "replaced(input.shape, at, num * 2)"}
      - {when: num > 1, input.shape: "replaced(input.shape, at, num - 1)"}

cover:
  negative_axis: axis < -1
  last_axis: at == input.rank - 1 and input.size > num > 1
  middle_axis: prod(input.shape[:at]) > 1 and prod(input.shape[at + 1:]) > 1 and num > 1
  scalar_outputs: input.rank == 1 and num > 1
  one_output: num == 1
  more_than_sixteen_outputs: num > 16
  other_dim_of_one: 1 in input.shape and num > 1
spread:
  axis: [input.rank, axis]
  interleaving: >
    [num, input.bits] if at == input.rank - 1 and input.size > num and num < 5 else None
