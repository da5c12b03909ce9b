# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 1
profile: standard
rounding: double
dialect: tflite
backend: litert
goldens:
  kind: shipped
runs:
- revision: 6
  selection: {}
known:
  ADD:
    crash:
    - reason: TFLite's own divergence shifts_do_not_broadcast
      cases:
      - ADD-516f9cd0b13d
      - ADD-53b071e546e0
      - ADD-8c920309fb51
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - ADD-36839cecbf87
      - ADD-dedec515f41f
      - ADD-eba00995cc73
    - reason: TFLite's own divergence result_wraps_at_16_bits
      cases:
      - ADD-d3f2b71d364a
      - ADD-d79f20c96c13
  ADD_N:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - ADD_N-424daa1662a4
  AVERAGE_POOL_2D:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - AVERAGE_POOL_2D-1be6300b8edc
      - AVERAGE_POOL_2D-72f7549ab964
      - AVERAGE_POOL_2D-c24ec3a5bc9d
  BATCH_MATMUL:
    wrong:
    - reason: TFLite's own divergence scales_of_another_batch
      cases:
      - BATCH_MATMUL-01f5645f2ec7
      - BATCH_MATMUL-68363b78d256
      - BATCH_MATMUL-748012444205
      - BATCH_MATMUL-b8793eafcf13
      - BATCH_MATMUL-d7e8364619a5
  BIDIRECTIONAL_SEQUENCE_LSTM:
    wrong:
    - reason: TFLite's own divergence no_activation_writes_nothing
      cases:
      - BIDIRECTIONAL_SEQUENCE_LSTM-15857d66b3ff
      - BIDIRECTIONAL_SEQUENCE_LSTM-1c34e60d1daf
      - BIDIRECTIONAL_SEQUENCE_LSTM-abb7bb2145ec
  BIDIRECTIONAL_SEQUENCE_RNN:
    wrong:
    - reason: TFLite's own divergence backward_input_only_time_major
      cases:
      - BIDIRECTIONAL_SEQUENCE_RNN-2092eb6353f5
      - BIDIRECTIONAL_SEQUENCE_RNN-344a9c4349c9
      - BIDIRECTIONAL_SEQUENCE_RNN-60701270aa3b
  BROADCAST_ARGS:
    crash:
    - reason: TFLite's own divergence aborts_on_mismatch
      cases:
      - BROADCAST_ARGS-142c22d5c75b
      - BROADCAST_ARGS-1ad020634a71
      - BROADCAST_ARGS-5f0eee6b57c9
      - BROADCAST_ARGS-cc0e53f712a1
    wrong:
    - reason: TFLite's own divergence dim_past_32_bits
      cases:
      - BROADCAST_ARGS-2b7f2b95d9f4
      - BROADCAST_ARGS-6cc21f986a61
      - BROADCAST_ARGS-de135312bf6c
      - BROADCAST_ARGS-e64176ccf89d
  CONV_2D:
    wrong:
    - reason: TFLite's own divergence accumulator_wraps
      cases:
      - CONV_2D-0509a6599628
      - CONV_2D-30a5e4bb1561
      - CONV_2D-450ad5105d94
      - CONV_2D-69963f8d54ca
      - CONV_2D-c567a0f4e3f5
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - CONV_2D-0a16ca92de73
      - CONV_2D-17fe78024add
      - CONV_2D-22aa90889a1e
      - CONV_2D-f7d293845e10
  CONV_3D:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - CONV_3D-1a894ffb9fc9
      - CONV_3D-69888618ae41
      - CONV_3D-95b188e9c069
    - reason: TFLite's own divergence infinity_clamped, nan_clamped
      cases:
      - CONV_3D-0b3608c692da
      - CONV_3D-d03c56bc3381
    - reason: TFLite's own divergence nan_clamped
      cases:
      - CONV_3D-6f1d3ed606dc
      - CONV_3D-f571fb941721
  CONV_3D_TRANSPOSE:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - CONV_3D_TRANSPOSE-38989155150c
      - CONV_3D_TRANSPOSE-39b541bf88fc
      - CONV_3D_TRANSPOSE-8bd47b612ea9
      - CONV_3D_TRANSPOSE-929eeb963282
      - CONV_3D_TRANSPOSE-d1d46e4283ea
  DEPTHWISE_CONV_2D:
    crash:
    - reason: TFLite's own divergence crashes_without_bias
      cases:
      - DEPTHWISE_CONV_2D-000c9ab84fcc
      - DEPTHWISE_CONV_2D-00c7ed5fc381
      - DEPTHWISE_CONV_2D-01605d6e9a75
      - DEPTHWISE_CONV_2D-05c964b8b655
      - DEPTHWISE_CONV_2D-0704d33136e9
      - DEPTHWISE_CONV_2D-081606e39b7f
      - DEPTHWISE_CONV_2D-08b78ab64f81
      - DEPTHWISE_CONV_2D-0acf001391f2
      - DEPTHWISE_CONV_2D-0b8e1a7fa38c
      - DEPTHWISE_CONV_2D-0bd3e477f26b
      - DEPTHWISE_CONV_2D-0c0960293b75
      - DEPTHWISE_CONV_2D-0d5e25ca3337
      - DEPTHWISE_CONV_2D-0e7332e8573a
      - DEPTHWISE_CONV_2D-0fc275d19a8c
      - DEPTHWISE_CONV_2D-1285c56504e2
      - DEPTHWISE_CONV_2D-1295a19f18a7
      - DEPTHWISE_CONV_2D-14c2a894f0c9
      - DEPTHWISE_CONV_2D-17b26e67d750
      - DEPTHWISE_CONV_2D-190c7e40c8ad
      - DEPTHWISE_CONV_2D-1a0bbbb63856
      - DEPTHWISE_CONV_2D-1b635f00e9a7
      - DEPTHWISE_CONV_2D-1cbb87057feb
      - DEPTHWISE_CONV_2D-1e0e8b36c1fc
      - DEPTHWISE_CONV_2D-2082dd6cbfc8
      - DEPTHWISE_CONV_2D-229d7c898990
      - DEPTHWISE_CONV_2D-2538823ec08d
      - DEPTHWISE_CONV_2D-25d3711fe929
      - DEPTHWISE_CONV_2D-279cc07d7eeb
      - DEPTHWISE_CONV_2D-296fa6ca18c4
      - DEPTHWISE_CONV_2D-2a41b0a6eb38
      - DEPTHWISE_CONV_2D-2b087fa1428f
      - DEPTHWISE_CONV_2D-2b5c11b59dcf
      - DEPTHWISE_CONV_2D-2e880bc33398
      - DEPTHWISE_CONV_2D-2e98744ea654
      - DEPTHWISE_CONV_2D-2ebd6188aa7f
      - DEPTHWISE_CONV_2D-311b4e1064b5
      - DEPTHWISE_CONV_2D-32042eb86717
      - DEPTHWISE_CONV_2D-367ee8601cb6
      - DEPTHWISE_CONV_2D-36b0cd378435
      - DEPTHWISE_CONV_2D-3b52f71d228a
      - DEPTHWISE_CONV_2D-3c3b201ef58d
      - DEPTHWISE_CONV_2D-3e00f0bd9672
      - DEPTHWISE_CONV_2D-3e91cbe68f5c
      - DEPTHWISE_CONV_2D-3efd69e5048b
      - DEPTHWISE_CONV_2D-3f7825aba607
      - DEPTHWISE_CONV_2D-438d5f541575
      - DEPTHWISE_CONV_2D-4504a42ae3bc
      - DEPTHWISE_CONV_2D-46f6c4cc9b26
      - DEPTHWISE_CONV_2D-4bf890a5648a
      - DEPTHWISE_CONV_2D-4e7e374bab78
      - DEPTHWISE_CONV_2D-5071e7200e25
      - DEPTHWISE_CONV_2D-51f281d7bc92
      - DEPTHWISE_CONV_2D-5414743c3db7
      - DEPTHWISE_CONV_2D-558a7fa1433e
      - DEPTHWISE_CONV_2D-560386d3c155
      - DEPTHWISE_CONV_2D-5778ed73c0c5
      - DEPTHWISE_CONV_2D-57b7005ef9f8
      - DEPTHWISE_CONV_2D-58e1d6654f96
      - DEPTHWISE_CONV_2D-5bd8062e9898
      - DEPTHWISE_CONV_2D-5cfa7c02e55b
      - DEPTHWISE_CONV_2D-5e462380cc30
      - DEPTHWISE_CONV_2D-5eec1e407920
      - DEPTHWISE_CONV_2D-60072b1a81ca
      - DEPTHWISE_CONV_2D-62676cdd603d
      - DEPTHWISE_CONV_2D-66a1338a0507
      - DEPTHWISE_CONV_2D-6773b1af06d0
      - DEPTHWISE_CONV_2D-6f0e2089dda2
      - DEPTHWISE_CONV_2D-76d6ea547c8a
      - DEPTHWISE_CONV_2D-794fd63f3c96
      - DEPTHWISE_CONV_2D-7a633a5b0e7b
      - DEPTHWISE_CONV_2D-7bf31eae921f
      - DEPTHWISE_CONV_2D-7e26f9adc3db
      - DEPTHWISE_CONV_2D-8259bded6a66
      - DEPTHWISE_CONV_2D-83c045e21b66
      - DEPTHWISE_CONV_2D-8941cc57210e
      - DEPTHWISE_CONV_2D-89622873f0a7
      - DEPTHWISE_CONV_2D-8adfc75aae9c
      - DEPTHWISE_CONV_2D-8b0254ece26e
      - DEPTHWISE_CONV_2D-8bc23a04250b
      - DEPTHWISE_CONV_2D-8dfdd604863e
      - DEPTHWISE_CONV_2D-902b24f4df6f
      - DEPTHWISE_CONV_2D-912541dd4d5d
      - DEPTHWISE_CONV_2D-92a092aba453
      - DEPTHWISE_CONV_2D-955e3a78647c
      - DEPTHWISE_CONV_2D-97a2fe0ce89d
      - DEPTHWISE_CONV_2D-9c7de654ff85
      - DEPTHWISE_CONV_2D-9eb179973558
      - DEPTHWISE_CONV_2D-9f75ce5b7dc3
      - DEPTHWISE_CONV_2D-a05c480fc43c
      - DEPTHWISE_CONV_2D-a1dfeefbb23e
      - DEPTHWISE_CONV_2D-a23e1d6b003a
      - DEPTHWISE_CONV_2D-a6c50cc5f287
      - DEPTHWISE_CONV_2D-a76d38098a49
      - DEPTHWISE_CONV_2D-ac32b66643db
      - DEPTHWISE_CONV_2D-af2395fcae40
      - DEPTHWISE_CONV_2D-afb6f10966fb
      - DEPTHWISE_CONV_2D-b0a19fb8aa76
      - DEPTHWISE_CONV_2D-b2da9d8343bf
      - DEPTHWISE_CONV_2D-b35fb8c028ab
      - DEPTHWISE_CONV_2D-b4016dd53330
      - DEPTHWISE_CONV_2D-b4a439166649
      - DEPTHWISE_CONV_2D-b6026f933005
      - DEPTHWISE_CONV_2D-b71b00a4b17e
      - DEPTHWISE_CONV_2D-ba489588c1ef
      - DEPTHWISE_CONV_2D-ba8ec67732db
      - DEPTHWISE_CONV_2D-bc5e6a8d9fdc
      - DEPTHWISE_CONV_2D-bf3cd4431be4
      - DEPTHWISE_CONV_2D-c086bff409a0
      - DEPTHWISE_CONV_2D-c28d7ef5080d
      - DEPTHWISE_CONV_2D-c3263aa8fc78
      - DEPTHWISE_CONV_2D-c48f23c9726f
      - DEPTHWISE_CONV_2D-c663a3d70aec
      - DEPTHWISE_CONV_2D-c78c1124a0e5
      - DEPTHWISE_CONV_2D-cc20764fd6e2
      - DEPTHWISE_CONV_2D-cc28c477237b
      - DEPTHWISE_CONV_2D-cc472345e7b1
      - DEPTHWISE_CONV_2D-cedca39e8184
      - DEPTHWISE_CONV_2D-cfc3f0fcc56b
      - DEPTHWISE_CONV_2D-d00a9daa8274
      - DEPTHWISE_CONV_2D-d265f887d588
      - DEPTHWISE_CONV_2D-d2a8255be75a
      - DEPTHWISE_CONV_2D-d337f6d74043
      - DEPTHWISE_CONV_2D-d5e2c75d2a7c
      - DEPTHWISE_CONV_2D-d70b0a8219cb
      - DEPTHWISE_CONV_2D-db62596156c0
      - DEPTHWISE_CONV_2D-e1ff7319f0ed
      - DEPTHWISE_CONV_2D-e2411df60c49
      - DEPTHWISE_CONV_2D-ec44e4b1ecf0
      - DEPTHWISE_CONV_2D-ec7943b24dc2
      - DEPTHWISE_CONV_2D-ef1a5fdb561b
      - DEPTHWISE_CONV_2D-f01471a08665
      - DEPTHWISE_CONV_2D-f0990e2075e9
      - DEPTHWISE_CONV_2D-f0e6fda75dfc
      - DEPTHWISE_CONV_2D-f27bf4c6d814
      - DEPTHWISE_CONV_2D-f3eb60d56a1c
      - DEPTHWISE_CONV_2D-f4335e7b437c
      - DEPTHWISE_CONV_2D-f4a15bc46d2e
      - DEPTHWISE_CONV_2D-f5c9513eed02
      - DEPTHWISE_CONV_2D-f71f38888cf6
      - DEPTHWISE_CONV_2D-f8d5624d70c6
      - DEPTHWISE_CONV_2D-f928045ad864
      - DEPTHWISE_CONV_2D-fb769d04e75d
      - DEPTHWISE_CONV_2D-fb8af4269a71
      - DEPTHWISE_CONV_2D-fd43a462ee62
      - DEPTHWISE_CONV_2D-ffe4b473003d
    - reason: TFLite's own divergence int4_without_bias
      cases:
      - DEPTHWISE_CONV_2D-0414b12e5c51
      - DEPTHWISE_CONV_2D-07c86320590d
      - DEPTHWISE_CONV_2D-0899f243ea75
      - DEPTHWISE_CONV_2D-0dc1641c76a4
      - DEPTHWISE_CONV_2D-110ae401da57
      - DEPTHWISE_CONV_2D-18e8e1119d2c
      - DEPTHWISE_CONV_2D-1ccabc374c60
      - DEPTHWISE_CONV_2D-2233211597b5
      - DEPTHWISE_CONV_2D-24343e798011
      - DEPTHWISE_CONV_2D-2c14eddf17e1
      - DEPTHWISE_CONV_2D-300ce70865b4
      - DEPTHWISE_CONV_2D-33e3f3cfc629
      - DEPTHWISE_CONV_2D-35dc14bb9dbd
      - DEPTHWISE_CONV_2D-3b8ea72cb3d4
      - DEPTHWISE_CONV_2D-3fdb73cb2aa4
      - DEPTHWISE_CONV_2D-4327dc9ee2ea
      - DEPTHWISE_CONV_2D-46d9c3bf11ce
      - DEPTHWISE_CONV_2D-4907fb6a1459
      - DEPTHWISE_CONV_2D-4937aa933f52
      - DEPTHWISE_CONV_2D-4afce78307de
      - DEPTHWISE_CONV_2D-4bc81686d360
      - DEPTHWISE_CONV_2D-4dba8791e56b
      - DEPTHWISE_CONV_2D-5a899ee42291
      - DEPTHWISE_CONV_2D-5f9b953f8fe5
      - DEPTHWISE_CONV_2D-60f5fd284b56
      - DEPTHWISE_CONV_2D-61e0a432daa9
      - DEPTHWISE_CONV_2D-622fc9002429
      - DEPTHWISE_CONV_2D-67ed35443cc7
      - DEPTHWISE_CONV_2D-6b6e35cb4f6b
      - DEPTHWISE_CONV_2D-6c3b65641520
      - DEPTHWISE_CONV_2D-730c66538687
      - DEPTHWISE_CONV_2D-74f9cbeaa635
      - DEPTHWISE_CONV_2D-7c53d73ef788
      - DEPTHWISE_CONV_2D-7cc74cb0adf1
      - DEPTHWISE_CONV_2D-7ea9e38c40d1
      - DEPTHWISE_CONV_2D-834c94f4df44
      - DEPTHWISE_CONV_2D-85f8b5a9b931
      - DEPTHWISE_CONV_2D-87e6aba69b31
      - DEPTHWISE_CONV_2D-88969d23b4f0
      - DEPTHWISE_CONV_2D-8b1c5d007b09
      - DEPTHWISE_CONV_2D-900b46a9cd7a
      - DEPTHWISE_CONV_2D-90de5e24bda9
      - DEPTHWISE_CONV_2D-9206ffe3d972
      - DEPTHWISE_CONV_2D-930f58507e9d
      - DEPTHWISE_CONV_2D-95804035aad6
      - DEPTHWISE_CONV_2D-95d2f4651ac2
      - DEPTHWISE_CONV_2D-9a86332f01f5
      - DEPTHWISE_CONV_2D-9eaf5643a283
      - DEPTHWISE_CONV_2D-a3ad602592fb
      - DEPTHWISE_CONV_2D-a40ca41e39ee
      - DEPTHWISE_CONV_2D-a4b10aeddae6
      - DEPTHWISE_CONV_2D-a5434d272f82
      - DEPTHWISE_CONV_2D-a8fc21e403a3
      - DEPTHWISE_CONV_2D-a9d617f1801c
      - DEPTHWISE_CONV_2D-b1b61d712e08
      - DEPTHWISE_CONV_2D-b2f989975a8c
      - DEPTHWISE_CONV_2D-b450abffe29a
      - DEPTHWISE_CONV_2D-ba2d90219d70
      - DEPTHWISE_CONV_2D-bf51c1e2b622
      - DEPTHWISE_CONV_2D-c17cf5a2d57a
      - DEPTHWISE_CONV_2D-c60532c54fc1
      - DEPTHWISE_CONV_2D-c60cd28ceb73
      - DEPTHWISE_CONV_2D-c6323273548a
      - DEPTHWISE_CONV_2D-c758220536f5
      - DEPTHWISE_CONV_2D-c7f4236b656b
      - DEPTHWISE_CONV_2D-d187d1fc7bb0
      - DEPTHWISE_CONV_2D-d9ce5a86158e
      - DEPTHWISE_CONV_2D-de1794ab4de1
      - DEPTHWISE_CONV_2D-e072820e314e
      - DEPTHWISE_CONV_2D-e1aa7b2ed405
      - DEPTHWISE_CONV_2D-e21027b7c42c
      - DEPTHWISE_CONV_2D-e2304b666697
      - DEPTHWISE_CONV_2D-e686a9cf534b
      - DEPTHWISE_CONV_2D-f0c753eabfd2
      - DEPTHWISE_CONV_2D-f2ce338d8687
      - DEPTHWISE_CONV_2D-f4164467c5be
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - DEPTHWISE_CONV_2D-4295cc4cdcf2
      - DEPTHWISE_CONV_2D-4a3891c723e1
      - DEPTHWISE_CONV_2D-98c1ff54735a
      - DEPTHWISE_CONV_2D-a26582a04396
      - DEPTHWISE_CONV_2D-c502c4cad03e
      - DEPTHWISE_CONV_2D-cba22b218006
    - reason: TFLite's own divergence nan_clamped
      cases:
      - DEPTHWISE_CONV_2D-3a61c8984365
      - DEPTHWISE_CONV_2D-530ed3c11e3b
  DEQUANTIZE:
    crash:
    - reason: TFLite's own divergence empty_per_channel
      cases:
      - DEQUANTIZE-0970be7deb27
      - DEQUANTIZE-ed319efce6bb
  DIV:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - DIV-7dd2a2f9e276
      - DIV-aca39f9e2792
    - reason: TFLite's own divergence small_quotient_shifted_too_far
      cases:
      - DIV-3451c4330dda
      - DIV-73191a87e13b
      - DIV-91a2c9a4896b
  EMBEDDING_LOOKUP:
    wrong:
    - reason: TFLite's own divergence row_starts_within_a_byte
      cases:
      - EMBEDDING_LOOKUP-01a956248638
      - EMBEDDING_LOOKUP-3a38500210f6
      - EMBEDDING_LOOKUP-a108ef4bcff2
  EQUAL:
    crash:
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - EQUAL-1972a9b69966
      - EQUAL-3ac431e7972a
    wrong:
    - reason: TFLite's own divergence closer_than_a_256th
      cases:
      - EQUAL-2d05783ceead
      - EQUAL-c606ba015a92
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - EQUAL-32e48cb174b0
      - EQUAL-9c45648cc5c9
  FAKE_QUANT:
    unsupported:
    - reason: narrow_range FakeQuant is not currently supported at runtime. narrow_range is only meant to be applied to
        weights, not activationsNode number N (FAKE_QUANT) fai
      cases:
      - FAKE_QUANT-224d22098cac
      - FAKE_QUANT-3bf609718ce9
      - FAKE_QUANT-895bba23b8ae
      - FAKE_QUANT-95757923a7b7
  FLOOR_MOD:
    crash:
    - reason: TFLite's own divergence least_integer_by_minus_one
      cases:
      - FLOOR_MOD-71e68ce9213a
      - FLOOR_MOD-d15112349306
      - FLOOR_MOD-d66a6dad6655
  FULLY_CONNECTED:
    unsupported:
    - reason: TFLite's own divergence block_scales_ignored_in_small_layers
      cases:
      - FULLY_CONNECTED-3ba273336f27
      - FULLY_CONNECTED-3c45ea7a9faa
      - FULLY_CONNECTED-676047e07d3b
      - FULLY_CONNECTED-a0eb48d38d5b
      - FULLY_CONNECTED-e2de96b60ec9
    wrong:
    - reason: TFLite's own divergence accumulator_wraps
      cases:
      - FULLY_CONNECTED-69a76150bb28
      - FULLY_CONNECTED-a0907f5e356a
      - FULLY_CONNECTED-a13ae68ca1e0
      - FULLY_CONNECTED-ad66103c50f4
    - reason: TFLite's own divergence accumulator_wraps_without_bias
      cases:
      - FULLY_CONNECTED-43909e9aae67
      - FULLY_CONNECTED-a1ab89d6218d
      - FULLY_CONNECTED-d21f02503430
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - FULLY_CONNECTED-425fca5a6a66
      - FULLY_CONNECTED-cf1eab60e3fc
      - FULLY_CONNECTED-eef920b930b1
  GATHER:
    wrong:
    - reason: TFLite's own divergence odd_int4_slices
      cases:
      - GATHER-00f73f4f8d60
      - GATHER-077d774ce548
      - GATHER-6db455293c94
      - GATHER-7e3512133b37
      - GATHER-9fd2afe292a0
      - GATHER-ce6c75aa2f92
      - GATHER-ddbdf99cc189
  GATHER_ND:
    unsupported:
    - reason: TFLite's own divergence no_coordinates
      cases:
      - GATHER_ND-1a82fc30f12a
      - GATHER_ND-26e24b69b373
    - reason: gather_nd index out of boundsNode number N (GATHER_ND) failed to invoke.
      cases:
      - GATHER_ND-4aef667de567
      - GATHER_ND-84151476b666
    - reason: tflite/kernels/gather_nd.cc:N (NumElements(params) == N && NumElements(indices) == N) || NumElements(params)
        > N was not true.Node number N (GATHER_ND) failed t
      cases:
      - GATHER_ND-5d5f47f8dac1
      - GATHER_ND-5fffcd062c82
      - GATHER_ND-99b901fe6348
      - GATHER_ND-cfe21f663884
  GREATER:
    crash:
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - GREATER-1972a9b69966
      - GREATER-3ac431e7972a
    wrong:
    - reason: TFLite's own divergence closer_than_a_256th
      cases:
      - GREATER-2d05783ceead
      - GREATER-c606ba015a92
    - reason: TFLite's own divergence int16_scales_ignored
      cases:
      - GREATER-780b6f910df6
      - GREATER-904f8b24949c
      - GREATER-c7d2318ea5b7
      - GREATER-fb221be2fa8a
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - GREATER-15e7c021c0d4
      - GREATER-257c7a8963c5
      - GREATER-32e48cb174b0
      - GREATER-9b6e0e29c654
      - GREATER-9c45648cc5c9
  GREATER_EQUAL:
    crash:
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - GREATER_EQUAL-1972a9b69966
      - GREATER_EQUAL-3ac431e7972a
    wrong:
    - reason: TFLite's own divergence closer_than_a_256th
      cases:
      - GREATER_EQUAL-2d05783ceead
      - GREATER_EQUAL-c606ba015a92
    - reason: TFLite's own divergence int16_scales_ignored
      cases:
      - GREATER_EQUAL-744732c995fc
      - GREATER_EQUAL-904f8b24949c
      - GREATER_EQUAL-fb221be2fa8a
  L2_POOL_2D:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - L2_POOL_2D-49b924f506f3
      - L2_POOL_2D-f0e54ccb888e
      - L2_POOL_2D-fa6497146e02
  LESS:
    crash:
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - LESS-1972a9b69966
      - LESS-3ac431e7972a
    wrong:
    - reason: TFLite's own divergence closer_than_a_256th
      cases:
      - LESS-2d05783ceead
      - LESS-b5e1a3634c8e
      - LESS-c606ba015a92
    - reason: TFLite's own divergence int16_scales_ignored
      cases:
      - LESS-904f8b24949c
      - LESS-a5ae5cf937c8
      - LESS-fb221be2fa8a
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - LESS-15e7c021c0d4
      - LESS-1a1c7d982a64
  LESS_EQUAL:
    crash:
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - LESS_EQUAL-1972a9b69966
      - LESS_EQUAL-3ac431e7972a
    wrong:
    - reason: TFLite's own divergence closer_than_a_256th
      cases:
      - LESS_EQUAL-2d05783ceead
      - LESS_EQUAL-550dd2dc44d7
      - LESS_EQUAL-c606ba015a92
    - reason: TFLite's own divergence int16_scales_ignored
      cases:
      - LESS_EQUAL-904f8b24949c
      - LESS_EQUAL-fb221be2fa8a
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - LESS_EQUAL-32e48cb174b0
      - LESS_EQUAL-9c45648cc5c9
  LOG:
    wrong:
    - reason: TFLite's own divergence first_table_segment
      cases:
      - LOG-2104dde64fca
      - LOG-2b43782f34bb
      - LOG-55faf201afe7
      - LOG-664678d1740e
  LOG_SOFTMAX:
    crash:
    - reason: TFLite's own divergence empty_rows
      cases:
      - LOG_SOFTMAX-775499f6c248
      - LOG_SOFTMAX-a0f2abc867fe
      - LOG_SOFTMAX-e24816592447
  LSTM:
    wrong:
    - reason: TFLite's own divergence no_activation_writes_nothing
      cases:
      - LSTM-3cd2c58e0cc8
      - LSTM-440be918e97e
      - LSTM-ef941b99924d
    - reason: TFLite's own divergence peepholes_counted_by_outputs
      cases:
      - LSTM-270ba6b1de2f
      - LSTM-680e5b208245
    - reason: TFLite's own divergence projection_clipped_around_code_0
      cases:
      - LSTM-125566d278aa
      - LSTM-a273ab428065
    - reason: TFLite's own divergence projection_clipped_around_code_0, peepholes_counted_by_outputs
      cases:
      - LSTM-ce7930c63147
  MATRIX_DIAG:
    wrong:
    - reason: TFLite's own divergence code_zero_off_diagonal
      cases:
      - MATRIX_DIAG-049b2c9f95b1
      - MATRIX_DIAG-40131d727496
      - MATRIX_DIAG-bfe596cabaac
      - MATRIX_DIAG-f3645dd468e9
  MAX_POOL_2D:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - MAX_POOL_2D-1ebd5481d158
      - MAX_POOL_2D-783d76548e93
      - MAX_POOL_2D-84a1aef888cd
  MEAN:
    wrong:
    - reason: TFLite's own divergence accumulator_wraps
      cases:
      - MEAN-9dba6043876a
      - MEAN-9e9f262481b2
  MUL:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - MUL-2a5050068e5d
      - MUL-6a3df236b912
      - MUL-a8ee95da98cf
    - reason: TFLite's own divergence left_shift_overflows
      cases:
      - MUL-a1c2cda8ad20
      - MUL-de7f0ae189f8
    - reason: TFLite's own divergence result_wraps_at_16_bits
      cases:
      - MUL-8775ab63c03e
      - MUL-b09ae8eafd20
  NEG:
    wrong:
    - reason: TFLite's own divergence negates_the_codes
      cases:
      - NEG-0677a703bd70
      - NEG-06aa2b75fbe9
      - NEG-1f336b339893
      - NEG-2d56c55d3741
      - NEG-37adaed1bdc8
      - NEG-4a8065da95e2
      - NEG-608c87b9be8d
      - NEG-66783fdd9352
      - NEG-7ab34ce1cc88
      - NEG-8038fb4d19c4
      - NEG-8fdac9685cae
      - NEG-948b7e1f40e6
      - NEG-ab8c41f32845
      - NEG-be8c75058f27
      - NEG-c559bade3e61
      - NEG-d57aee06386e
      - NEG-de9197fec28c
      - NEG-f115ddb1e197
  NON_MAX_SUPPRESSION_V4:
    wrong:
    - reason: TFLite's own divergence flat_box_selected_again
      cases:
      - NON_MAX_SUPPRESSION_V4-7c2ccc268505
      - NON_MAX_SUPPRESSION_V4-efeb1fcf2fa7
      - NON_MAX_SUPPRESSION_V4-fc3d65fc63b1
      - NON_MAX_SUPPRESSION_V4-ff021574c901
  NON_MAX_SUPPRESSION_V5:
    wrong:
    - reason: TFLite's own divergence flat_box_selected_again
      cases:
      - NON_MAX_SUPPRESSION_V5-06e23ff03b53
      - NON_MAX_SUPPRESSION_V5-178799a26d4a
      - NON_MAX_SUPPRESSION_V5-fd02150ee380
  NOT_EQUAL:
    crash:
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - NOT_EQUAL-1972a9b69966
      - NOT_EQUAL-3ac431e7972a
    wrong:
    - reason: TFLite's own divergence closer_than_a_256th
      cases:
      - NOT_EQUAL-2d05783ceead
      - NOT_EQUAL-c606ba015a92
      - NOT_EQUAL-e5413e94b3c9
    - reason: TFLite's own divergence plain_int16_not_written
      cases:
      - NOT_EQUAL-160271e58a6a
      - NOT_EQUAL-22c3fd51dc6b
      - NOT_EQUAL-47d9a9b0b4a4
      - NOT_EQUAL-91c185e621be
      - NOT_EQUAL-f8bf5a62412b
    - reason: TFLite's own divergence scale_of_one_or_more
      cases:
      - NOT_EQUAL-1cf1a92c9bfa
      - NOT_EQUAL-32e48cb174b0
      - NOT_EQUAL-9c45648cc5c9
  ONE_HOT:
    wrong:
    - reason: TFLite's own divergence index_past_32_bits
      cases:
      - ONE_HOT-22ba204329e8
      - ONE_HOT-84b9e8435970
      - ONE_HOT-b4a9600fd0ac
      - ONE_HOT-d3063c505e70
  PADV2:
    wrong:
    - reason: TFLite's own divergence negative_zero_fill
      cases:
      - PADV2-6b51870442ba
      - PADV2-6d2e3554e815
      - PADV2-b5d0de47b1bd
  POW:
    wrong:
    - reason: TFLite's own divergence exponent_taken_for_whole
      cases:
      - POW-11d1e8716984
      - POW-2633b806bcc0
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - POW-157a6339a658
      - POW-2ee673934a8c
  QUANTIZE:
    crash:
    - reason: TFLite's own divergence empty_per_channel
      cases:
      - QUANTIZE-85be1d32d1dd
    wrong:
    - reason: TFLite's own divergence float_overflows_int32
      cases:
      - QUANTIZE-19a5abb0eeee
      - QUANTIZE-2865e009ce25
      - QUANTIZE-c7a647afafed
    - reason: TFLite's own divergence product_overflows_int32
      cases:
      - QUANTIZE-a926971a7e14
  RANGE:
    wrong:
    - reason: TFLite's own divergence distance_overflows
      cases:
      - RANGE-1c402ed03085
      - RANGE-3d415f6efef8
  REDUCE_PROD:
    wrong:
    - reason: TFLite's own divergence quantized_product_of_nothing
      cases:
      - REDUCE_PROD-1701e8880057
      - REDUCE_PROD-54c0167ac07c
      - REDUCE_PROD-a3efdd5dc633
    - reason: TFLite's own divergence running_product_wraps
      cases:
      - REDUCE_PROD-84892481b6ab
      - REDUCE_PROD-ec89cf4551a2
    - reason: TFLite's own divergence single_factor_is_copied
      cases:
      - REDUCE_PROD-27c6b71daf36
      - REDUCE_PROD-43e77f2d27de
      - REDUCE_PROD-d8c2afc147f8
  RESIZE_BILINEAR:
    wrong:
    - reason: TFLite's own divergence reads_past_the_edge
      cases:
      - RESIZE_BILINEAR-310d1f9b96d6
      - RESIZE_BILINEAR-caaff92caed2
      - RESIZE_BILINEAR-f52c6f81c51c
      - RESIZE_BILINEAR-fe1c7e38aa60
  RESIZE_NEAREST_NEIGHBOR:
    wrong:
    - reason: TFLite's own divergence fixed_point_ratio
      cases:
      - RESIZE_NEAREST_NEIGHBOR-b4f5b8483341
      - RESIZE_NEAREST_NEIGHBOR-bba7bc3683fd
  REVERSE_SEQUENCE:
    crash:
    - reason: TFLite's own divergence no_batches
      cases:
      - REVERSE_SEQUENCE-07ad2822d034
      - REVERSE_SEQUENCE-7df2db458ff8
      - REVERSE_SEQUENCE-d9c7459a5819
    unsupported:
    - reason: tflite/kernels/reverse_sequence.cc:N seq_lengths[i] <= SizeOfDimension(input, seq_dim) was not true.Node
        number N (REVERSE_SEQUENCE) failed to invoke.
      cases:
      - REVERSE_SEQUENCE-b6c0b5e84dde
  REVERSE_V2:
    crash:
    - reason: TFLite's own divergence empty_inner_block
      cases:
      - REVERSE_V2-2c6b68bfb69e
      - REVERSE_V2-4ad5b2a2f99e
      - REVERSE_V2-7e2c853ca885
      - REVERSE_V2-d0c04f3294bd
      - REVERSE_V2-d57b4815dff5
  RFFT2D:
    wrong:
    - reason: TFLite's own divergence width_of_one
      cases:
      - RFFT2D-0d2e06e97efa
      - RFFT2D-4a0b8103d6c3
      - RFFT2D-7b435c7d9850
      - RFFT2D-9115a6c2b2ba
      - RFFT2D-94a500404e22
      - RFFT2D-bbf137917890
      - RFFT2D-c295f6eb7261
      - RFFT2D-d56302c04374
  RSQRT:
    wrong:
    - reason: TFLite's own divergence int16_first_segment
      cases:
      - RSQRT-326ba4b80d23
      - RSQRT-763de2d8fcad
      - RSQRT-f7be4d24ff66
  SOFTMAX:
    crash:
    - reason: TFLite's own divergence empty_rows
      cases:
      - SOFTMAX-29b77aeeaa6c
      - SOFTMAX-6e0d8a537ec9
  SPACE_TO_BATCH_ND:
    wrong:
    - reason: TFLite's own divergence zero_point_by_memset
      cases:
      - SPACE_TO_BATCH_ND-329a8db43ebb
      - SPACE_TO_BATCH_ND-84e5276cdcb7
      - SPACE_TO_BATCH_ND-a62aeebdce17
      - SPACE_TO_BATCH_ND-c81ce445dcb8
      - SPACE_TO_BATCH_ND-efbe4b4dc1fd
  STRIDED_SLICE:
    crash:
    - reason: TFLite's own divergence offset_read_too_early
      cases:
      - STRIDED_SLICE-2d400265c5fc
      - STRIDED_SLICE-3024e3f2be36
      - STRIDED_SLICE-691c9e03ff5e
      - STRIDED_SLICE-d770bb5ac07f
    wrong:
    - reason: TFLite's own divergence ellipsis_of_no_axes
      cases:
      - STRIDED_SLICE-7af3277ed5d5
      - STRIDED_SLICE-90ea085b6795
      - STRIDED_SLICE-9af133385bb2
  SUB:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - SUB-0d8e1bc02392
      - SUB-7cf2251dcd4c
      - SUB-928e8b334e63
  SUM:
    wrong:
    - reason: TFLite's own divergence accumulator_wraps
      cases:
      - SUM-00723f2fdb90
      - SUM-01db937e3e56
    - reason: TFLite's own divergence quantized_sum_of_nothing
      cases:
      - SUM-576f48a8f6be
      - SUM-8f0ed2dd5dff
      - SUM-a2b7e3e0a8e1
  SVDF:
    unsupported:
    - reason: 'call N of N: tflite/kernels/svdf.cc:N params->activation != kTfLiteActRelu (N != N)Node number N (SVDF)
        failed to invoke.'
      cases:
      - SVDF-0a073cf23a32
      - SVDF-228e68a32811
      - SVDF-2fad822205de
      - SVDF-3e1cc92db42e
      - SVDF-6391ed12e848
      - SVDF-86423c8511ff
      - SVDF-a7ac39deb4f4
      - SVDF-b940768aecc9
      - SVDF-daa6360ac31a
      - SVDF-ec04ac1868a2
    - reason: tflite/kernels/svdf.cc:N params->activation != kTfLiteActRelu (N != N)Node number N (SVDF) failed to invoke.
      cases:
      - SVDF-5a0d944d2560
      - SVDF-5b259107da92
      - SVDF-61376a0bd5ca
      - SVDF-655857b8f4f4
      - SVDF-8f9baa75343c
      - SVDF-a36f2cad0ab8
      - SVDF-b1d37327b6fc
      - SVDF-f25c513ee8a2
    wrong:
    - reason: TFLite's own divergence eight_bit_state_read_as_16
      cases:
      - SVDF-29b81e5ab694
      - SVDF-cb500b671474
  TRANSPOSE_CONV:
    wrong:
    - reason: TFLite's own divergence accumulator_wraps
      cases:
      - TRANSPOSE_CONV-13214364d5f2
      - TRANSPOSE_CONV-388c40ff4074
      - TRANSPOSE_CONV-669a011a6372
      - TRANSPOSE_CONV-6c081dedfec5
      - TRANSPOSE_CONV-9ef2e27c6c68
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - TRANSPOSE_CONV-1d0910279676
      - TRANSPOSE_CONV-4349a4ffbfd6
      - TRANSPOSE_CONV-c21d5cfd6e3a
      - TRANSPOSE_CONV-c6c9b8a4c80e
      - TRANSPOSE_CONV-d36b3de8f485
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    wrong:
    - reason: TFLite's own divergence no_activation_writes_nothing
      cases:
      - UNIDIRECTIONAL_SEQUENCE_LSTM-054ae207eca8
      - UNIDIRECTIONAL_SEQUENCE_LSTM-4078551fca48
      - UNIDIRECTIONAL_SEQUENCE_LSTM-6e08bb89b1fe
      - UNIDIRECTIONAL_SEQUENCE_LSTM-d26fab5e5b51
    - reason: TFLite's own divergence peepholes_counted_by_outputs
      cases:
      - UNIDIRECTIONAL_SEQUENCE_LSTM-280d0b8660d7
      - UNIDIRECTIONAL_SEQUENCE_LSTM-383aff0c3f1a
    - reason: TFLite's own divergence projection_clipped_around_code_0
      cases:
      - UNIDIRECTIONAL_SEQUENCE_LSTM-38654665c2df
      - UNIDIRECTIONAL_SEQUENCE_LSTM-8da6dbdd0932
      - UNIDIRECTIONAL_SEQUENCE_LSTM-a873e33aaa05
      - UNIDIRECTIONAL_SEQUENCE_LSTM-aca418ebde1d
      - UNIDIRECTIONAL_SEQUENCE_LSTM-c80d70c7b1b8
