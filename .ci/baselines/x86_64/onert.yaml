# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 2
profile: standard
rounding: double
dialect: tflite
backend: onert
goldens: {kind: shipped}
runs:
- revision: 30
  selection:
    shard: [1, 4]
    target:
      ops: [graph, abs, add, add_n, arg_*, average_pool_2d, batch_matmul, batch_to_space_nd, broadcast_to,
        cast, concatenation, conv_2d, cos, depthwise_conv_2d, depth_to_space, dequantize, div, elu, equal,
        exp, expand_dims, fill, floor*, fully_connected, gather, gelu, greater*, l2_normalization, leaky_relu,
        less*, log, logical_*, logistic, log_softmax, maximum, max_pool_2d, mean, minimum, mul, neg, not_equal,
        one_hot, pack, pad, padv2, pow, quantize, range, rank, reduce_a*, reduce_max, reduce_prod, relu,
        relu6, reshape, resize_bilinear, reverse_v2, round, rsqrt, select*, shape, sin, slice, softmax,
        space_to_*, split*, sqrt, square*, squeeze, strided_slice, sub, sum, tanh, tile, transpose, unidirectional_sequence_lstm,
        unpack, zeros_like]
      types: [bool, float32, int8, int32, int64, uint8]
      encodings: [plain, per_tensor, per_channel]
      ordinary: true
      limits:
        '*conv_2d': {hybrid: false}
        depthwise_conv_2d:
          max_shape:
            output: [2048]
        abs:
          types: [float32]
        batch_matmul:
          types: [float32]
          max_rank: 4
        batch_to_space_nd:
          types: [float32]
        broadcast_to:
          types: [float32, int32]
        cast:
          types: [bool, float32, int32, int64, uint8]
        concatenation:
          types: [float32, int8, int32, int64, uint8]
        div:
          types: [float32]
        '*equal':
          types: [bool, float32, int32, int64, uint8]
        exp:
          types: [float32]
        fill:
          types: [float32, int32]
        floor_div:
          types: [float32, int32]
        floor_mod:
          types: [float32, int64]
        gather:
          types: [float32, int32, uint8]
        gelu:
          types: [float32]
        greater:
          types: [bool, float32, int32, int64, uint8]
        l2_normalization:
          types: [float32, uint8]
        leaky_relu:
          types: [float32]
        less:
          types: [bool, float32, int32, int64, uint8]
        log:
          types: [float32]
        logistic:
          types: [float32, uint8]
        log_softmax:
          types: [float32, uint8]
        maximum:
          types: [float32, uint8]
        max_pool_2d:
          types: [float32, uint8]
        mean:
          types: [float32, uint8]
          max_rank: 4
        minimum:
          types: [float32, int32, uint8]
        one_hot:
          types: [float32]
        pack:
          types: [float32, int32]
        pad*:
          types: [float32, int8, uint8]
          max_rank: 4
        pow:
          types: [float32]
        range:
          types: [float32, int32]
        reduce_max:
          types: [float32, int32]
          max_rank: 4
        reduce_prod:
          types: [float32]
          max_rank: 4
        relu*:
          types: [float32]
        reverse_v2:
          types: [float32]
        select*:
          types: [float32]
        slice:
          types: [float32, uint8]
        space_to_*:
          types: [float32, uint8]
        split:
          types: [float32, int32, uint8]
        split_v:
          types: [float32, int64]
        '*sqrt':
          types: [float32]
        squared_difference:
          types: [float32]
          max_rank: 4
        strided_slice:
          types: [float32, int32]
        sum:
          types: [float32, int32, uint8]
          max_rank: 4
        tanh:
          types: [float32, uint8]
        tile:
          types: [float32]
        transpose:
          types: [float32, int32, uint8]
        unidirectional_sequence_lstm:
          types: [float32]
        unpack:
          types: [float32, int32]
        zeros_like:
          types: [float32, int32]
unrepeated:
  crash: {reason: 'first seen during GATHER-909f90120ea4: the backend was killed by SIGSEGV'}
known:
- reason: 'Traced: int8 is compared as uint8.'
  wrong:
  - ARG_MAX 2a81333ac284 4d67c6cf5dd4 8060c260c688 815979f24de8 850f5ec04640 c1de74abc820
  - ARG_MIN where dtype=int8 rank>2
- reason: 'Traced: An int64 shape or index is read as two int32.'
  wrong:
  - BROADCAST_TO 985878cb600c
  - ONE_HOT 22ba204329e8 d3063c505e70
- reason: 'Traced: A grouped convolution is accepted, and is wrong: in float32 it gives values such as
    4e16.'
  wrong:
  - CONV_2D 04c4faa3edfc 1170dfe2b6ec 1248d754aaf4 18de5e9cfa6c 27ba03bfdd00 2c334106a340 4269ba9ee6f8
    4c88464697b0 595735f8d3f8 60cfee12429c 63b21428401c 65b326f5f8c0 9671ac130e44 9d147b8ddc78 abd2f7c840b8
    af990dc27e64 b130e4ad6650 b45ce4d74848 b774ba68f83c c7c4ebe2f898 cbadc2d8b0c4 e37eb0894c40 fddad192809c
