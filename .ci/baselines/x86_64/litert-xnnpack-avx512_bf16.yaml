# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 2
profile: standard
rounding: double
dialect: tflite
backend: litert-xnnpack
goldens: {kind: shipped}
runs:
- revision: 30
  selection: {}
unrepeated:
  crash: {reason: It reads and writes memory that is not its own.}
known:
- reason: wrong values when the type is float32 and a value is NaN
  wrong:
  - AVERAGE_POOL_2D 1be6300b8edc 529b812ff904 72f7549ab964 aa46ca29506b e2e5ed337811
  - EXP 0aacb799eecb 2e583db33e0a df6287ed3ef2
  - NEG c61f0cc4cd4b
- reason: 'The outputs hold only zero bytes: the kernel did not run, or wrote somewhere else.'
  wrong:
  - BATCH_MATMUL 1540c6801f6f 5dd04b679507 69e69a02b55e 762bf435d909 8e6bf7a93443 a441c9acc6b0 b8793eafcf13
    d7e8364619a5 de9fc8b4155c
- reason: wrong values
  wrong:
  - BATCH_MATMUL c2a42ba1c3e6
  - CEIL 592b0c985700 8f9859d6464f 9b4ac251e032 b7f13417aec4
  - CONV_2D 22aa90889a1e
  - DEPTHWISE_CONV_2D a26582a04396 c502c4cad03e
  - DIV 2087a61d0163
  - FLOOR 0364e51ce9ea
  - LOG 18a3071a95de
  - RSQRT 175086a7cd18 5d80d4141547 9fc4657cba8f
  - SQRT e7d62843f58e
- reason: 'Traced: float32 EXP gives infinity from 88.376, that is 127.5 ln 2, though results are finite
    up to 88.722.'
  wrong:
  - EXP 5960c12980d6
- reason: 'Traced: float16 approximate GELU does not go to 0 on the left: it gives 0.00053 x, so -0.53
    at -1000.'
  wrong:
  - GELU 3f8a7d962022 6ec59e149630 acdacae8da39 b2c66da01d98 bb73628f61c3 be010df9e9f6 d18a1db4891f da1d1595599d
    e8f4530815c2
- reason: 'Traced: A TRANSPOSE that feeds both sides of BATCH_MATMUL gives a wrong product. Either op
    alone is right.'
  wrong:
  - GRAPH 03d6e978c910 b3cd8a7e2a7b f15d9a305c97
- reason: 'Traced: float32 LOG stays at 88.376 for every input above 2.41e38, that is 2^127.5.'
  wrong:
  - LOG 4b5e5e6abdd8 7776072e0457 c37af6717967
- reason: Subnormal inputs are flushed to zero.
  wrong:
  - MAXIMUM eaeb32ba9cd0
  - MAX_POOL_2D 03bf4c4f91b5 0f4f10a9c34b a915fded6621
  - MINIMUM 86a43ea94713
  - REDUCE_MAX 917da2730881
  - REDUCE_MIN 4e96eb1b87c1 89a7e1407ead ab8a5ad8142b
