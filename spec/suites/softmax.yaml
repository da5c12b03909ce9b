ops: [SOFTMAX, LOG_SOFTMAX, L2_NORMALIZATION]
use: [feature_maps]
draw:
  source: pick(['linear', 'symmetric', 'negative'], [4, 1, dims[-1] <= 64])
  # In 8 bits, a term that the sum loses shows only in the rows where it is large.
  rows: pick([[1], [2], [1, 5], [2, 1, 3]] if T == 'float32' else [[1], [7], [13], [3, 5], [2, 3, 4]])
  dims: rows + [length]
  beta: 1.0
  # Among many logits that are spread evenly, none has a share that 8 bits can show. So few stand out, as in a model.
  reach: log_real(3, 8) + log(dims[-1]) if dims[-1] > 64 else log_real(2, 8)
  values: >
    activations(span=reach) if op == 'L2_NORMALIZATION' or dims[-1] <= 64 and not steep
    else contenders(dims[-1], top=reach * (3 if steep else 1))
  # So that most of a row lies below the least difference that fixed-point kernels count.
  steep: false
inputs:
  input: {shape: dims, fill: values}
outputs:
  output: >
    None if T == 'float32' else quant(1 / 128, self.low + 128) if op == 'L2_NORMALIZATION'
    else quant(1 / 16, self.high) if op == 'LOG_SOFTMAX' else quant(2**-15) if T == 'int16'
    else quant(2.0**-self.bits, self.low)
stores_answer: T == 'float32' and op != 'L2_NORMALIZATION'
suites:
  lengths:
    why: A row is taken in vectors, with a tail, and kernels for short rows differ from those for long ones.
    ops: [SOFTMAX]
    cross: [[T, length]]
    factors:
      length: [2, 3, 4, 7, 10, 12, 15, 16, 17, 31, 32, 33, 64, 67, 128, 255, 257, 520]
      beta: [1.0, 0.5, 1.5]
  steep_rows:
    why: Logits far apart, of which kernels skip the least.
    ops: [SOFTMAX]
    factors:
      length: [5, 16, 37]
      beta: [1.0, 2.5]
    draw: {steep: true, rows: "[between(9, 20)]"}
  into_16_bits:
    why: From 8 bits into 16, which TFLite and CMSIS-NN have for the last layer of small models.
    ops: [SOFTMAX]
    factors:
      T: {int8: {T: int8, U: int16}}
      length: [3, 12, 35, 1001]
      steep: [false, true]
  many_rows:
    why: Rows are split over threads from 16 on, and taken several at a time.
    ops: [SOFTMAX]
    factors:
      dims: [[15, 10], [16, 16], [17, 33], [3, 7, 5, 21], [2, 150, 2], [67, 40]]
  wide:
    why: Several dims large together. A float answer must be stored, so floats are left to the other suites.
    ops: [SOFTMAX]
    types: [int8, uint8, int16]
    factors:
      bulk: [aligned, ragged, deep]
    draw: {dims: wide_shape}
  networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [SOFTMAX]
    tables:
      layer:
        columns: [network, dims]
        rows:
          - [MobileNet, [1, 1001]]
          - [ResNet-50, [4, 1000]]
          - [DS-CNN keyword spotting, [1, 12]]
          - [DeepLabV3, [1, 33, 33, 21]]
          - [BERT-Mini attention, [1, 4, 128, 128]]
          - [BERT-Mini vocabulary, [1, 30522]]
  quantized_networks:
    why: Layers whose float answer would be too large to store.
    ops: [SOFTMAX]
    types: [int8, int16]
    tables:
      layer:
        columns: [network, dims]
        rows: [[ViT-Ti attention, [1, 3, 197, 197]], [SSD MobileNet, [1, 1917, 91]], [GPT-2 vocabulary, [2, 50257]]]
  other_normalizers:
    why: Embeddings and class scores of the usual lengths, one row and many.
    ops: [LOG_SOFTMAX, L2_NORMALIZATION]
    factors:
      dims: [[1, 128], [3, 1001], [2, 9, 11, 35], [17, 512], [33, 10]]