- reason: 'Traced: A float32 filter as large as its input, with SAME padding only at the end, gives one
    output pixel. The rest is never written.'
  wrong:
  - CONV_2D 642994031660
- reason: 'Traced: Rank 5 is accepted, and only part of the output is written, or none.'
  wrong:
  - EQUAL 4dc7f5e33af0 58ef948375ac
  - GREATER 7a2501a30b80
  - LESS 0b4f535ce93c 81550782703c f97225e813c8
  - LESS_EQUAL df87c7326990
  - LOGICAL_OR 1fe59b20b5f4 6f0e3767c844
  - MAXIMUM a1408dd8e1a0 b33b14bda2bc e85cb1ec7c1c
  - MINIMUM c4f98b7113f8
  - NOT_EQUAL where rank>4
  - SLICE dac9e7751c10
- reason: 'Traced: A hybrid layer takes the first scale of its weights for every channel.'
  wrong:
  - FULLY_CONNECTED 11160c54ee00 4ebe161182ec 5ad01a08b5a0 721900d087c0 80d2d7b64e8c b370150d32b8
- reason: 'Traced: keep_num_dims is ignored, so the output has rank 2.'
  wrong:
  - FULLY_CONNECTED 1b4fe7e89a10 1ce06abf15b0 32a5a4693a64 372a8b9952c4 375a5ea248b4 4ee407682680 72d9b3d862a8
    8bd1bbb485b4 9828e80db0c8 b7b2eec88f48 d6e1908318c4 dad05bfea71c efb4ed0d85d8
  - GRAPH 05f14ff8aad4 3e5b42beac44 714504b7e1dc 7767133ffabc 9fb9649e2f58 a600cfe18cb4
- reason: 'Traced: GATHER ignores batch_dims: the output has the wrong shape, or is written past its end.'
  wrong:
  - GATHER 8796a55524a0 909f90120ea4 a3ce9e85b0dc
  unsupported:
  - GATHER 6177f8f0b19c
- reason: 'Traced: QUANTIZE from float32 to int8 turns negative codes into 0.'
  wrong:
  - GRAPH 0c979a94c47c 9f5bf15ad1ec ac48efd911f0 e89a3cb9c4c4 f4ceed195a28
  - QUANTIZE 3ab611cc4b04 6f7bbcdddb58 95ed061ebfc4
- reason: 'Traced: POW gives the largest float32 for infinity, as TFLite does.'
  wrong:
  - POW 157a6339a658 2ee673934a8c 376169ebd7b4 df72bdfdeff0
- reason: TFLite's own divergence distance_overflows
  wrong:
  - RANGE 3d415f6efef8
- reason: 'Traced: uint8 results are half a step low on average: they are cut off, not rounded.'
  wrong:
  - RESIZE_BILINEAR 0152df279d94 4c82c259abbc 74aedd522ec8 8157aff47c90 adc10d9381e8 db5b8ab5b25c
- reason: 'Traced: int8 with half_pixel_centers is wrong in the first rows and columns, which fall before
    the input''s first pixel.'
  wrong:
  - RESIZE_BILINEAR 6e4fedaa06f0 76ca86a2666c b75c065dc58c
- reason: 'Traced: The outputs of SPLIT_V are never written. SPLIT passes through the same adapter.'
  wrong:
  - SPLIT_V always
  - GRAPH 63b65a033670 95987486c65c 999f0bd892d8
- reason: 'Traced: offset and new_axis_mask are ignored, and an axis that begin leaves out comes out empty.'
  wrong:
  - STRIDED_SLICE 2b95c64dbd4c 328530f71708 42340fc72a10
- reason: 'Traced: A uint8 sum past the output''s range wraps around instead of saturating.'
  wrong:
  - SUM 092707e10c50 b115ebe10f04
- reason: 'Traced: A hybrid layer with RELU_N1_TO_1 exits the process.'
  crash:
  - FULLY_CONNECTED where dtype=float32 fused_activation_function=relu_n1_to_1 quantized=true
- reason: 'Traced: float32 LSTM is SIGSEGV as LSTMFloat asks an operand for its size, through onert''s
    own Python API too.'
  crash:
  - UNIDIRECTIONAL_SEQUENCE_LSTM where cell_to_forget=none
  - UNIDIRECTIONAL_SEQUENCE_LSTM where input_to_input=float32
