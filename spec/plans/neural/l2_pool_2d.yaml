use: [pool]

inputs:
  input: {quant: null}

cover:
  negative_elements: input.size > 0 and min(input.values) < 0