- reason: 'it claimed the case, then failed: tflite/util.cc BytesRequired number of elements overflowed.
    XNNPack delegate failed to get resize output tensorNode number … ('
  wrong:
  - MAX_POOL_2D 6518310a1694 ae35ace3e575
- reason: The element is subtracted from zero, so 0 gives 0 and not -0.
  wrong:
  - NEG a22771feca06 de1473e855ea e9951cf04065
- reason: 'Traced: float32 roots are 1.5 times too large for every input from 2^126, as when the Newton
    step loses a subnormal square.'
  wrong:
  - RSQRT afad1abe6e23
  - SQRT 28db524f3700 88e89252c37b d4c5d1195fc7
- reason: 'Traced: A constant of one element does not raise the output''s rank. With two elements it does.'
  wrong:
  - SUB 228d95219c70 b9af3c00eb1b
- reason: TFLite's own divergence offset_read_too_early
  crash:
  - STRIDED_SLICE 2d400265c5fc 3024e3f2be36 691c9e03ff5e d770bb5ac07f
- reason: 'it claimed the case, then failed: XNNPack delegate failed to reshape runtimeNode number … (TfLiteXNNPackDelegate)
    failed to prepare.'
  error:
  - BATCH_MATMUL 3f66270d2764 7dc275c7e122 947183300570 97c1fe6ec465 f0d1058f5dcf
  - DEPTH_TO_SPACE where empty=true
  - SOFTMAX 29b77aeeaa6c 6e0d8a537ec9
  - SPACE_TO_DEPTH 05a75d2bd8e4 0a259bb8cdd6 7fadbe3c1b2f
  - STABLEHLO_COMPOSITE 6805bd67ebda
- reason: 'Traced: The delegate claims DENSIFY and unpacks it only for the nodes that read it. As a model
    output it is never written: alone the model fails, and beside other ops it returns stale memory.'
  error:
  - DENSIFY always
- reason: 'it claimed the case, then failed: failed to delegate … node #…Node number … (TfLiteXNNPackDelegate)
    failed to prepare.'
  error:
  - FULLY_CONNECTED 10423af92148 142c48d4e115 31a20392d215 3316f9241b75 5f0572e348aa 8634c8f6512c 94d34ac356c2
    b2c0278281f7 b79faf24b953 c57a6000f230 feaa353d866d
- reason: invalid input is not refused
  accepted:
  - CONV_2D 243adb99e0f2 42ea921c9e75 5bf055173d1e cf2efcf6285f
  - DEPTHWISE_CONV_2D 15c1fb31ae43 197ad9674db4 9a920c321836 9de612a69072
  - MAX_POOL_2D 78154fc10abb fd566f66b1f3
  - RESIZE_BILINEAR where breaks=one_alignment
  - TRANSPOSE_CONV 28f335a4f6e2 502de39744f3 6780324b5835 cde94d2a661a ee86c6ac18c9
- reason: ''
  unsupported:
  - ADD_N ARG_MAX ARG_MIN ASSIGN_VARIABLE ATAN2 BATCH_TO_SPACE_ND BIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN
    BITCAST BITWISE_XOR BROADCAST_ARGS BROADCAST_TO BUCKETIZE CALL_ONCE CAST COMPLEX_ABS CONV_3D CONV_3D_TRANSPOSE
    CUMSUM DILATE DYNAMIC_UPDATE_SLICE EMBEDDING_LOOKUP EMBEDDING_LOOKUP_SPARSE EQUAL EXPAND_DIMS FAKE_QUANT
    FILL FLOOR_DIV FLOOR_MOD GATHER GREATER GREATER_EQUAL HASHTABLE HASHTABLE_FIND HASHTABLE_IMPORT HASHTABLE_LOOKUP
    HASHTABLE_SIZE IF IMAG L2_NORMALIZATION L2_POOL_2D LESS LESS_EQUAL LOCAL_RESPONSE_NORMALIZATION LOGICAL_AND
    LOGICAL_NOT LOGICAL_OR LOG_SOFTMAX LSH_PROJECTION LSTM MATRIX_DIAG MATRIX_SET_DIAG MIRROR_PAD MULTINOMIAL
    NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5 NOT_EQUAL ONE_HOT PACK PADV2 POW RANDOM_STANDARD_NORMAL
    RANDOM_UNIFORM RANGE RANK READ_VARIABLE REAL REDUCE_ALL REDUCE_ANY REDUCE_PROD REDUCE_WINDOW RELU_0_TO_1
    RESIZE_NEAREST_NEIGHBOR REVERSE_V2 RFFT2D RIGHT_SHIFT RNN SCATTER_ND SEGMENT_SUM SELECT SELECT_V2
    SHAPE SIGN SKIP_GRAM SPACE_TO_BATCH_ND SPARSE_TO_DENSE SPLIT_V SQUEEZE STABLEHLO_ADD STABLEHLO_AND
    STABLEHLO_CASE STABLEHLO_GATHER STABLEHLO_MAXIMUM STABLEHLO_MINIMUM STABLEHLO_MULTIPLY STABLEHLO_PAD
    STABLEHLO_REDUCE_WINDOW STABLEHLO_RNG_BIT_GENERATOR STABLEHLO_SCATTER STABLEHLO_SHIFT_LEFT SVDF TFLITE_DETECTION_POSTPROCESS
    TILE TOPK_V2 UNIDIRECTIONAL_SEQUENCE_LSTM UNIDIRECTIONAL_SEQUENCE_RNN UNIQUE UNPACK UNSORTED_SEGMENT_MAX
    UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM VAR_HANDLE WHERE WHILE ZEROS_LIKE
    always
  - ABS DIV SQUARED_DIFFERENCE where dtype!=float32
  - ABS 126fc738fe69 5f8b74f1ac7a
  - ADD ELU LOGISTIC MUL RESHAPE SUB TANH where empty=true
  - ADD MEAN REDUCE_MAX REDUCE_MIN SPLIT SUB SUM where dtype=int16|int32|int64
  - AVERAGE_POOL_2D EXP GELU HARD_SWISH LOG PRELU RELU RELU6 RELU_N1_TO_1 RSQRT SOFTMAX SQRT where quantized=true
  - AVERAGE_POOL_2D where filter_width<3 stride_w>2
  - AVERAGE_POOL_2D 02c136f86b80 16910c1443db 16eb4c47a16d 1d131f3b58cd 1ec21d1ecd0a 271b6aa25519 38e45f9c0f9c
    4325728630be 8487b80a3693 88b47a960203 b44c887781b3 bad8e0fd5eaa be189ab79fc6 c7501dd0ef20 fb3a68924236
  - BATCH_MATMUL where type=int16|int32
  - BATCH_MATMUL where y.symmetric=false
  - CEIL 3558bfe70859 634c8c44c22d ccbf4661f264
  - CONCATENATION where dtype=bfloat16 | bool | int16 | int32 | int4 | int64 | uint32
  - CONCATENATION where dtype=int8 quantized=false
  - CONCATENATION where fed=1 inputs.constant!=true
  - CONCATENATION where fed>5
  - CONCATENATION where rescales=true
  - CONCATENATION 06daba8da1f6 159e73b72be2 33b9d70cba58 39ecb44f712f 7256ec396c8f 7f4954fe1602 897ee1627be5
    a0f8f859511b ab2b7ec9fd15 ed57ba572d8e
  - CONV_2D MEAN PAD REDUCE_MAX REDUCE_MIN RESIZE_BILINEAR SLICE SPLIT STRIDED_SLICE SUM TRANSPOSE TRANSPOSE_CONV
    where fed>1
  - CONV_2D where type=int16|int4|int64
  - CONV_2D 6e6276a539d1
  - COS 3558bfe70859 5e794137173b b72617c71352
  - DEPTHWISE_CONV_2D where bias.constant!=true tier=core|invalid
  - DEPTHWISE_CONV_2D where bias.rank=1 fed>1
  - DEPTHWISE_CONV_2D where tier=core|invalid type=int16|int4|int64
  - DEPTHWISE_CONV_2D where type!=int32 weights=int8|uint8
  - DEPTHWISE_CONV_2D 9fafc182c923
  - DEPTH_TO_SPACE REDUCE_MAX REDUCE_MIN SPACE_TO_DEPTH where dtype!=float32 quantized=false
  - DEPTH_TO_SPACE SPACE_TO_DEPTH where block_size=1
  - DEQUANTIZE QUANTIZE where encoding=per_channel
  - DEQUANTIZE where dtype=float16|int16|int4|uint4
  - DEQUANTIZE 13d41d0f8c11 3752579ec8d9 b3ceb3c59315 e713e4f056df ebd1678e6c52 f207311e0f8e
  - DIV e7f21c00affd ff8c4c631093
  - EXP 28b4eb60e1ac 3b9eaefae1cf
  - FLOOR ROUND where dtype=bfloat16
  - FLOOR 3558bfe70859 4aa67605cd3b
  - FULLY_CONNECTED where dtype=int8 type=int2
  - FULLY_CONNECTED where encoding=sparse
  - FULLY_CONNECTED where fed>1 weights.encoding=per_channel|per_tensor|plain|sparse
  - FULLY_CONNECTED where tier!=core weights.encoding=per_tensor
  - FULLY_CONNECTED where type=int16
  - FULLY_CONNECTED where weights.constant=false
  - FULLY_CONNECTED 0588a3076a96 05cf58cad77e 07f373f456ac 0946c822c79c 0c9916e010b9 0e8dee1b3bd4 0f0aa536a3b0
    0f39156cd995 0f5458da18df 1574949f39a2 19d797bc3cfd 1c3ebb68d225 2059c169b6d8 218fb5f82ee3 2d434caeb471
    2e9fe5f64ece 329cd76bf660 3532d2f71925 3a393bcad2e8 3d598304c708 3d6b6785ff4f 3d6cba81dbf4 3f8a231e2fda
    3fd2396da2af 3fea8f395c3c 42bde1c3641d 448e5e3e4b8e 45ccbc601c3a 47d5893b3104 47e542ba85e9 4ace9a7d610b
    4b2ece523972 4c0199b7bf96 4c955be211bd 4f25137990e6 508baa5f3aec 50b77712ca03 539ef7010c99 53c3febde2c0
    53dc3c0660cd 55e7da1bc1d2 563fc621f2f6 57df584ceca0 58304d11efa6 5d8d70c47410 61748055c254 626e0b860020
    67d0743ecfee 687e2dd8da3b 6990c763dd37 69b7ab765d51 6b13d6e177e4 6b5b353c5442 6bef8ba34846 6ed2d9caea4e
    7158536a7785 730c7a6bb254 7348c3891924 7420a69ef31b 746b586e5069 765505c78720 7a2af55f6d08 7a6f7ef250dd
    7ac05ea44608 7d394728050e 7db06105cb21 8c5d5ef294f2 8df0f9fab0ab 92b78bcbaaa2 95ab36c10207 9622a91a3ade
    99b16d1a6a43 9b11e5f0af71 9bda44262964 9ce09e7a8004 9fbe091eee45 a1c14fca586b a2fe05e53e64 a3cd705d38af
    a43dcb333a23 a47440ec3014 a58d4f3c4e34 a8dacaa0327e aa13f3e21467 aaa3eb2787c4 abeb46739066 ac6dbcf2f48e
    ad7c530db233 ad996fbc9254 aef2297af1a6 b09d307843dc b348060cc599 b71cc6570095 b86f91d3c5b8 b9223994d8ed
    b9839d31d8bd b995a6766f91 b997b8f88986 baaa4dcea07e bc17fd74738c bff2ec24053c c0a542daf0bd c0ca0e6db296
    c1d39e1fcf38 c2a5e3461bbc c359bff2738f c41bae25ab67 c58733d1ee29 c7f010d2a081 c84b98d5ee1d cb4201da8ec9
    cbfd3752272c cc56ddc6c289 cdd2d702d688 ceefe86b75fd cf6ab9526eb6 d81ab6a891ad d8edcec27368 db86b5e4e652
    dd18a9ebc1a9 de0df7f895be ded3d184c5f8 e4e6b903ddce e58a5b88ec13 ebb0392ca802 ed1afff16aff f4a80fc1bd16
    f63e0c29eb7d f695e4ab9b93 f754e2101412 fa60b7d82be7 fb4ca7e61652 fb9ea84c3817 fc2cc534a704
  - GATHER_ND REVERSE_SEQUENCE where empty=false
  - GATHER_ND where params.rank=2|3|6
  - GATHER_ND 2cf449e7d51d 540e5ff03234 84abdf968a88
  - GELU 0685c02a0423 0b8c8438afdb
  - GRAPH where batch_matmul=int8 fed>1 op=conv_2d | depth_to_space | fully_connected | leaky_relu | mean
    | quantize | tanh | transpose_conv
  - GRAPH where batch_matmul=int8 op=mul | pad | reduce_min | reshape | resize_bilinear | split | strided_slice
    | transpose
  - GRAPH where op=abs | average_pool_2d | batch_to_space_nd | broadcast_to | exp | expand_dims | gather
    | gelu | greater | hard_swish | l2_normalization | log_softmax | maximum | minimum | mirror_pad |
    pack | padv2 | prelu | relu | relu6 | relu_n1_to_1 | resize_nearest_neighbor | reverse_v2 | rsqrt
    | select_v2 | softmax | space_to_batch_nd | split_v | squared_difference | squeeze | tile | unpack
    type!=float32
  - GRAPH where op=add_n | arg_max | batch_to_space_nd | broadcast_to | cast | expand_dims | gather |
    greater | l2_normalization | log_softmax | mirror_pad | pack | padv2 | relu_0_to_1 | resize_nearest_neighbor
    | reverse_v2 | select | select_v2 | shape | space_to_batch_nd | split_v | squeeze | tile | unpack
  - GRAPH 033a9c85b8fd 0ebeb5ce6630 11c747608321 11ca6714d7a3 1462208bf182 18113070c0ff 1be5e197330b 243124369d3a
    25c4fc70ef50 2a0b55f84b9f 2c9a7391286c 33892a6633be 43ad945f9a44 45764288fe14 5ac6739a936e 705cac9edce8
    732633d35727 77a4c79610ff 814eb3a87b42 8597cd028585 887085424ce9 8e5ee5228652 9e3b1001f01f a104dc6f045e
    a175786756bc a19c08f48b2c a424d3be769c b3a0789c159d b3d4f829ff51 b53c92e9d16d b54d9a7ed971 bac4b1ab9229
    bc0ec995f960 ceffe13c65fc d35bed1752c3 d6edb782ff8a dbe9439bd486 dc833fdfb01f e6dda3d1506f eda3b864769d
    f6ebed200e06 feffcc161f4a
  - HARD_SWISH 167db1f2ad53 ab42d6aba81c
  - LEAKY_RELU where alpha=-0.567562|0.0
  - LEAKY_RELU where input.symmetric=true
  - LEAKY_RELU 222fb7280613 4be6fcab83f1 86938cb288a6
  - LOG 6301633c174d a0f2abc867fe
  - LOGISTIC TANH where dtype=bfloat16|int16
  - MAXIMUM MINIMUM where dtype=bfloat16|int16|int32|int64|int8|uint8
  - MAXIMUM 45da23d1a8fd bbbb3e75acbc
  - MAX_POOL_2D RESIZE_BILINEAR TRANSPOSE_CONV where dtype=int16
  - MAX_POOL_2D where filter_height=1 stride_h>1
  - MAX_POOL_2D where filter_height=2 stride_h>2
  - MAX_POOL_2D where filter_width=1 stride_w>1
  - MAX_POOL_2D 1330704a5d56 4fcf41b3e0d4 54eeb22dd61d c6375085fb74 ffac6a653217
  - MEAN 29e146b4c86a 4d9769b5c089 600576a541ce aefdf6d4f085
  - MINIMUM 8978cc255fa7 b3c6a4dfaf83
  - MUL where dtype=complex64|int16|int32|int64|uint32
  - NEG where dtype=bfloat16|int16|int32|int64|int8
  - NEG 38ce148a458d 634c8c44c22d
  - PAD where paddings=int8
  - PAD where type=bfloat16|bool|int16|int64
  - PAD 0ac258e35238 c0b1ab9db53a dead5f2b38fd
  - PRELU where alpha.constant=false
  - PRELU 18a3f582223e 1ce001c0c58a
  - QUANTIZE where type=int16|int32|int4|uint4
  - QUANTIZE where type=int8 type=uint8
  - QUANTIZE 047586a9e5bc
  - REDUCE_MAX 3672f4610996
  - REDUCE_MIN 199830ee9b31 d9760406df0a
  - RELU 06656cee1c3b 19fa895f2ace
  - RELU6 4cb1e465ab6f 964d4cb0acb8
  - RELU_N1_TO_1 28b4eb60e1ac 3558bfe70859
  - RESHAPE TRANSPOSE where dtype=int8|uint8 quantized=false
  - RESHAPE where dtype=bfloat16 | bool | complex128 | complex64 | float64 | int16 | int32 | int4 | int64
    | string | uint16 | uint32 | uint64
  - RESHAPE where new_shape<1 output.rank<2
  - RESHAPE where shape.constant=false
  - RESHAPE 20839efdfe82 68ec9cbc2a3b f8aefbc29248
  - RESIZE_BILINEAR 09e29951ce4e 4ba867a9ae9a
  - REVERSE_SEQUENCE where rank>3
  - REVERSE_SEQUENCE 441799ae4762 b0db98f689aa
  - ROUND 3558bfe70859 77c87d527457 9a6f9a111f50
  - RSQRT 3558bfe70859 634c8c44c22d
  - SIN 06656cee1c3b 115b1b35e7f7 ccbf4661f264
  - SLICE where dtype=bfloat16 | bool | complex64 | float64 | int16 | int32 | int4 | int64 | string |
    uint16 | uint32 | uint64
  - SLICE 27589c1cffbc 35650d9b8e8c b7ea0878db5a c193af3db0f3 c22cf063952e d95410433396
  - SOFTMAX where beta!=1.0
  - SPLIT where outputs=1|8|9
  - SPLIT where outputs>4
  - SPLIT 206b6ac7db12 2323fc8af218 6711c67783dd 78ee3af88535 fbe1d5245251
  - SQRT 38ce148a458d 5fc4e4af9489
  - SQUARE 065b784fca9f a0f2abc867fe bc4b33775134
  - SQUARED_DIFFERENCE 5af30989bf9b bc334fed4ab2
  - STABLEHLO_COMPOSITE where fed<3
  - STRIDED_SLICE where begin_mask<3 begin_mask>0 rank=1|3
  - STRIDED_SLICE where begin_mask=0|15|17|4|8 end_mask>0
  - STRIDED_SLICE where calls>1
  - STRIDED_SLICE where dtype=bfloat16 | bool | complex64 | float16 | float64 | int16 | int32 | int64
    | string | uint16 | uint32 | uint64
  - STRIDED_SLICE where end_mask>14
  - STRIDED_SLICE where end_mask>2 input.rank<3
  - STRIDED_SLICE where end_mask>6 output.rank!=4
  - STRIDED_SLICE where shrink_axis_mask>0
  - STRIDED_SLICE where tier!=core
  - STRIDED_SLICE 05f5c21f620e 34aa07e62579 45a4f33107be 5536a4bd5d82 55be75e443e9 adef59fa79eb be3ea4f6989f
    c3ccd31f7d4b e95f82de8ea3
  - SUM 08cf57f68d48 108c566f0974 203eca0e7e00 ed213fd481c9 efceac092beb
  - TRANSPOSE where dtype=bfloat16 | bool | complex64 | float64 | int16 | int32 | int4 | int64 | uint16
    | uint32 | uint4 | uint64
  - TRANSPOSE where rank>6
  - TRANSPOSE 20f08b7b0048
  - TRANSPOSE_CONV 04a048218f57 1165d19f6718 1207eaaf4808 16550c7b2ca8 1c5d1d215144 1d7ebef9098d 1fb8197af899
    1fbf94723acb 202396380a9d 2610efeee2d7 2b37c648a507 2e3f989f7baa 3206a697c9f0 391f0fdf1387 39559131a709
    3b8f5e1facab 3d6e1b00bbb7 43540766d79a 56d50407100c 601874c6a39b 62f67fb11724 63d956658926 6535b3a1d8cf
    6b2410adefa7 6cdcde3f0a04 6d07cd8f957f 75b547c0c74b 76efa812a87d 7b96bb2e8dfb 7c70b0b33566 7d849c3b0c37
    7d8e3521fe5f 80d237b1ac78 83114d3ee2f9 8beabc19c734 8c6ca3d06f60 8fce7549b241 9386216f7d68 94168baa1343
    94810549bf78 95dd49fe719e 9c964778227a a33b0b7dc1f6 a8fea3688a2a b0fc9035ff1f b6d4b73ee46e bbc8132484ba
    bca9d6b4ce5c c124404b9a9c c3e4127baa62 ca8a741513e7 d7901bc0cd8c dc0a357b9a74 e0dfe8f023bc e234102bf84c
    e2b3146c7780 e38ce1eeadf6 e807effc35ba ef96e8955d45 f0a959d18e66 f4fb07da2a12 f55082e92440 f560d4caf332
    f74891eab797 f9c3fa8144b2 faa5b906157d fef84d666b92
- reason: TFLite's own divergence int4_without_bias
  unsupported:
  - DEPTHWISE_CONV_2D where bias=none tier=edge
- reason: TFLite's own divergence block_scales_ignored
  unsupported:
  - FULLY_CONNECTED 092257e0e827 11492c3395fe 590dbe614f78 e85dece2d571
- reason: TFLite's own divergence block_scales_ignored_in_small_layers
  unsupported:
  - FULLY_CONNECTED 3ba273336f27 e2de96b60ec9
- reason: TFLite's own divergence no_coordinates
  unsupported:
  - GATHER_ND 1a82fc30f12a 26e24b69b373 4aef667de567 84151476b666
- reason: TFLite's own divergence no_batches
  unsupported:
  - REVERSE_SEQUENCE 07ad2822d034 230e8bc2f0b4 7df2db458ff8 b6c0b5e84dde d62ed3bcccbc d9c7459a5819
