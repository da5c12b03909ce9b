# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.
format: 2
profile: standard
rounding: double
dialect: tflite
backend: litert
goldens: {kind: shipped}
runs:
- revision: 30
  selection: {}
known:
- reason: TFLite's own divergence infinity_clamped
  wrong:
  - ADD 36839cecbf87 dedec515f41f eba00995cc73
  - ADD_N 424daa1662a4
  - AVERAGE_POOL_2D 1be6300b8edc 72f7549ab964 c24ec3a5bc9d
  - CONV_2D 0a16ca92de73 17fe78024add 22aa90889a1e f7d293845e10
  - CONV_3D 1a894ffb9fc9 69888618ae41 95b188e9c069
  - CONV_3D_TRANSPOSE 38989155150c 39b541bf88fc 8bd47b612ea9 929eeb963282 d1d46e4283ea
  - DEPTHWISE_CONV_2D 4295cc4cdcf2 4a3891c723e1 98c1ff54735a a26582a04396 c502c4cad03e cba22b218006
  - DIV 7dd2a2f9e276 aca39f9e2792
  - FULLY_CONNECTED 425fca5a6a66 cf1eab60e3fc eef920b930b1
  - L2_POOL_2D 49b924f506f3 f0e54ccb888e fa6497146e02
  - MAX_POOL_2D 1ebd5481d158 783d76548e93 84a1aef888cd
  - MUL 2a5050068e5d 6a3df236b912 a8ee95da98cf
  - POW 157a6339a658 2ee673934a8c
  - SUB 0d8e1bc02392 7cf2251dcd4c 928e8b334e63
  - TRANSPOSE_CONV 1d0910279676 4349a4ffbfd6 c21d5cfd6e3a c6c9b8a4c80e d36b3de8f485
- reason: TFLite's own divergence result_wraps_at_16_bits
  wrong:
  - ADD d3f2b71d364a d79f20c96c13
  - MUL 8775ab63c03e b09ae8eafd20
- reason: TFLite's own divergence scales_of_another_batch
  wrong:
  - BATCH_MATMUL 01f5645f2ec7 68363b78d256 748012444205 b8793eafcf13 d7e8364619a5
- reason: TFLite's own divergence no_activation_writes_nothing
  wrong:
  - BIDIRECTIONAL_SEQUENCE_LSTM where tier=edge
  - LSTM UNIDIRECTIONAL_SEQUENCE_LSTM where fused_activation_function=none
- reason: TFLite's own divergence backward_input_only_time_major
  wrong:
  - BIDIRECTIONAL_SEQUENCE_RNN 2092eb6353f5 344a9c4349c9 60701270aa3b
- reason: TFLite's own divergence hybrid_sequence_repeated
  wrong:
  - BIDIRECTIONAL_SEQUENCE_RNN 2c8ba4ba480b b2f865ead105
- reason: TFLite's own divergence dim_past_32_bits
  wrong:
  - BROADCAST_ARGS 2b7f2b95d9f4 6cc21f986a61 de135312bf6c e64176ccf89d
- reason: TFLite's own divergence accumulator_wraps
  wrong:
  - CONV_2D 0509a6599628 30a5e4bb1561 450ad5105d94 69963f8d54ca c567a0f4e3f5
  - FULLY_CONNECTED 69a76150bb28 a0907f5e356a a13ae68ca1e0 ad66103c50f4
  - MEAN 9dba6043876a 9e9f262481b2
  - SUM 00723f2fdb90 01db937e3e56
  - TRANSPOSE_CONV 13214364d5f2 388c40ff4074 669a011a6372 6c081dedfec5 9ef2e27c6c68
- reason: TFLite's own divergence infinity_clamped, nan_clamped
  wrong:
  - CONV_3D 0b3608c692da d03c56bc3381
- reason: TFLite's own divergence nan_clamped
  wrong:
  - CONV_3D 6f1d3ed606dc f571fb941721
  - DEPTHWISE_CONV_2D 3a61c8984365 530ed3c11e3b
- reason: TFLite's own divergence small_quotient_shifted_too_far
  wrong:
  - DIV 3451c4330dda 73191a87e13b 91a2c9a4896b
- reason: TFLite's own divergence row_starts_within_a_byte
  wrong:
  - EMBEDDING_LOOKUP 01a956248638 3a38500210f6 a108ef4bcff2
- reason: TFLite's own divergence closer_than_a_256th
  wrong:
  - EQUAL 2d05783ceead c606ba015a92
  - GREATER 2d05783ceead c606ba015a92
  - GREATER_EQUAL 2d05783ceead c606ba015a92
  - LESS 2d05783ceead b5e1a3634c8e c606ba015a92
  - LESS_EQUAL 2d05783ceead 550dd2dc44d7 c606ba015a92
  - NOT_EQUAL 2d05783ceead c606ba015a92 e5413e94b3c9
