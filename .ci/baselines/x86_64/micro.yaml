# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 2
profile: standard
rounding: double
dialect: tflite
backend: micro
goldens: {kind: shipped}
runs:
- revision: 30
  selection: {}
unrepeated:
  crash: {reason: 'first seen during CONV_2D-8e591799ac6f: the backend was killed by SIGFPE'}
known:
- reason: TFLite's own divergence infinity_clamped
  wrong:
  - ADD dedec515f41f eba00995cc73
  - AVERAGE_POOL_2D 1be6300b8edc 72f7549ab964 c24ec3a5bc9d
  - CONV_2D 0a16ca92de73 17fe78024add 22aa90889a1e f7d293845e10
  - DEPTHWISE_CONV_2D 4295cc4cdcf2 4a3891c723e1 98c1ff54735a a26582a04396 c502c4cad03e cba22b218006
  - DIV 7dd2a2f9e276 aca39f9e2792
  - FULLY_CONNECTED 425fca5a6a66 cf1eab60e3fc eef920b930b1
  - L2_POOL_2D 49b924f506f3 f0e54ccb888e fa6497146e02
  - MAX_POOL_2D 1ebd5481d158 783d76548e93 84a1aef888cd
  - MUL 2a5050068e5d 6a3df236b912 a8ee95da98cf
  - SUB 0d8e1bc02392 7cf2251dcd4c 928e8b334e63
  - TRANSPOSE_CONV 1d0910279676 4349a4ffbfd6 c21d5cfd6e3a c6c9b8a4c80e d36b3de8f485
- reason: 'Traced: int32 ADD ignores its fused activation (add.cc).'
  wrong:
  - ADD where dtype=int32 fused_activation_function!=none
- reason: TFLite's own divergence dim_past_32_bits
  wrong:
  - BROADCAST_ARGS 2b7f2b95d9f4 6cc21f986a61 de135312bf6c e64176ccf89d
- reason: 'Traced: Each node has its own flag, so two nodes that name one subgraph both run it (call_once.cc).'
  wrong:
  - CALL_ONCE 2a9fa03ad309 bc6b2358b9d8
- reason: TFLite's own divergence accumulator_wraps
  wrong:
  - CONV_2D 0509a6599628 30a5e4bb1561 450ad5105d94 69963f8d54ca c567a0f4e3f5
  - FULLY_CONNECTED 69a76150bb28 a0907f5e356a a13ae68ca1e0 ad66103c50f4
  - MEAN 9dba6043876a 9e9f262481b2
  - SUM 00723f2fdb90 01db937e3e56
- reason: 'Traced: Per-channel quantization is accepted, and the first scale and zero point serve every
    channel (dequantize_common.cc, embedding_lookup.cc).'
  wrong:
  - DEQUANTIZE where dtype=int8|uint8 encoding=per_channel tier=core
  - EMBEDDING_LOOKUP 1ffbbf193b42 34122cfecad1 3a7580f36db6 4e8035de4fc4 5a2e32eae3ec 5e68fab1f866 6d51998231e8
    9730efea7f3a ca1018636b6c
- reason: TFLite's own divergence small_quotient_shifted_too_far
  wrong:
  - DIV 3451c4330dda 73191a87e13b
- reason: TFLite's own divergence closer_than_a_256th
  wrong:
  - EQUAL 2d05783ceead c606ba015a92
  - GREATER 2d05783ceead c606ba015a92
  - GREATER_EQUAL 2d05783ceead c606ba015a92
  - LESS 2d05783ceead b5e1a3634c8e c606ba015a92
  - LESS_EQUAL 2d05783ceead 550dd2dc44d7 c606ba015a92
  - NOT_EQUAL 2d05783ceead c606ba015a92
- reason: 'Traced: Sparse weights are accepted, and read as dense ones.'
  wrong:
  - FULLY_CONNECTED where encoding=sparse quantized=false
  - FULLY_CONNECTED 4254b38f69ab 8b2b2b5a5905 9f3b1989b65e c9c68e1618fd
