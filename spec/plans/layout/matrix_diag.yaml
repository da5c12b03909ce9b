use: [sets_diagonal]

draw:
  # The output grows with the square of the side, so sweeps stretch it only so far, and the batch the rest of the way.
  side: min(dim(1, 5), 17 if T in ['int8', 'uint8'] else 9)
  batch_rank: pick([0, 1, 2, 3, 4], weights=[3, 4, 3, 1, 1])
  batch: shape(batch_rank, high=3)
inputs:
  diagonal: {shape: "batch + [side if prod(batch) < 60 else min(side, 2)]", quant: quantization(optional=True)}

rules:
  input_is_not_scalar:
    breaks: [{diagonal.shape: []}]

aims:
  wide_floats: {T: float32, batch: [], side: "pick([33, 35])"}
  past_64_kib: {T: int8, batch: [], side: 259}
