op: RANK
summary: Gives a tensor's number of axes as a scalar.
use: [measures_shape, any_type]
options: RankOptions

outputs:
  output: {type: int32, part: index, shape: []}

ordinary:
  types: {T: any}

examples:
  matrix:
    inputs: {input: [[1, 2, 3]]}
    outputs: [2]
  scalar:
    inputs: {input: 7}
    outputs: [0]