- reason: 'Traced: Quantized RELU6 clamps the input''s codes and never reads the output''s scale or zero
    point (activations_common.cc).'
  wrong:
  - GRAPH 0daa12827872 0fa11ed5cd78 1f7563c7a80c 34185cbfcb92 3fbee9d152e3 52aad342f8eb 5baf14571b6c 5cb7950edd31
    5d5401264c64 65440cb0834b 67eb2a682833 6d67f2c57d59 6ee79d2fd0e7 6f717f380e96 755052c77017 783f7b92435f
    79ea14738fc2 80486b90d274 8681f6e8c097 91a3bbeba778 95aad6715951 98f29f18bb41 9abb85cfa91e 9b02fd80a371
    aa707e9f165e b5a5b377dae3 ba59cc4fb975 bb1c5d34bc19 bc178d493a3c bc2845537c27 bdbd89cd5faa c906345bdf4a
    d1dbadaf4d0f d681ea8ec913 d84e0c633aec dd61e56994bc df5581e00406 f4a020a45c4e f8e854d065b0 fb158daf1562
    fbb33176b3ac fdcd24c1eeaa
  - RELU6 where dtype=int16 rescales=true
  - RELU6 where dtype=int16|int8 rank=0|2|3|5|6 rescales=true
  - RELU6 0426999349e3 107f4b5bfe78 31fb675a8a8e 3c95a5d67ce6 43bddbfcafc9 4d36ff0e3c6b 4dfa7ca0e97a 595ee37a9a67
    641ea3f2972e 6a1d8e677da0 727e8949e034 7bd56a860450 95e7c00d3b73 f6ac5ca1cbc4
- reason: 'Traced: The padding value is never set, so padding is whatever the arena held (space_to_batch_nd.cc).'
  wrong:
  - GRAPH where op=batch_to_space_nd
  - SPACE_TO_BATCH_ND 003c1482753b 098da861f79d 0dbcfef974b4 15d61e229e0c 199653353cf8 25ded29fd9d4 2c02d82eafaa
    37788d2b5e5a 3d502179db77 41ec0b991c5c 4d173a064f5e 5ac99833f75e 5f409cdf7c2e 6ae68cbd7671 6dfaffb0d3fc
    7f5352a5a5ff 83b8db7fd048 87f89514dbd4 898f13d2f402 8f30a5eb19eb 9944767a4d97 a145eb4fc394 a3c940e18d1c
    a6d15bf57f36 afe3e059e11e c09e65e35aa0 c60d52d6de69 c82ca4c2f5aa c83fd1fdceaa cd94799b518a d88145c07a95
    d8f17ead9b5d dee84db055ea f606df9609b3
- reason: 'Traced: int16 GREATER rescales with parameters that are set for int8 only, so it reads uninitialised
    memory (comparisons.cc).'
  wrong:
  - GREATER where dtype=int16 rank>0 y.constant=false
  - GREATER 00c2d2775e3c 4137b568540a 70f783be823c 98f235b4bd9b a7890f21853f b31079e7c3da d1494f32bef4
    fb221be2fa8a
- reason: wrong values
  wrong:
  - LOG_SOFTMAX 5624d34f013f
  - TANH 26eb2c7e80bc 98c7a1cd0c6e b0e7b0e37da9 b5d4b4e5cfb6 be688ca9f04c
- reason: TFLite's own divergence cut_off_too_early
  wrong:
  - LOG_SOFTMAX f100d121dc58
- reason: 'Traced: A fed axis, shape or padding that changes between calls leaves the output with its
    first shape.'
  wrong:
  - MEAN 64be31a683b8 c0b2d765e924
  - MIRROR_PAD 4d5b3ade68d5 ddc1e688873c
  - REDUCE_MAX 8caf037933dd dfc4362da862
  - REDUCE_MIN aff8a0d3c0d3
  - RESHAPE 00dfdb19e0ba ec939cd6e120
  - SUM 12cbf9324279 a1bf1f86b1b9
- reason: 'Traced: int16 without scales is taken as quantized, with a multiplier of 0 / 0 (mul_common.cc).'
  wrong:
  - MUL 18b3951ef092 26696d1df07a 5b3e50ab7d67 96d40a5dfb35
- reason: TFLite's own divergence left_shift_overflows
  wrong:
  - MUL a1c2cda8ad20 de7f0ae189f8
- reason: 'Traced: The output''s type is not checked: int16 products are written into an 8-bit output,
    and past its end (mul_common.cc).'
  wrong:
  - MUL where dtype=int16 type=uint8
  - MUL 2741b9c17e4c 6155a8cc2132 8ef2adf21b07
- reason: 'Traced: int16 PAD fills with 0 whatever the zero point (pad.cc).'
  wrong:
  - PAD fc31a06bc16f
- reason: TFLite's own divergence float_overflows_int32
  wrong:
  - QUANTIZE 2865e009ce25 c7a647afafed
- reason: TFLite's own divergence product_overflows_int32
  wrong:
  - QUANTIZE a926971a7e14
- reason: TFLite's own divergence finite_starting_value
  wrong:
  - REDUCE_MAX 41f86c5bb6d0 46c952663cf8
  - REDUCE_MIN 249eb855e032 f7174dc4048b ff20dc6bb385
- reason: Requantization rounds in another way than TFLite's.
  wrong:
  - RSQRT a28b367d75da
- reason: TFLite's own divergence quantized_sum_of_nothing
  wrong:
  - SUM 576f48a8f6be 8f0ed2dd5dff a2b7e3e0a8e1
