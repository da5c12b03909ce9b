# An activation whose 8-bit form TFLite reads from a table. Drawn codes keep off the few entries that lie on a
# rounding edge, where the last bit of the platform's libm would decide the answer.
use: [activation_function]
takes:
  curve: The name of the function in the table.

draw:
  source: quantization_for(T)
  target: covering(curve, T, source)
inputs:
  input:
    quant: source
    value: >
      data(low=-reach, high=reach) if self.is_float and reach and pattern == 'distinct'
      else steady(data(), curve, target) if tabled else data()
outputs:
  output: {quant: target}
