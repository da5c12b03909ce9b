# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 2
profile: standard
rounding: double
dialect: tflite
backend: openvino
goldens: {kind: shipped}
runs:
- revision: 30
  selection:
    shard: [1, 8]
    target:
      ops: [graph, abs, add, add_n, arg_*, average_pool_2d, batch_matmul, batch_to_space_nd, broadcast_*,
        cast, ceil, concatenation, conv_2d, conv_3d, cos, cumsum, densify, depthwise_conv_2d, depth_to_space,
        dequantize, div, elu, embedding_lookup, equal, exp, expand_dims, fill, floor*, fully_connected,
        gather, gather_nd, gelu, greater*, hard_swish, l2_normalization, leaky_relu, less*, log, logical_*,
        logistic, log_softmax, matrix_diag, maximum, max_pool_2d, mean, minimum, mirror_pad, mul, neg,
        not_equal, one_hot, pack, pad, padv2, pow, prelu, quantize, range, rank, reduce_a*, reduce_max,
        reduce_min, reduce_prod, relu, relu6, relu_0_to_1, reshape, resize_*, reverse_*, round, rsqrt,
        scatter_nd, segment_sum, select*, shape, sign, sin, slice, softmax, space_to_*, split*, sqrt,
        square*, squeeze, strided_slice, sub, sum, tanh, tile, topk_v2, transpose, transpose_conv, unique,
        unpack, where, zeros_like]
      types: [bool, float16, float32, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32,
        uint64]
      encodings: [plain, per_tensor, per_channel, sparse]
      ordinary: true
      limits:
        conv_2d:
          types: [float32, int8, int16, uint8]
        densify: {max_rank: 2}
        fully_connected:
          encodings: [plain, per_tensor, per_channel]
        transpose:
          types: [bool, float16, float32, int8, int16, int32, int64, uint8]
unrepeated:
  crash: {reason: It reads and writes memory that is not its own.}
known:
- reason: 'Traced: int64 data is cut to 32 bits.'
  wrong:
  - ADD 8265ccedc8a0
  - BATCH_TO_SPACE_ND b7511c2c2218
  - BROADCAST_TO 60c2ba327178 b80f52821ab0
  - EQUAL 5f905d0349c8
  - FLOOR_MOD b4b16dcfb738
  - GATHER 1f705570e648 e4a21e933320
  - GATHER_ND 764ffdb1aa08
  - GREATER 003fa8757230 5f905d0349c8 a930ce641278
  - GREATER_EQUAL 5f905d0349c8
  - LESS 5f905d0349c8
  - LESS_EQUAL 5f905d0349c8
  - MATRIX_DIAG 64ed31aa28e0
  - MAXIMUM 07e4fb0b6418 808845197a50
  - MUL 2b57b1af2970 48352fe27700
  - NEG 04c5c6468828
  - NOT_EQUAL 5f905d0349c8
  - PACK 4d59fb1e45b8 94900a14e700 e9cb33ceb400
  - REDUCE_PROD 836502dec530
  - RESHAPE 330a1f48f770 98427ed00e88
  - SELECT 3f65a2acc310
  - SQUEEZE 322e2f98c190 41953f315318 fe7260321000
  - SUB ad38e8cea5c0
  - SUM 97bd0f1435d8
  - TOPK_V2 8d1aa55ac8d0
- reason: 'Traced: With VNNI, the input of an int16 or uint8 product is quantized anew, to 8 bits. With
    DYNAMIC_QUANTIZATION_GROUP_SIZE at 0, the same layers are right.'
  wrong:
  - BATCH_MATMUL 68e55ad9e1f8
  - FULLY_CONNECTED 0318cb51f400 447ddd833a68 4eab622a2248 51f4130681f0 6fc9121cafd0 7035980a7858 910c521fb318
    985209cb6660 b6187a1941a0 c0a556aeff78 eea08444ef38 f6c5a4ac16e0
- reason: 'Traced: float64 is computed in float32.'
  wrong:
  - CAST 6cb13b07af60 80ae74f73668
  - SQUEEZE b50792891b18
- reason: 'Traced: A hybrid 1×1 convolution ignores its strides, so the output has the input''s size.'
  wrong:
  - CONV_2D 597da7ad4c20 619441d80ad8
- reason: 'Traced: int32 DIV rounds down, not towards 0.'
  wrong:
  - DIV 6d3710c6e6c8
- reason: 'Traced: The float32 quotient is inexact before its floor is taken: 41 // 41 is 0, and 2^40
    mod 3 is 0.'
  wrong:
  - FLOOR_DIV 2895ba3b5118
  - FLOOR_MOD a10799115988
- reason: 'Traced: 32-bit integers are computed in float32 or as signed, so large ones lose bits or saturate.'
  wrong:
  - FLOOR_MOD 7237cae91e30 7f531a1091c0
  - MUL 3be1e92f9168 7be309ba3868 a875ad8a5810 b911213ebaa0 d025ccfe2438
  - POW 0f5a5378ad68 c2e374310060 d103c9e7f520
  - REDUCE_MIN 605baa6f92d8
  - SUM aab7dcac3a10
- reason: 'Traced: keep_num_dims on a vector gives a matrix of one row.'
  wrong:
  - FULLY_CONNECTED 1bb1cbacd618
- reason: 'Traced: int4 weights with an odd depth can be misread. With one column fewer, the same layers
    are right.'
  wrong:
  - FULLY_CONNECTED 7a2af55f6d08 c1d39e1fcf38
