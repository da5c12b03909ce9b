use: [requantized_output]

draw:
  # The root of the largest float: products stay finite.
  bound: 1e19
  quantized: T != 'float32'
inputs:
  x:
    shape: shape(pick([4, 0, 1, 2, 3, 5, 6], weights=[4, 1, 2, 2, 2, 1, 1]))
    quant: quantization()
    value: data() if quantized else data(low=-bound, high=bound)
    constant: either
  alpha:
    shape: pick([x.shape[-1:], thinned(x.shape), x.shape], weights=[2, 4, 1])
    quant: quantization(low=2**-10, high=2**-5)
    value: data() if quantized else data(low=-bound, high=bound)
    constant: either
outputs:
  output: {quant: fitted(low=x.scale / 256) if quantized else None}

rules:
  shapes_broadcast:
    breaks:
      - {when: "x.rank > 0 and x.shape[-1] > 1", alpha.shape: "[x.shape[-1] + 1]"}
      - {when: "x.rank > 1 and 1 < x.shape[0] != x.shape[-1] > 1", alpha.shape: "x.shape[:1]"}

let:
  met: first_pairs(x, alpha)
cover:
  alpha_per_channel: x.rank > 1 and 1 < alpha.size == x.shape[-1] == alpha.shape[-1] < x.size
  alpha_per_element: 1 < alpha.size == x.size
  single_alpha: alpha.size == 1 < x.size
  scalar_alpha: alpha.rank == 0 < x.rank
  alpha_shared_along_last_axis: alpha.size > 1 and alpha.shape[-1] < x.shape[-1]
  alpha_of_lower_rank: 1 < alpha.rank < x.rank and alpha.size > 1
  alpha_above_one: any(a < 0 and b > 1 for a, b in met)
  negative_alpha: any(a < 0 and b < 0 for a, b in met)
  alpha_zero_point: alpha.zero_point != 0
  multiplier_above_one: x.quant is not None and factors[0] > 1
spread:
  loop: [T, alpha.size == 1, alpha.size == x.size, alpha.constant]
  rank_gap: x.rank - alpha.rank
