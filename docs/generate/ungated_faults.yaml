# For docs/runtimes.md. tests/test_runtimes.py holds each case to its verdict, and to a part of its detail.
- runtime: onert 0.1.0
  case: DEPTHWISE_CONV_2D-17b5e522d5f0
  fault: int8 DEPTHWISE_CONV_2D never returns with more than 2,048 channels.
  verdict: timeout
- runtime: onert 0.1.0
  case: DEPTHWISE_CONV_2D-f95c0a5523a4
  fault: A hybrid CONV_2D or DEPTHWISE_CONV_2D over a batch of more than one can damage the heap.
  verdict: crash
- runtime: onert 0.1.0
  case: MEAN-5531e15bcf91
  fault: A reduction whose axis is not constant is SIGSEGV, through onert's own Python API too.
  verdict: crash
  detail: SIGSEGV
- runtime: openvino 2026.5
  case: GATHER-6d5b8eef8c73
  fault: GATHER with an empty output is SIGFPE.
  verdict: crash
  detail: SIGFPE
- runtime: openvino 2026.5
  case: GRAPH-13e96bc7f307
  fault: PAD into a SAME CONV_2D at stride 2 gives too small an output where a dim is dynamic. Either op alone is right.
  verdict: wrong
- runtime: openvino 2026.5
  case: GRAPH-e86e50ff8be3
  fault: After a pool, TILE repeats the rows where it should repeat the channels.
  verdict: wrong
  detail: has the shape [1, 6, 5, 5]
- runtime: openvino 2026.5
  case: GRAPH-1ba9018ca26a
  fault: After a pool, LOG_SOFTMAX normalizes along another axis than the last.
  verdict: wrong
  detail: is -0.693
- runtime: tflite-runtime 2.14
  case: HASHTABLE_LOOKUP-fc0b264d3cab
  fault: 'HASHTABLE_LOOKUP: Keys are compared by subtraction, so 2e9 is missed in [-2e9, -1e9, 2e9].'
  verdict: wrong
  detail: is 0.0, expected 9.0
- runtime: tflite-runtime 2.14
  case: TOPK_V2-7665100108a0
  fault: 'TOPK_V2: k = 0 of [1, 2] corrupts the heap and aborts.'
  verdict: crash
- runtime: tflite-runtime 2.14
  case: SPLIT_V-7da375cead25
  fault: 'SPLIT_V: The sum of the sizes is not checked, so 4 elements split into [1, 2].'
  verdict: accepted
- runtime: litert-gpu 2.4.1
  case: TOPK_V2-8c9be72a2b4a
  fault: 'TOPK_V2: A row''s tail past a multiple of 4 is ignored, so the top two of [1, 2, 3, 4, 5] are [4, 3].'
  verdict: wrong
  detail: is 4.0, expected 5.0
- runtime: litert-gpu 2.4.1
  case: TOPK_V2-6684472d1688
  fault: 'TOPK_V2: A row shorter than 4, such as [1, 3, 2], is SIGFPE.'
  verdict: crash
  detail: SIGFPE
- runtime: litert-gpu 2.4.1
  case: SPLIT_V-7146febe2025
  fault: 'SPLIT_V: With an empty part, as in [[1, 2, 3, 4]] into [1, 3, 0], no output is written.'
  verdict: wrong
- runtime: litert-gpu 2.4.1
  case: GATHER-e6182759e357
  fault: 'GATHER: batch_dims is ignored, so [1, 0] of [[1, 2], [3, 4]] on axis 1 gives 4 for 3.'
  verdict: wrong
  detail: is 4.0, expected 3.0
- runtime: litert-gpu 2.4.1
  case: GATHER-6d5b8eef8c73
  fault: 'GATHER: Empty indices kill the process.'
  verdict: crash
- runtime: litert-gpu 2.4.1
  case: GATHER-3dfb032d78e5
  fault: 'GATHER: An index past the end is accepted.'
  verdict: accepted
