use: [each_element_signs]

inputs:
  input: {quant: quantization(optional=T == 'int16')}

cover:
  plain_int16: T == 'int16' and not coded