- reason: ''
  unsupported:
  - ADD CONV_2D DEPTHWISE_CONV_2D FULLY_CONNECTED PADV2 RESIZE_BILINEAR where resizes=true
  - ARG_MIN 58848f3c9c2c
  - AVERAGE_POOL_2D b63a723a440c
  - BATCH_MATMUL 69addb7082a8
  - CONCATENATION 3c5122e2c61c 55a674f435a0
  - DEPTH_TO_SPACE 0630ec82b3a0
  - EQUAL 1ce48bb69978
  - GATHER 574626c5d924 8bb219102f14
  - GRAPH 6a8c6668beec 8dcdb8bc36f0
  - GREATER_EQUAL c2af972f2f60
  - L2_NORMALIZATION 21339648e72c ce63b00f8ecc
  - LESS 473a020c1dfc
  - LESS_EQUAL 31d03534b2e4
  - LOGICAL_AND 3f4825f3caec
  - LOG_SOFTMAX 420d0cb8291c 5a9f8a846c14
  - MAXIMUM a5a029b2f40c
  - MAX_POOL_2D f02a646f8e38
  - MINIMUM 815e383fd740
  - MUL 1148b419cc30 9a0ccd354378 b85efc684538
  - PAD 6f4893c7c700 7eaf5888068c 98223facb9d8
  - REDUCE_MAX 1cf1f158eebc dbc788cc4518
  - RELU6 e39bb5d5e678
  - RESHAPE b018eebd369c
  - REVERSE_V2 9307a25bebb0
  - SELECT 54b2a7fed118
  - SLICE 837010fc7ffc
  - SOFTMAX 164e712bcc24 23886b96e8ec 4e4300fa937c
  - SPACE_TO_DEPTH 4503ab1f8b40
  - SQUARED_DIFFERENCE df9ebb88437c
  - STRIDED_SLICE 27993a089364
  - SUB 1e87ee8814e4 4618532a6c38 c1c7f71a563c
  - TILE 49ab754068dc
  - TRANSPOSE 2edfd1f87698 9ecfff0ad7d0
  - UNPACK 62105e063608 b60388aa3288
- reason: 'Traced: Types that it has no kernel for: int8 FULLY_CONNECTED, QUANTIZE within one type, bool
    ARG_MAX and ARG_MIN, and uint8 SUM that does not rescale.'
  unsupported:
  - ARG_MAX 3ff3d8caa1bc
  - ARG_MIN 945845c7299c be71b2789b44
  - FULLY_CONNECTED where dtype=int8 input.rank>1 resizes=false
  - GRAPH where fully_connected=int8
  - GRAPH 28459346dd8c a1de850cf5c0 c327deedc428 ee51aec1fa1c
  - QUANTIZE where type!=uint8
  - QUANTIZE 17606a155de0 dc0d1a524c6c
  - SUM 1209205f3b78 6682b6309834 6dee439d7230
- reason: 'Traced: An int64 axis of ARG_MAX or ARG_MIN, int64 paddings, and int16 indices of GATHER.'
  unsupported:
  - ARG_MAX where axis=int64 type=float32|int32|int8|uint8
  - ARG_MIN 4c0c9bd294ac 54612e3f37a0 983dcad46c70 cf6119547e44 d856168397f4
  - GATHER where type=int16
  - PAD 7a02296a4a7c fcb052430004
  - PADV2 ba64bb9b0708
- reason: 'Traced: SPACE_TO_BATCH_ND and BATCH_TO_SPACE_ND of rank 3.'
  unsupported:
  - BATCH_TO_SPACE_ND 5c8e9bcb7a48
  - GRAPH 2c9a7391286c 730ca8984a34
  - SPACE_TO_BATCH_ND 03b51f7742e4 2a769817a8a0 a145eb4fc394
- reason: 'Traced: FULLY_CONNECTED of a vector, some BROADCAST_TO, a negative axis in TRANSPOSE, and REVERSE_V2
    over several axes.'
  unsupported:
  - BROADCAST_TO f075484127e8
  - FULLY_CONNECTED where input.rank=1
  - GRAPH 755dbd936784
  - REVERSE_V2 d5596e18e0a4
  - TRANSPOSE 607363418904
- reason: 'Traced: DEPTHWISE_CONV_2D without a bias, and RESHAPE without a shape operand.'
  unsupported:
  - DEPTHWISE_CONV_2D where bias=none
  - RESHAPE where same_shapes=true
- reason: 'Traced: BATCH_MATMUL whose first operand is constant.'
  unsupported:
  - GRAPH 1b6a7633257c 74bf5040e3a8
- reason: 'Traced: A reduction of rank 4 without keep_dims, but for some sets of axes.'
  unsupported:
  - MEAN 20f589e04864 62d6e8d6d8f8 658f702704cc 80b305971c48 9f463127dd28 af7e51cf5124 e97a897f61f0 fa4709ed9264
  - REDUCE_MAX 42455d7ebb60 fef198bd4e70
  - REDUCE_PROD 0c169a9dd67c bd1e96c8d1f8
  - SUM 45726a0f3878 80ee37d064c4 ca078c7e7850
- reason: 'Traced: The LSTMs that do not crash fail to prepare, on a failed look-up.'
  unsupported:
  - UNIDIRECTIONAL_SEQUENCE_LSTM always