- reason: TFLite's own divergence scale_of_one_or_more
  wrong:
  - EQUAL 32e48cb174b0 9c45648cc5c9
  - GREATER 15e7c021c0d4 257c7a8963c5 32e48cb174b0 9b6e0e29c654 9c45648cc5c9
  - LESS 15e7c021c0d4 1a1c7d982a64
  - LESS_EQUAL 32e48cb174b0 9c45648cc5c9
  - NOT_EQUAL 1cf1a92c9bfa 32e48cb174b0 9c45648cc5c9
  crash:
  - EQUAL 1972a9b69966 3ac431e7972a
  - GREATER 1972a9b69966 3ac431e7972a
  - GREATER_EQUAL 1972a9b69966 3ac431e7972a
  - LESS 1972a9b69966 3ac431e7972a
  - LESS_EQUAL 1972a9b69966 3ac431e7972a
  - NOT_EQUAL 1972a9b69966 3ac431e7972a
- reason: TFLite's own divergence accumulator_wraps_without_bias
  wrong:
  - FULLY_CONNECTED 43909e9aae67 750bf9ff7f41 985209cb6660 a1ab89d6218d d21f02503430
- reason: TFLite's own divergence odd_int4_slices
  wrong:
  - GATHER 00f73f4f8d60 077d774ce548 6db455293c94 7e3512133b37 9fd2afe292a0 ce6c75aa2f92 ddbdf99cc189
- reason: TFLite's own divergence int16_scales_ignored
  wrong:
  - GREATER 780b6f910df6 904f8b24949c c7d2318ea5b7 fb221be2fa8a
  - GREATER_EQUAL 744732c995fc 904f8b24949c fb221be2fa8a
  - LESS 904f8b24949c a5ae5cf937c8 fb221be2fa8a
  - LESS_EQUAL 904f8b24949c fb221be2fa8a
- reason: TFLite's own divergence first_table_segment
  wrong:
  - LOG 2104dde64fca 2b43782f34bb 55faf201afe7 664678d1740e
- reason: TFLite's own divergence projection_clipped_around_code_0
  wrong:
  - LSTM 125566d278aa a273ab428065
  - UNIDIRECTIONAL_SEQUENCE_LSTM 38654665c2df 8da6dbdd0932 a873e33aaa05 aca418ebde1d c80d70c7b1b8
- reason: TFLite's own divergence peepholes_counted_by_outputs
  wrong:
  - LSTM 270ba6b1de2f 680e5b208245
  - UNIDIRECTIONAL_SEQUENCE_LSTM 280d0b8660d7 383aff0c3f1a
- reason: TFLite's own divergence projection_clipped_around_code_0, peepholes_counted_by_outputs
  wrong:
  - LSTM ce7930c63147
- reason: TFLite's own divergence code_zero_off_diagonal
  wrong:
  - MATRIX_DIAG 049b2c9f95b1 40131d727496 bfe596cabaac f3645dd468e9
- reason: TFLite's own divergence left_shift_overflows
  wrong:
  - MUL a1c2cda8ad20 de7f0ae189f8
- reason: TFLite's own divergence negates_the_codes
  wrong:
  - NEG where empty=false quantized=true tier=edge
- reason: TFLite's own divergence flat_box_selected_again
  wrong:
  - NON_MAX_SUPPRESSION_V4 7c2ccc268505 efeb1fcf2fa7 fc3d65fc63b1 ff021574c901
  - NON_MAX_SUPPRESSION_V5 06e23ff03b53 178799a26d4a fd02150ee380
- reason: TFLite's own divergence plain_int16_not_written
  wrong:
  - NOT_EQUAL 160271e58a6a 22c3fd51dc6b 47d9a9b0b4a4 91c185e621be f8bf5a62412b
- reason: TFLite's own divergence index_past_32_bits
  wrong:
  - ONE_HOT 22ba204329e8 84b9e8435970 b4a9600fd0ac d3063c505e70
- reason: TFLite's own divergence negative_zero_fill
  wrong:
  - PADV2 6b51870442ba 6d2e3554e815 b5d0de47b1bd
- reason: TFLite's own divergence exponent_taken_for_whole
  wrong:
  - POW 11d1e8716984 2633b806bcc0
- reason: TFLite's own divergence float_overflows_int32
  wrong:
  - QUANTIZE 19a5abb0eeee 2865e009ce25 c7a647afafed
- reason: TFLite's own divergence product_overflows_int32
  wrong:
  - QUANTIZE a926971a7e14
- reason: TFLite's own divergence distance_overflows
  wrong:
  - RANGE 1c402ed03085 3d415f6efef8
- reason: TFLite's own divergence read_not_resized
  wrong:
  - READ_VARIABLE 8c11ffb08e77
- reason: TFLite's own divergence quantized_product_of_nothing
  wrong:
  - REDUCE_PROD 1701e8880057 54c0167ac07c a3efdd5dc633
- reason: TFLite's own divergence single_factor_is_copied
  wrong:
  - REDUCE_PROD 27c6b71daf36 43e77f2d27de d8c2afc147f8
- reason: TFLite's own divergence running_product_wraps
  wrong:
  - REDUCE_PROD 84892481b6ab ec89cf4551a2
- reason: TFLite's own divergence reads_past_the_edge
  wrong:
  - RESIZE_BILINEAR 310d1f9b96d6 caaff92caed2 f52c6f81c51c fe1c7e38aa60
