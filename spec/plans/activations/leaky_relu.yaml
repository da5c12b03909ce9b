use: [activation_rescaled]

attrs:
  alpha:
    draw: pick([0.2, 0.01, 0.5, 0.0, 1.0, real(0.02, 0.98), real(1.1, 4), real(-2, -0.05)], weights=[2, 1, 1, 1, 1, 3, 2, 2])
outputs:
  output: {quant: input.quant if chance(0.15) else fitted(low=(input.scale or 1) / 64)}

let:
  steps: "[code - input.zero_point for code in set(input.values)]"
cover:
  alpha_zero: alpha == 0
  alpha_above_one: alpha > 1 and input.size > 0 and min(input.reals) < 0
  alpha_negative: alpha < 0 and input.size > 0 and min(input.reals) < 0
  quantized_alpha_negative: quantized and alpha < 0 and input.size > 0 and min(input.reals) < 0
  saturated_below: quantized and output.low in output.values and output.zero_point > output.low
spread:
  slope: [T, alpha < 0, alpha > 1]
