# An op that reads its operand's shape and none of its elements.
inputs:
  input: {type: T}
