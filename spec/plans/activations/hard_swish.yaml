use: [activation_rescaled]

outputs:
  output:
    quant: input.quant if chance(0.1) else fitted(low=(input.scale or 1) / 100, high=(input.scale or 1) * 16)

cover:
  gate_closed: input.size > 0 and min(input.reals) < -3
  gate_open: input.size > 0 and max(input.reals) > 3
  negative_dip: any(-2.5 < x < -0.5 for x in input.reals[:64])
  fine_input_scale: quantized and input.scale < 3 / 512
  coarse_input_scale: quantized and input.scale > 3 / 32
