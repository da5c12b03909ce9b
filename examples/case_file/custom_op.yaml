format: 1
custom_ops:
  - name: ScaledSwish
    answer: swish.py:answer
    options: {beta: 1.0}
cases:
  - op: ScaledSwish
    type: [float32, int8]
    inputs: {x: {shape: [[7], [2, 33]]}}
    options: {beta: [0.5, 2]}
