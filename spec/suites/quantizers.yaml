ops: [QUANTIZE, DEQUANTIZE]
use: [feature_maps]
draw:
  # Converters turn a uint8 model's input into int8, and its output back, at one scale.
  shifted: T != U and T in ['int8', 'uint8'] and U in ['int8', 'uint8'] and bulk != 'modest'
inputs:
  input: {shape: wide_shape, fill: activations()}
outputs:
  output: quant(input.scale, input.zero_point + self.low - input.low) if shifted else calibrated()
suites:
  conversions:
    why: Each pair of types meets an image or a feature map with several large dims.
    ops: [QUANTIZE]
    factors:
      bulk: [ragged, modest]
    tables:
      T:
        columns: [T, U]
        rows: [[float32, int8], [float32, uint8], [float32, int16], [int8, int8], [int8, uint8], [int8, int16],
               [uint8, int8], [uint8, uint8], [int16, int8], [int16, int16]]
  to_floats:
    why: Each type meets a feature map with several large dims.
    ops: [DEQUANTIZE]
    factors:
      bulk: [aligned, ragged, modest]
    draw: {shifted: false}
