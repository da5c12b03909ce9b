brief: The kernel hashes bytes, whatever their type. Layers of real sizes are in its suite.
patterns: [distinct, extremes]
work: seeds.size * input.shape[0] * 100
unpaired: T not in ('int32', 'float32')

draw:
  # Only the width of a type can matter, so the others are asked in one plain form.
  usual: T == 'int32'
  bits: pick([5, 1, 7, 19, 31, 32], weights=[4, 1, 2, 1, 1, 1]) if usual else 12
  functions: between(1, 3 if bits < 31 else 33 - bits) if usual else 1
  item_shape: pick([[], [between(2, 40)], [2, 3]], weights=[3, 4, 1]) if usual and items < 7 else []
  items: dim(low=1 if usual else 3, high=3, empty=False)
attrs:
  type: {draw: "pick(['SPARSE', 'DENSE']) if usual else 'SPARSE'"}
inputs:
  seeds: {shape: [functions, bits], value: "data(pattern='distinct')", constant: always}
  input: {shape: "[items] + item_shape"}
  weights:
    present: usual and chance(0.6)
    shape: [items]
    value: data(pattern='distinct') * (not chance(0.1))

rules:
  seeds_are_a_matrix:
    breaks: [{seeds.shape: "[1] + seeds.shape"}]
  has_items:
    breaks: [{when: not weights, input.shape: "pick([[], [0]])"}]
  a_weight_per_item:
    breaks: [{when: weights, weights.shape: "[weights.size + 1]"}]
  type_is_known:
    breaks: [{type: "'UNKNOWN'"}]

let:
  key_bytes: 4 + input.size // input.shape[0] * ceil(input.bits / 8)
cover:
  signature_of_32_bits: type == 'SPARSE' and min(output.values + [0]) < 0
spread:
  # The hash has a path for each of these lengths, and past 128 bytes a further block.
  key_length: sum(key_bytes > limit for limit in [7, 16, 32, 64, 128])
  projection: (type, bool(weights))