- reason: 'Traced: The fused activation of TRANSPOSE_CONV is never applied (transpose_conv.cpp in the
    front end).'
  wrong:
  - GRAPH 1dfb91dbe938 4cf2ae2e1a48 c1136ad79670 ce86e6f356e8
  - TRANSPOSE_CONV where dtype!=uint8 bias.symmetric=none fused_activation_function!=none input.symmetric!=false
  - TRANSPOSE_CONV 0756751fdab8 1165d19f6718 1fb9732d7090 24c4d9e323e0 41b4d30ee578 53d698f43210 61ea01b14350
    6f9a68baa700 717e4f2c2310 908cb6e2cb30 9a4cf5834840 a89f54bb0650 b64ac05287f0 c7f96d305588 cbf45b231c60
- reason: 'Traced: In a dilated int8 convolution written with SPACE_TO_BATCH_ND, the padding is not the
    zero point, so the border is wrong. With a zero point of 0 it is right.'
  wrong:
  - GRAPH d1d8b7accbc8
- reason: 'Traced: Dequantizing a fed tensor is inexact: the zero point comes out just below 0, whose
    root is NaN, and a code differs from the same code in a constant.'
  wrong:
  - GREATER_EQUAL 804e3e489ae0
  - RSQRT 28375b8494a0
  - SQRT 079fd734bfc0 b821c378b730
- reason: 'Traced: The floor of 1e-6 is put on the sum of squares and not on its root, so a row shorter
    than 0.001 is not normalized.'
  wrong:
  - L2_NORMALIZATION 3c4fa37400a8 ed5eff06c668
- reason: 'Traced: A fused clamp is applied to the input''s codes with its bound rounded towards 0, so
    the output stops short of it.'
  wrong:
  - MAX_POOL_2D 95a29dfe0e68 95ef8659f100 bfc663f695a8 e285cca9a428 f0191221ac28
  - MUL b340d53cd4e0
- reason: 'Traced: A padding value that is not constant is taken as 0.'
  wrong:
  - PADV2 b0fd62c6b8c0
- reason: 'Traced: A vector of slopes is applied along axis 1 whenever that axis has its length.'
  wrong:
  - PRELU 4374fc284c08 737a717e5ca0
- reason: TFLite's own divergence distance_overflows
  wrong:
  - RANGE 3d415f6efef8
- reason: 'Traced: With a zero point other than 0, int8 results can be capped at -1, and uint8 ones held
    to 128 or more.'
  wrong:
  - REDUCE_MAX 2150ed283cd0 636f8b1f87e0 6f6ce817d578 a0932a85f688 f3d3997211f8 fc885196d7a8
  - REDUCE_MIN 3d88b4c941a0 523b84c74288 ff61f096f7e0
- reason: 'Traced: half_pixel_centers is ignored.'
  wrong:
  - RESIZE_NEAREST_NEIGHBOR 056b03267e88 5ef2c7c79618 7dae2639e198 b4829df2bbd0
- reason: 'Traced: Of several updates to one index the last wins, where they should add up.'
  wrong:
  - SCATTER_ND 021e090cda38 0d12b7556fc8 5384cd8c1478 5d84a11fe878
- reason: 'Traced: The option offset is ignored.'
  wrong:
  - STRIDED_SLICE 42340fc72a10
- reason: 'Traced: A constant operand of one element and a higher rank does not raise the output''s rank.'
  wrong:
  - SUB 228d95219c70
- reason: 'Traced: uint8 TRANSPOSE_CONV is far off when the input''s zero point is 0 or 128, and the weights''
    is not 128. With an input zero point of 77, the same layers are right.'
  wrong:
  - TRANSPOSE_CONV 0277ac920938 1eae1d7005a8 2388e23b43e8 385b55cb6a60 3ba18fd41910
- reason: 'Traced: A per-channel bias is wrongly scaled in some int8 layers whose stride is past their
    filter. With one scale, or a bias of 0, they are right.'
  wrong:
  - TRANSPOSE_CONV 1207eaaf4808 80d237b1ac78 9386216f7d68
- reason: 'Traced: A uint8 weight more than 127 codes from its zero point is wrong. With those clipped,
    the layer is right.'
  wrong:
  - TRANSPOSE_CONV 50f020b99c50 8c6ca3d06f60
- reason: 'Traced: batch_dims over a batch of one is SIGSEGV.'
  unstable:
  - GATHER 8796a55524a0
- reason: 'Traced: BATCH_MATMUL of int16 by an int8 operand that is fed.'
  unsupported:
  - BATCH_MATMUL 0df2099d2568 28d2f6265050
- reason: ''
  unsupported:
  - CAST 8ad49fbdfc98 985a0a43d640
  - CONCATENATION 2a161e343730
  - DEQUANTIZE 964fc676da60
  - EXPAND_DIMS 7d98d95974c8
  - GATHER 00f73f4f8d60
  - QUANTIZE 9509b28d4ca0
  - RANK 13a0e0978848 34e71ba52810 c8f6e8ffb7e8
  - SHAPE 5ab5835db738 adcefc79b090
  - SLICE addc35cbe2f8
  - SQUEEZE 376ae9d1e750 48d56cd9f1e0 71e1e3362d48
- reason: 'Traced: A quantized MUL by a constant of higher rank throws in a graph pass.'
  unsupported:
  - MUL 6f342b30a710
- reason: 'Traced: RESHAPE to a scalar by the old spelling, a new_shape of 0.'
  unsupported:
  - RESHAPE 5c5d429e24e8 7cc22d5989c8
- reason: 'Traced: REVERSE_V2 over several axes.'
  unsupported:
  - REVERSE_V2 3e1e38e8c708
- reason: 'Traced: TOPK_V2 with int16 indices.'
  unsupported:
  - TOPK_V2 where type=int16
- reason: 'Traced: TRANSPOSE with a negative axis.'
  unsupported:
  - TRANSPOSE c947bc308510 e87ca13e2c88