- reason: 'Traced: With several classes for a detection, the output index advances once for each class
    and is also multiplied by their number (detection_postprocess.cc).'
  wrong:
  - TFLITE_DETECTION_POSTPROCESS 092aa6ec5d66
- reason: 'Traced: With int16 data, an int32 bias is read as int64 (transpose_conv.cc).'
  wrong:
  - TRANSPOSE_CONV where bias=int32 breaks=none quantized_bias_type=int32
- reason: 'Traced: A hybrid LSTM is accepted, and its int8 weights are read as floats (unidirectional_sequence_lstm.cc).'
  wrong:
  - UNIDIRECTIONAL_SEQUENCE_LSTM 19e06f5c5c2a 7ee55910272a bd686499e890
- reason: 'Traced: An LSTM with RELU6 is accepted, though the kernel has only tanh and the sigmoid (lstm_eval.h).'
  wrong:
  - UNIDIRECTIONAL_SEQUENCE_LSTM e7011baba5f4
- reason: invalid input is not refused
  crash:
  - ARG_MAX 3bb793297823 48f365cad017 4bf06230ba5d 7398f80dab8b
  - ARG_MIN 3bb793297823 4a8eec90b517 9abcf395ae4e
  - BATCH_TO_SPACE_ND 24b80e0a526a
  - CONCATENATION 1fb4d21b7468 3ef83c1271cc 6321df173344 f6a144fc1a14
  - CONV_2D 21aaab548503 25941073faea 4c4ff5cee79e 685f0595d73d 715f6adf9ec1 9dca83034533 d672297a06ed
  - PACK 716dd1a8171e cb9161a7b4b4 d78e614df441 e7eb385c2e21 ee8d9295cd4f
  - SLICE 346494447a31 b84187af8d45
  - SPACE_TO_BATCH_ND 47abbd9f01e9 d2678892797d
  - SVDF 424544483a34 5bbbae53b8c8 6d92b01359f1 938b2d792152 a74a471fb0ac
  accepted:
  - ADD GREATER_EQUAL LESS LESS_EQUAL MINIMUM MUL where dtype=float32|int8 breaks=shapes_broadcast
  - ARG_MAX where breaks=axis_in_range quantized=false
  - ARG_MAX aa2ba8c2cbc8
  - ARG_MIN where breaks=axis_in_range|one_axis type!=int64
  - AVERAGE_POOL_2D where stride_h=1 tier=invalid
  - BATCH_TO_SPACE_ND where dtype=float32|int8 breaks=a_pair_for_each_spatial_axis | crop_not_negative
    | whole_blocks
  - BATCH_TO_SPACE_ND 1c9f1074c440 20414ec7aee9 4355673f44da 58423bafa424 bc0238dff9dd
  - CONCATENATION 0504cd4204e5 10a0b6cef19f 2d1f60ee74b6 3e9d5ae9f36a 445e5cf5a6cf 52ea5007375a 697e47f3e7b5
    7c11d795df40 8bf58c897172 8e2e87315777 bc90ee2e9e75 bcad175efd92 c8354958b03e d6d9c0fced61 ee59fbf8784c
  - CONV_2D where dtype=float32|int8 breaks=bias_length | dilations_positive | strides_positive | weights_rank
  - CONV_2D 1785aabe6bda 17bce68a2859 1a430e248761 3d5d52e29721 3fb25734cb96 499ecf522d1c 8e591799ac6f
    d858192dfa2b
  - DEPTHWISE_CONV_2D where dtype=float32 tier=invalid
  - DEPTHWISE_CONV_2D 6555982981f5 9de612a69072
  - DEQUANTIZE cce66364652e
  - DIV UNPACK where dtype=float32|int8 tier=invalid
  - EQUAL NOT_EQUAL where dtype=bool|float32|int8 breaks=shapes_broadcast
  - EXPAND_DIMS 0aa7b8171773
  - FLOOR_DIV 1ca2f45b6be4 27118ee20a3c 81246b1899a1 b410864e596c b55d484c32d2
  - FLOOR_MOD 35d12f98258c 5cecdc19800e a07ccd47475f d95ffc07e6e3 f0df444e6d32 f0e5a9f2fc53
  - FULLY_CONNECTED 0aca975f40cf 20fc05f8532f 3306d49f4077 5fd3a37b0f1a 63fd0a5ceadf 647fcd78b877 847d50680a13
    b974bcd3c1b1
  - GATHER_ND 1d51cee29e23 6d18a1cf44cd
  - GREATER 1dd9adf5fafb 3808fd9f9e2e 954498b58f63 95c5d8b1f798 a7c82782e53d
  - L2_NORMALIZATION 3c45f578da73
  - LOGICAL_AND LOGICAL_OR SQUARED_DIFFERENCE SUB where breaks=shapes_broadcast
  - MAXIMUM where dtype=float32|int32|int8 breaks=shapes_broadcast
  - MAX_POOL_2D where filter_height<3 tier=invalid
  - MEAN 0e2086617587 184a39940015 7633391d7109 8b43ae4b7913
  - MIRROR_PAD where dtype=float32|int8 breaks=padding_not_negative | padding_within_mirror
  - MIRROR_PAD 30a085278686 55d2edb5b1b2 7fab3d75dcc5
  - MUL f0f22b7736d0
  - PACK where breaks=axis_in_range|same_shape
  - PACK 3041a90e9cd8 9b1015266ae6 dac9cecb1d90
  - PRELU 40885491fae4 5e1143d02aca c513457a4e17 e2f9d094297b
  - READ_VARIABLE 705f26e9a24b 7cbd705bcf53
  - RESHAPE where dtype=bool|float32|float64|int16|int8|uint8 tier=invalid
  - RESIZE_BILINEAR 094a5b9a8ac2 17d4e119b129 4a690ee11d95 8f6138e10e71 ad155cf5cd2e
  - SLICE 6b815f9224d8 757d7bd4a4f7 9b7b9655014d b1b2531f98f6 e8575387476c
  - SPACE_TO_BATCH_ND where dtype=float32|int8 breaks=a_pair_for_each_spatial_axis | whole_blocks
  - SPACE_TO_BATCH_ND b519fbb40349 bb95b4c0da8c dc24185ef2e8 e12ddbb4f6ef
  - SPLIT 1eb73e22ce63 8c6b451e9e6f bcc3cf04352e da99927156c9
  - SPLIT_V where breaks=one_inferred_size | one_size_per_output | sizes_fill_the_axis rank>3
  - SPLIT_V 25713d266a2c 7da375cead25 ae462a7b034d dd86afeec820
  - STRIDED_SLICE 4b8ccd151aaf
  - SUM 0134c294efac
  - TRANSPOSE_CONV where tier=invalid
  - WHILE e28a985a60b1
