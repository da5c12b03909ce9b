op: STABLEHLO_COMPOSITE
summary: Gives what its decomposition gives. A backend that knows the name may run a kernel of its own instead.
options: StableHLOCompositeOptions
attrs:
  name: {default: ""}
  decomposition_subgraph_index: {}
  composite_attributes: {}
  composite_attributes_format: {default: 0}
  version: {default: 0}
results: decomposition_subgraph_index

use: [returned, handed, resized]
routines:
  composite(name, attributes, decomposition, operands):
    - >-
      STABLEHLO_COMPOSITE(operands, name=name, composite_attributes=attributes,
      decomposition_subgraph_index=decomposition)
  selector(first): [None]
  either(which, first, second, operands):
    - composite('example.block', flexbuffer(), graph(first if first_taken else second, operands), operands)

programs:
  attention:
    why: >-
      Scaled dot-product attention on [batch, position, head, channel], for a prompt and for one new token. Keys may
      have fewer heads than queries. A wide case has more keys than one block of a tiled kernel.
    types: [float32]
    factors:
      step: [prompt, token, wide]
      key_heads: [4, 2, 1]
      masking: [none, causal, padded]
      scale: [null, 0.75]
      cap: [null, 2.0]
    cross: [[step, key_heads], [step, masking]]
    share: 0.6
    let:
      batch: pick([1, 2]) if step == 'token' else 1
      queries: between(2, 3) if step == 'prompt' else 1
      keys: between(65, 100) if step == 'wide' else queries + between(2, 4)
      depth: pick([16, 24, 32]) if step == 'wide' else pick([3, 4, 8])
      hidden: keys // 3
      # Finite, since half must hold it too.
      bars: >-
        [-10000.0 if (key > query + keys - queries - (queries == 1) if masking == 'causal' else key < hidden) else 0.0
        for query in range(queries) for key in range(keys)]
    feeds:
      query: fed([batch, queries, 4, depth], 2)
      key: fed([batch, keys, key_heads, depth], 2)
      value: fed([batch, keys, key_heads, depth], 2)
      mask: None if masking == 'none' else listed(bars, shape=[1, 1, queries, keys])
    routines:
      by_head(x):
        - heads = x if x.shape[2] == 4 else GATHER(x, ints([head * key_heads // 4 for head in range(4)]), axis=2)
        - TRANSPOSE(heads, ints([0, 2, 1, 3]))
      attend(query, key, value, mask):
        - scores = MUL(BATCH_MATMUL(by_head(query), by_head(key), adj_y=True), number(scale or 1 / sqrt(depth)))
        - capped = MUL(TANH(MUL(scores, number(1 / cap))), number(cap)) if cap else scores
        - shares = SOFTMAX(ADD(capped, mask) if mask else capped)
        - TRANSPOSE(BATCH_MATMUL(shares, by_head(value)), ints([0, 2, 1, 3]))
    main:
      - operands = [query, key, value, mask]
      - >-
        composite('odml.scaled_dot_product_attention', flexbuffer(scale=scale, logit_cap=cap),
        graph(attend, operands), operands)

  rms_norm:
    why: Each row over the root of its mean square, times a gain. A large epsilon shows where it is added.
    types: [float32]
    factors:
      depth: [8, 7, 64, 257]
      epsilon: [1.0e-6, 1.0e-5, 0.0625]
    cross: [[depth, epsilon]]
    only: depth < 9 or epsilon == 1e-6
    feeds: {x: "fed([1, 1 if depth > 64 else between(2, 3), depth], pick([1, 2, 8]))"}
    routines:
      normalize(x, gain):
        - mean_square = MEAN(MUL(x, x), ints([2]), keep_dims=True)
        - MUL(MUL(x, RSQRT(ADD(mean_square, number(epsilon)))), gain)
    main:
      - operands = [x, constant([depth], 2)]
      - composite('odml.rms_norm', flexbuffer(epsilon=epsilon), graph(normalize, operands), operands)

  several:
    why: Two composites of one name, with one decomposition between them, one each, or one inside the other.
    types: [float32, int8]
    factors:
      decompositions: [shared, different, nested]
    cross: [[T, decompositions]]
    feeds: {x: data(dims), y: data(dims)}
    routines:
      block(decomposition, x, y): ["composite('example.block', flexbuffer(), decomposition, [x, y])"]
      wrapping(x, y): ["rolled(block(graph(differing, [x, y]), x, y))"]
    main:
      - one = graph(mixed, [x, y])
      - first = block(one, x, y)
      - other = one if decompositions == 'shared' else graph(wrapping if decompositions == 'nested' else differing, [x, y])
      - "[block(other, first, x), first]"