- reason: TFLite's own divergence fixed_point_ratio
  wrong:
  - RESIZE_NEAREST_NEIGHBOR b4f5b8483341 bba7bc3683fd
- reason: TFLite's own divergence width_of_one
  wrong:
  - RFFT2D where tier=edge
- reason: TFLite's own divergence int16_first_segment
  wrong:
  - RSQRT 326ba4b80d23 763de2d8fcad f7be4d24ff66
- reason: TFLite's own divergence leading_space_takes_the_first_word
  wrong:
  - SKIP_GRAM 0b31809915b6 457d1ab85e94
- reason: TFLite's own divergence zero_point_by_memset
  wrong:
  - SPACE_TO_BATCH_ND 329a8db43ebb 84e5276cdcb7 a62aeebdce17 c81ce445dcb8 efbe4b4dc1fd
- reason: TFLite's own divergence left_operand_unless_beaten
  wrong:
  - STABLEHLO_MAXIMUM 12a2775ab47b 5247782c2a3d 750176cff32f
  - STABLEHLO_MINIMUM d59d4663c3da eca5d9ea0305
- reason: TFLite's own divergence empty_output_loses_its_shape
  wrong:
  - STABLEHLO_PAD 338a62e2a868 35436f28c910 d13bde9ca026
- reason: TFLite's own divergence window_compares_in_order
  wrong:
  - STABLEHLO_REDUCE_WINDOW 31e93da1ee3c bf25b4b14eee
- reason: TFLite's own divergence update_must_beat_the_element
  wrong:
  - STABLEHLO_SCATTER 7f6fecbb5a44
- reason: TFLite's own divergence ellipsis_of_no_axes
  wrong:
  - STRIDED_SLICE 7af3277ed5d5 90ea085b6795 9af133385bb2
- reason: TFLite's own divergence quantized_sum_of_nothing
  wrong:
  - SUM 576f48a8f6be 8f0ed2dd5dff a2b7e3e0a8e1
- reason: TFLite's own divergence eight_bit_state_read_as_16
  wrong:
  - SVDF 29b81e5ab694 cb500b671474
- reason: TFLite's own divergence overwrites_moved_variable
  wrong:
  - WHILE 3c27d96c05dd 4a2f37efe73d
- reason: TFLite's own divergence shifts_do_not_broadcast
  crash:
  - ADD 516f9cd0b13d 53b071e546e0 8c920309fb51
- reason: TFLite's own divergence null_zero_points_offset
  crash:
  - BIDIRECTIONAL_SEQUENCE_RNN 060666bda44b 2ffcb62082c4 a1794fae7468
- reason: TFLite's own divergence aborts_on_mismatch
  crash:
  - BROADCAST_ARGS where breaks=shapes_broadcast
- reason: TFLite's own divergence crashes_without_bias
  crash:
  - DEPTHWISE_CONV_2D where bias=none output.symmetric!=true tier=core
  - DEPTHWISE_CONV_2D where dtype=int8|uint8 bias=none tier=core
- reason: TFLite's own divergence int4_without_bias
  crash:
  - DEPTHWISE_CONV_2D where bias=none tier=edge
- reason: TFLite's own divergence empty_per_channel
  crash:
  - DEQUANTIZE 0970be7deb27 ed319efce6bb
  - QUANTIZE 85be1d32d1dd
- reason: TFLite's own divergence least_integer_by_minus_one
  crash:
  - FLOOR_MOD 71e68ce9213a d15112349306 d66a6dad6655
- reason: TFLite's own divergence empty_rows
  crash:
  - LOG_SOFTMAX 775499f6c248 a0f2abc867fe e24816592447
  - SOFTMAX 29b77aeeaa6c 6e0d8a537ec9
- reason: TFLite's own divergence no_batches
  crash:
  - REVERSE_SEQUENCE 07ad2822d034 7df2db458ff8 d9c7459a5819
  unsupported:
  - REVERSE_SEQUENCE b6c0b5e84dde
- reason: TFLite's own divergence empty_inner_block
  crash:
  - REVERSE_V2 2c6b68bfb69e 4ad5b2a2f99e 7e2c853ca885 d0c04f3294bd d57b4815dff5
- reason: TFLite's own divergence offset_read_too_early
  crash:
  - STRIDED_SLICE 2d400265c5fc 3024e3f2be36 691c9e03ff5e d770bb5ac07f
- reason: ''
  unsupported:
  - FAKE_QUANT where narrow_range=true
  - GATHER_ND 5d5f47f8dac1 5fffcd062c82 99b901fe6348 cfe21f663884
  - SVDF where state=int8
  - SVDF 61376a0bd5ca
- reason: TFLite's own divergence block_scales_ignored_in_small_layers
  unsupported:
  - FULLY_CONNECTED 3ba273336f27 3c45ea7a9faa 676047e07d3b a0eb48d38d5b e2de96b60ec9
- reason: TFLite's own divergence no_coordinates
  unsupported:
  - GATHER_ND 1a82fc30f12a 26e24b69b373 4aef667de567 84151476b666