- reason: TFLite's own divergence aborts_on_mismatch
  crash:
  - BROADCAST_ARGS where breaks=shapes_broadcast
- reason: the backend was killed by SIGABRT when it meets the condition of the divergence scale_of_one_or_more
  crash:
  - EQUAL 32e48cb174b0 9c45648cc5c9
  - GREATER 15e7c021c0d4 257c7a8963c5 32e48cb174b0 9b6e0e29c654 9c45648cc5c9
  - GREATER_EQUAL 32e48cb174b0 9c45648cc5c9 b26025d64e82
  - LESS 15e7c021c0d4 1a1c7d982a64 32e48cb174b0 9c45648cc5c9
  - LESS_EQUAL 32e48cb174b0 9c45648cc5c9
  - NOT_EQUAL 1cf1a92c9bfa 32e48cb174b0 9c45648cc5c9
- reason: the backend was killed by SIGSEGV
  crash:
  - MEAN 37f7c5761fda ce802a8a255b e0d672a737e6 f47795ae28fe
  - REDUCE_MIN 7c17f044403c
- reason: 'Traced: A rank past what the kernel handles, 4 for PRELU and 5 for SLICE, aborts on an assertion
    instead of being refused (prelu_common.cc, slice.cc).'
  crash:
  - PRELU 23af08817584 268879ca1f15 62b24f3ce48e 99a888c7a06b b4479b4f86dd b4dc30a8e5f9
  - SLICE where dtype=bool|int16|int32|int8 rank>5
  - SLICE 19beda6ab1ed b31dd0988c14 fe4ceba675ee
- reason: the backend was killed by SIGABRT
  crash:
  - PRELU c0665ffa587b
  - SLICE 466f07fa2f8a 749f395260f3
- reason: 'Traced: For a type that it lacks, such as string or uint4, the temporary tensor is null, and
    Prepare uses it unchecked instead of refusing.'
  crash:
  - SLICE SQUEEZE STRIDED_SLICE where dtype=string
  - TRANSPOSE where dtype=uint4
- reason: TFLite's own divergence sum_of_512
  crash:
  - SOFTMAX 959347645f01
- reason: TFLite's own divergence sum_of_8192
  crash:
  - SOFTMAX d7d30697d450
- reason: 'Traced: SVDF without a bias is SIGSEGV.'
  crash:
  - SVDF where bias=none breaks=none calls<5
  - SVDF 16362362b26e 1ae7c79b790b 24671652d0ad 35021fcc7f4d 717a07d98478 86423c8511ff 9d866d3fd15b a7ac39deb4f4
    ec04ac1868a2
  unsupported:
  - SVDF 1099c1c7c9a6 220037fdea87 55f02210c94a
