# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 1
profile: standard
rounding: double
dialect: tflite
runs:
- revision: 1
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
      - CONV_2D-450ad5105d94
      - CONV_2D-69963f8d54ca
      - CONV_2D-c567a0f4e3f5
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - CONV_2D-17fe78024add
      - CONV_2D-22aa90889a1e
      - CONV_2D-f7d293845e10
  CONV_3D:
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - CONV_3D-1a894ffb9fc9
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
      - CONV_3D_TRANSPOSE-929eeb963282
  DEPTHWISE_CONV_2D:
    crash:
    - reason: TFLite's own divergence crashes_without_bias
      cases:
      - DEPTHWISE_CONV_2D-0fc275d19a8c
      - DEPTHWISE_CONV_2D-930f58507e9d
      - DEPTHWISE_CONV_2D-e1aa7b2ed405
      - DEPTHWISE_CONV_2D-f4335e7b437c
    wrong:
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - DEPTHWISE_CONV_2D-c502c4cad03e
      - DEPTHWISE_CONV_2D-cba22b218006
    - reason: TFLite's own divergence infinity_clamped, nan_clamped
      cases:
      - DEPTHWISE_CONV_2D-4295cc4cdcf2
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
      - DIV-b54530ac8ec3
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
      - GATHER-077d774ce548
      - GATHER-7e3512133b37
      - GATHER-9fd2afe292a0
      - GATHER-ce6c75aa2f92
      - GATHER-ddbdf99cc189
  GATHER_ND:
    unsupported:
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
      - LOG-55faf201afe7
      - LOG-664678d1740e
  LOG_SOFTMAX:
    crash:
    - reason: TFLite's own divergence empty_rows
      cases:
      - LOG_SOFTMAX-775499f6c248
      - LOG_SOFTMAX-a0f2abc867fe
      - LOG_SOFTMAX-e24816592447
  MATRIX_DIAG:
    wrong:
    - reason: TFLite's own divergence code_zero_off_diagonal
      cases:
      - MATRIX_DIAG-049b2c9f95b1
      - MATRIX_DIAG-40131d727496
      - MATRIX_DIAG-bfe596cabaac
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
      - NEG-06aa2b75fbe9
      - NEG-1f336b339893
      - NEG-2d56c55d3741
      - NEG-37adaed1bdc8
      - NEG-4a8065da95e2
      - NEG-608c87b9be8d
      - NEG-66783fdd9352
      - NEG-7ab34ce1cc88
      - NEG-8fdac9685cae
      - NEG-948b7e1f40e6
      - NEG-ab8c41f32845
      - NEG-be8c75058f27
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
  STRIDED_SLICE:
    crash:
    - reason: TFLite's own divergence offset_read_too_early
      cases:
      - STRIDED_SLICE-2d400265c5fc
      - STRIDED_SLICE-3024e3f2be36
      - STRIDED_SLICE-691c9e03ff5e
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
    - reason: TFLite's own divergence accumulator_wraps, signed_codes_read_as_bytes
      cases:
      - SUM-00723f2fdb90
      - SUM-01db937e3e56
    - reason: TFLite's own divergence quantized_sum_of_nothing
      cases:
      - SUM-576f48a8f6be
      - SUM-8f0ed2dd5dff
      - SUM-a2b7e3e0a8e1
  TRANSPOSE_CONV:
    wrong:
    - reason: TFLite's own divergence accumulator_wraps
      cases:
      - TRANSPOSE_CONV-13214364d5f2
      - TRANSPOSE_CONV-669a011a6372
      - TRANSPOSE_CONV-9ef2e27c6c68
    - reason: TFLite's own divergence infinity_clamped
      cases:
      - TRANSPOSE_CONV-1d0910279676
      - TRANSPOSE_CONV-4349a4ffbfd6
      - TRANSPOSE_CONV-c21d5cfd6e3a
  UNSORTED_SEGMENT_MAX:
    wrong:
    - reason: TFLite's own divergence finite_starting_value
      cases:
      - UNSORTED_SEGMENT_MAX-2ea546809d76
      - UNSORTED_SEGMENT_MAX-8c10b77f0d31
      - UNSORTED_SEGMENT_MAX-a682e035adef
      - UNSORTED_SEGMENT_MAX-f6701764f715
  UNSORTED_SEGMENT_MIN:
    wrong:
    - reason: TFLite's own divergence finite_starting_value
      cases:
      - UNSORTED_SEGMENT_MIN-a51a067fe11d
      - UNSORTED_SEGMENT_MIN-e040a9cca6f7
      - UNSORTED_SEGMENT_MIN-ed6b03895d89
