ops: [RELU, RELU6, HARD_SWISH, LEAKY_RELU, ABS, LOGISTIC, TANH, GELU, RSQRT, EXP]
use: [feature_maps]
draw:
  source: "'relu' if op == 'RSQRT' else pick(['linear', 'symmetric'], [3, 1])"
  alpha: pick([0.01, 0.1, 0.2, 0.3])
  approximate: chance(0.5)
  curve: "'gelu_tanh' if op == 'GELU' and approximate else op.lower()"
  values: activations(span=log_real(2, 4) if op == 'EXP' else log_real(4, 10))
  dims: wide_shape
  # An 8-bit table whose entries are all beyond doubt is the same under any libm, and LOGISTIC's and TANH's 16-bit table
  # is one of integers.
  needs_libm: op == 'EXP' or op in ['LOGISTIC', 'TANH', 'GELU'] and T == 'float32'
inputs:
  input:
    shape: dims
    fill: stretch_of(values, 0.02, 1) if op == 'RSQRT' else values
outputs:
  output: >
    None if T == 'float32' else calibrated() if op not in ['LOGISTIC', 'TANH', 'GELU']
    else quant(2**-15) if T == 'int16'
    else beyond_doubt('input', curve, covering(curve, T, input.quant) if op == 'GELU'
                      else quant(1 / 256, self.low) if op == 'LOGISTIC' else quant(1 / 128, self.low + 128))
stores_answer: needs_libm
unless:
  - when: op in ['RELU6', 'GELU'] and T == 'int16'
    why: The converter does not write it.
suites:
  usual:
    why: Each type meets a feature map with several large dims. It is smaller where the answer must be stored.
    factors:
      bulk: [aligned, ragged, modest]
    draw:
      dims: "{'aligned': [2, 8, 16, 32], 'ragged': [3, 9, 11, 37]}.get(bulk, wide_shape) if needs_libm else wide_shape"