- reason: ''
  unsupported:
  - ATAN2 BIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN BITCAST BITWISE_XOR BUCKETIZE COMPLEX_ABS
    CONV_3D CONV_3D_TRANSPOSE DENSIFY DILATE EMBEDDING_LOOKUP_SPARSE FAKE_QUANT GELU HASHTABLE HASHTABLE_FIND
    HASHTABLE_IMPORT HASHTABLE_LOOKUP HASHTABLE_SIZE IMAG LOCAL_RESPONSE_NORMALIZATION LSH_PROJECTION
    LSTM MATRIX_DIAG MATRIX_SET_DIAG MULTINOMIAL NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 ONE_HOT
    POW RANDOM_STANDARD_NORMAL RANDOM_UNIFORM RANGE RANK REAL REDUCE_ANY REDUCE_PROD REDUCE_WINDOW RELU_0_TO_1
    RELU_N1_TO_1 RFFT2D RIGHT_SHIFT RNN SCATTER_ND SEGMENT_SUM SELECT SIGN SKIP_GRAM SPARSE_TO_DENSE STABLEHLO_ADD
    STABLEHLO_AND STABLEHLO_CASE STABLEHLO_COMPOSITE STABLEHLO_GATHER STABLEHLO_MAXIMUM STABLEHLO_MINIMUM
    STABLEHLO_MULTIPLY STABLEHLO_PAD STABLEHLO_REDUCE_WINDOW STABLEHLO_RNG_BIT_GENERATOR STABLEHLO_SCATTER
    STABLEHLO_SHIFT_LEFT TILE TOPK_V2 UNIDIRECTIONAL_SEQUENCE_RNN UNIQUE UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN
    UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM WHERE always
  - ABS ADD BATCH_MATMUL BATCH_TO_SPACE_ND DEPTH_TO_SPACE ELU EMBEDDING_LOOKUP EQUAL GREATER_EQUAL HARD_SWISH
    LEAKY_RELU LESS MAXIMUM MUL NOT_EQUAL PACK PRELU RELU RELU6 REVERSE_V2 SELECT_V2 SOFTMAX SPACE_TO_BATCH_ND
    SPACE_TO_DEPTH SPLIT SPLIT_V SUB where empty=true
  - ABS ADD_N ARG_MAX ARG_MIN EXPAND_DIMS GATHER where dtype=int32
  - ADD AVERAGE_POOL_2D BATCH_MATMUL CONCATENATION CONV_2D DEPTHWISE_CONV_2D DIV EQUAL FULLY_CONNECTED
    GATHER GRAPH GREATER GREATER_EQUAL L2_NORMALIZATION LESS LESS_EQUAL LOG_SOFTMAX MAXIMUM MAX_POOL_2D
    MEAN MINIMUM MIRROR_PAD MUL NOT_EQUAL PAD PADV2 PRELU REDUCE_MAX REDUCE_MIN RESHAPE RESIZE_BILINEAR
    RESIZE_NEAREST_NEIGHBOR SELECT_V2 SLICE SOFTMAX SPACE_TO_BATCH_ND SPLIT SQUARED_DIFFERENCE STRIDED_SLICE
    SUB SUM TRANSPOSE TRANSPOSE_CONV where resizes=true
  - ADD where dtype=float16|int64|uint8
  - ADD where dtype=int16 quantized=false
  - ADD_N 0bc54bb7ba9d 452e26f5b1e4 c7f288641618
  - ARG_MAX ARG_MIN where type=bool|int64|uint8
  - ARG_MAX 10e69dd48957 4356b7156a1e b8c1fbd56bcf c65bbd86610a
  - ARG_MIN 4be892d6a92e e2fd9b581e64
  - AVERAGE_POOL_2D DEPTHWISE_CONV_2D HARD_SWISH L2_NORMALIZATION LEAKY_RELU LOG_SOFTMAX MAX_POOL_2D PRELU
    RELU RELU6 where dtype=uint8
  - AVERAGE_POOL_2D 8487b80a3693 d9e76fd6f894
  - BATCH_MATMUL where output!=int8 type=int8
  - BATCH_TO_SPACE_ND MIRROR_PAD SPACE_TO_BATCH_ND where dtype=bfloat16 | bool | complex64 | float16 |
    float64 | int16 | int32 | int64 | uint16 | uint32 | uint64 | uint8
  - BATCH_TO_SPACE_ND 023673d72906 fc407426e2a3
  - BROADCAST_TO TRANSPOSE where rank>5
  - BROADCAST_TO where dtype=uint16
  - BROADCAST_TO where shape.constant=false
  - BROADCAST_TO 13fcc0e773af 35034e595ee9 4b92e8c46eea 8630ef03c922 a3597e7a76e6
  - CALL_ONCE 16d88e60972f
  - CAST where type=bfloat16 | complex64 | float16 | float64 | int2 | int4 | int64 | uint16 | uint4 |
    uint8
  - CAST 19b3e0b10c05 34a42714e747
  - CEIL 634c8c44c22d ccbf4661f264
  - CONCATENATION where dtype=bfloat16|float16|int4|uint32|uint8
  - CONCATENATION where fed>6
  - CONCATENATION be0475d70613 edeb76791c45
  - CONV_2D DEPTHWISE_CONV_2D where dtype=float32 quantized=true
  - CONV_2D where quantized=true type!=int8
  - CONV_2D 28a8f1588cdf 4d3ca9387f37 5a1e7ab761f4 6e6276a539d1 c52b56d3fed6
  - COS SIN where dtype=float16
  - COS b72617c71352
  - CUMSUM FLOOR FLOOR_DIV FLOOR_MOD ROUND where dtype!=float32
  - CUMSUM 2eb55a920a97 30e7703012cb bee9b2378f23
  - DEPTHWISE_CONV_2D where tier=invalid
  - DEPTHWISE_CONV_2D 0d18106a02a0 5e7c6b15a9de 9fafc182c923 a6d512bf52d7 bcff52cb8d36 bd7069a0f723 ff746947c62d
  - DEPTH_TO_SPACE MEAN SPACE_TO_DEPTH SUM where dtype=int32|int64|uint8
  - DEPTH_TO_SPACE 0630ec82b3a0 cda22e6b99c5
  - DEQUANTIZE where dtype=float16|int4|uint4
  - DEQUANTIZE 0369a64050ab 0970be7deb27 2ef6f69f4f92 e5a7860a4c4d ebd1678e6c52 ed319efce6bb
  - DIV RESIZE_BILINEAR where dtype=int16|uint8
  - DIV c9ab1b7626f3 e7f21c00affd ff8c4c631093
  - DYNAMIC_UPDATE_SLICE where dtype=bfloat16 | bool | complex128 | complex64 | float16 | float64 | int4
    | int64 | uint16 | uint32 | uint64 | uint8
  - DYNAMIC_UPDATE_SLICE 4f0fe9997014 5804fde264d8 966ed70f8a06 b2a20ac0b3a5 d9fa81907c5a
  - EMBEDDING_LOOKUP GRAPH where type=float16
  - EMBEDDING_LOOKUP where dtype=bfloat16 | bool | complex128 | complex64 | float16 | float64 | int16
    | int2 | int32 | int4 | int64 | uint16 | uint32 | uint4 | uint64 | uint8
  - EMBEDDING_LOOKUP 0f903a012a4d a73c2857ba9a
  - EQUAL NOT_EQUAL where dtype=float16|int16|string|uint8
  - EXP LOG SQRT TFLITE_DETECTION_POSTPROCESS where quantized=true
  - EXP 28b4eb60e1ac 3b9eaefae1cf
  - EXPAND_DIMS SPLIT_V where axis.constant=false
  - EXPAND_DIMS where type=bfloat16 | bool | complex128 | complex64 | float16 | float64 | int4 | int64
    | string | uint16 | uint32 | uint64 | uint8
  - EXPAND_DIMS 61792354a8f3 7c723ca42cba
  - FILL where dims.constant=false
  - FILL where dtype=bfloat16 | bool | complex64 | float16 | float64 | int16 | int64 | string | uint16
    | uint32 | uint64 | uint8
  - FILL 040434179365 2a795ab96812 5f299155b7aa a62f7e90fca0 d4fe13cbaa0d
  - FLOOR 4aa67605cd3b
  - FLOOR_DIV 55c5c8b7b770 9a2b420d6c45
  - FLOOR_MOD 01d66b25ba69 6018237e5f81 bb8e4a2437f3
  - FULLY_CONNECTED TRANSPOSE_CONV where dtype=float32|uint8 quantized=true
  - FULLY_CONNECTED where dtype=int16 type=int4
  - FULLY_CONNECTED where encoding=per_channel weights!=int8
  - FULLY_CONNECTED where weights=int16|int2
  - FULLY_CONNECTED 0a594dcffd7c 9fd2fe8b480a b5560a9140a9 c97a1217b4b2 ec9785324260
  - GATHER where type=bfloat16 | bool | float16 | int16 | int4 | int64 | string | uint8
  - GATHER 1b4042a2b0c3 3fbcb2d0e1cd 6edca23acbbd
  - GATHER_ND where dtype=int32|uint8 tier=core
  - GATHER_ND where type=bfloat16|bool|float16|int16|int64|string
  - GATHER_ND 5d5f47f8dac1 88c8f3c90a0b 99b901fe6348 b6a980b52fcd f762757c609e
  - GRAPH where exp=int8
  - GRAPH where op=gelu | relu_0_to_1 | relu_n1_to_1 | select | shape | tile
  - GRAPH 1d12d9d26baa 43ad945f9a44 55a1bc9ed7c6 69cab41f2a2b ff9267a7dc38
  - GREATER LOGISTIC MAXIMUM MINIMUM TANH where dtype=bfloat16|float16|uint8
  - GREATER 880f44d26cb6 abeb3ab19242
  - GREATER_EQUAL LESS_EQUAL where dtype=float16|int16|uint8
  - HARD_SWISH 17d607c1ba4b 73da798bb300
  - IF where gather!=float32 gather!=int8
  - L2_NORMALIZATION STRIDED_SLICE where rank>4
  - L2_NORMALIZATION d38db00a0620
  - L2_POOL_2D 03a53927e1a1 3843a7b1d5cc
  - LEAKY_RELU 0256190b7bde 65fe32dc23ce
  - LESS where dtype=bfloat16|float16|int16|uint8
  - LESS_EQUAL 03e33253bc95 1a112c9cc987 ade99a1fb07e
  - LOG 6301633c174d a0f2abc867fe
  - LOGICAL_AND 164479ce2a2f 1c3a3fbea401 3e559d2bfdf6 3f4825f3caec 697dff377c2c
  - LOGICAL_NOT 1a6209a8fbca fbd8e4e8b335 fe97cf164b2b
  - LOGICAL_OR 48e980ae6e0b 5553e4dcf7ec 7c31b048f0a0 f57cb5893f13
  - LOGISTIC 08988baf36ba 188ebc463388 3fff4738a77f 5306871fbdba 79c39215d5fa d6ed44a630b3 ed686c9be90b
    fbc491d0b6a2
  - LOG_SOFTMAX 50b44c8ba8cb 775499f6c248 a0f2abc867fe c0da6e232995 e24816592447
  - MAX_POOL_2D 6518310a1694 89d85a61fbd3 ae35ace3e575
  - MEAN 29e146b4c86a 385399815c7f 42fcd6d61036
  - MINIMUM 81b125ee67ad b3c6a4dfaf83
  - MIRROR_PAD 1e6c4ed1d8cc 2d37ea173ee2 a3ba28720a4b
  - MUL where dtype=complex64|float16|int64|uint32|uint8
  - MUL 040930c1a80d 0f34544779bc 2935e71d3369 2beb6034ef41 40bcd72b63db 6282e71dcd43 c18675c492ee
  - NEG where dtype=bfloat16|float16|int16|int32|int64|int8
  - NEG 38ce148a458d 634c8c44c22d
  - PACK where dtype=uint32|uint8
  - PACK 9d0e94933b22 b0dca6b5b5c4
  - PAD RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR SPLIT STRIDED_SLICE TRANSPOSE where fed>1
  - PAD where paddings!=int32 rank>2
  - PAD where type=bfloat16|bool|float16|int64|uint8
  - PAD 015ba86b27f2 134d62105999 2a1d8b0f727c 6cc30ba5b01a d676198e8da0
  - PADV2 where input.rank>1 paddings=int8
  - PADV2 where paddings.constant=false
  - PADV2 where type=bfloat16|bool|float16|int16|int64|uint8
  - QUANTIZE where encoding=per_channel
  - QUANTIZE where type!=int8 type=int4|uint4|uint8
  - QUANTIZE 047586a9e5bc 329ed64525a2 64221033a676 c9f408eb47ea d38cd50198f9
  - READ_VARIABLE 8c11ffb08e77
  - REDUCE_ALL 1c398b13b305
  - REDUCE_MAX REDUCE_MIN where dtype=int16|int32|int64|uint8
  - REDUCE_MAX 95076f0820d4 e74622900616
  - REDUCE_MIN 2802d9a74258 a92012b0fd81
  - RELU 838687185de7 b1e8fb282547
  - RELU6 06c29ee6968b e39bb5d5e678
  - RESHAPE where dtype=int4|string|uint16 input.constant=false
  - RESHAPE where dtype=string
  - RESHAPE where empty=true output.rank>0
  - RESIZE_BILINEAR 09e29951ce4e 4ba867a9ae9a
  - RESIZE_NEAREST_NEIGHBOR where dtype=bfloat16 | bool | float16 | int32 | uint16 | uint32 | uint8
  - REVERSE_SEQUENCE where empty=false
  - REVERSE_SEQUENCE where rank>3
  - REVERSE_SEQUENCE 441799ae4762 b0db98f689aa
  - REVERSE_V2 where dtype=bfloat16|float16
  - REVERSE_V2 where rank>6
  - REVERSE_V2 9307a25bebb0
  - ROUND 9a6f9a111f50
  - RSQRT 2481bdd86078 634c8c44c22d 8a46930f110a
  - SELECT_V2 where dtype=bfloat16 | bool | complex64 | float16 | float64 | int32 | int64 | uint16 | uint32
    | uint64 | uint8
  - SHAPE where dtype=int4|string|uint16
  - SHAPE where output=int64
  - SHAPE 24eec54434e3
  - SIN 06656cee1c3b 115b1b35e7f7 ccbf4661f264
  - SLICE where dtype=bfloat16 | complex64 | float16 | float64 | int4 | int64 | uint16 | uint32 | uint64
    | uint8
  - SLICE 1afc5e9c0c69 26ca6f1ee163 381594e6069d 5ec5e716b7f0 6711bc83ebbe c193af3db0f3
  - SOFTMAX where dtype=float16|uint8
  - SPACE_TO_DEPTH 4503ab1f8b40 afd05d13ab24
  - SPLIT SPLIT_V SUB where dtype=int64|uint8
  - SPLIT_V 43a491ef26ed bd0cb7157142
  - SQRT 38ce148a458d 5fc4e4af9489
  - SQUARE 065b784fca9f a0f2abc867fe bc4b33775134
  - SQUARED_DIFFERENCE 5af30989bf9b 5d1101bb5936 e1ecd1fba4e2
  - SQUEEZE where dtype=int4|uint16
  - SQUEEZE 0b720ecbc6f4 5f9824a40be5 d6689691532d d7a6ac987424
  - STRIDED_SLICE where dtype=bfloat16 | bool | complex64 | float16 | float64 | int64 | uint16 | uint32
    | uint64 | uint8
  - STRIDED_SLICE where ellipsis_mask=1
  - STRIDED_SLICE where new_axis_mask>0
  - STRIDED_SLICE 10293861de69 2b95c64dbd4c 39f0a670110f 42340fc72a10 8f79c6375235 adef59fa79eb eb0af4fc85eb
    f083935576ae
  - SUM 323819a65fae 53a2201f506b c8a77dbc341b
  - SVDF 49e5d16767de 7444747432f4 8df1522b89d3 97af83bbbc22 b9e7f729b9ad f0c19f3deca4
  - TANH 04d60466ac60 2652944eaba6 ccbf4661f264 d278d7f0ea1b e28febf5a653
  - TFLITE_DETECTION_POSTPROCESS 67150c77be02
  - TRANSPOSE where dtype=bfloat16 | bool | complex64 | float16 | float64 | int32 | int4 | int64 | uint16
    | uint32 | uint64 | uint8
  - TRANSPOSE 008238dbd325 126dae8ca22f 13f28e21a9e2 181adf79560f 20f08b7b0048 315d3a1d785a 3a9db31ae240
    daae97b084c6 e51785345bd7 ea0cb00f9731 ea1b94433532
  - TRANSPOSE_CONV 16550c7b2ca8 2ba0776c29af f74891eab797
  - UNIDIRECTIONAL_SEQUENCE_LSTM where cell_to_input.constant=true
  - UNIDIRECTIONAL_SEQUENCE_LSTM where projection.constant=true
  - UNIDIRECTIONAL_SEQUENCE_LSTM where recurrent_to_input.rank!=2
  - UNIDIRECTIONAL_SEQUENCE_LSTM 5c4013fe98ca c0d24120fa52
  - UNPACK where dtype=bfloat16|bool|float16|uint8
  - UNPACK 62105e063608 b60388aa3288 c37449884c44
  - VAR_HANDLE 7aabdb954d94
  - WHILE where gather=bool | float16 | int16 | int32 | int64 | string | uint8
  - WHILE 52a51cfccd34 5a4f75f4f1d1 a198606d80ac ba916971031e d1db43e68821
  - ZEROS_LIKE 065b784fca9f c8d4774ffdd4
- reason: TFLite's own divergence int4_without_bias
  unsupported:
  - DEPTHWISE_CONV_2D c60cd28ceb73 e1aa7b2ed405 e686a9cf534b
- reason: TFLite's own divergence block_scales_ignored_in_small_layers
  unsupported:
  - FULLY_CONNECTED 3ba273336f27 3c45ea7a9faa 676047e07d3b a0eb48d38d5b e2de96b60ec9
- reason: TFLite's own divergence block_scales_ignored
  unsupported:
  - FULLY_CONNECTED where encoding=blockwise tier=core
  - FULLY_CONNECTED e6d4448449a2 e85dece2d571 ec4228484fd9 f1b3f0c73e16
- reason: TFLite's own divergence no_coordinates
  unsupported:
  - GATHER_ND 4aef667de567
- reason: TFLite's own divergence no_batches
  unsupported:
  - REVERSE_SEQUENCE 07ad2822d034 230e8bc2f0b4 7df2db458ff8 b6c0b5e84dde d62ed3bcccbc d9c7459a5819
