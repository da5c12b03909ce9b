op: LSH_PROJECTION
summary: >
  Gives a bit for each seed: whether the weighted sum of the items' hashes is above 0. An item is a slice of the input
  along its first axis, and its hash is FarmHash's Fingerprint64 of the seed's bytes and its own, as an int64. SPARSE
  makes one number of each function's index and bits.
options: LSHProjectionOptions
data: input
types:
  - T: [int32, float32, float16, bfloat16, float64, int8, int16, int64, uint8, uint16, uint32, uint64, bool, complex64,
        complex128]
excluded:
  string: TFLite cuts the tensor's buffer into equal parts, with its table of offsets, wherever the strings end.
  int4: &packed TFLite hashes whole bytes, though two or four elements share one.
  uint4: *packed
  int2: *packed

inputs:
  seeds: {type: float32, part: parameter, layout: [function, bit]}
  input: {type: T, layout: [item, ...]}
  weights: {type: float32, part: data, layout: [item], optional: true}
outputs:
  output: {type: int32, part: index, shape: "[seeds.size if type == 'DENSE' else seeds.shape[0]]"}
attrs:
  type: {enum: LSHProjectionType}

rules:
  seeds_are_a_matrix:
    holds: seeds.rank == 2
  has_items:
    holds: input.rank >= 1 and input.shape[0] >= 1
  a_weight_per_item:
    holds: not weights or weights.shape == input.shape[:1]
  type_is_known:
    holds: type != 'UNKNOWN'
undefined:
  too_many_bits:
    kind: past_limit
    when: seeds.shape[1] > 32 or type == 'SPARSE' and seeds.shape[0] << seeds.shape[1] > 2**32
    why: TFLite takes 32 bits for a function. In a signature, the function's index counts among them.
  terms_may_cancel:
    kind: ambiguous
    when: weights and min(weights.values) < 0 < max(weights.values) and has_equal_items(input)
    why: Where equal items have weights of both signs, a sum may be 0, or what a fused multiply-add leaves of it.
  weights_not_finite:
    kind: ambiguous
    when: weights and (weights.has_nan or weights.has_inf)
    why: The sum may be NaN, which is on neither side of 0.

ordinary:
  types: {T: any}

examples:
  one_item:
    why: >
      By tf.fingerprint, the hashes of the int32 7 under the seeds 1, 2, 3 and 4 are positive, negative, positive and positive.
    attrs: {type: DENSE}
    inputs: {seeds: [[1, 2], [3, 4]], input: [7]}
    outputs: [[1, 0, 1, 1]]
  signatures:
    why: A negative weight turns those signs over. The second function's number is 4 higher.
    attrs: {type: SPARSE}
    inputs: {seeds: [[1, 2], [3, 4]], input: [7, 8], weights: [-2, 0]}
    outputs: [[1, 4]]
