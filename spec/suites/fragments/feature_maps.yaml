# For ops without weights: the four types of real models, and classes of shapes that a suite may make factors of.
use: [calibrated]
factors:
  T:
    float32: {T: float32, U: float32, I: int32, M: int32, P: int32, S: int32}
    int8: {T: int8, U: int8, I: int32, M: int32, P: int32, S: int32}
    uint8: {T: uint8, U: uint8, I: int32, M: int32, P: int32, S: int32}
    int16: {T: int16, U: int16, I: int32, M: int32, P: int32, S: int32}
draw:
  source: pick(['linear', 'relu', 'relu6', 'symmetric'], [4, 2, 1, 1])
  calibration: pick(['tight', 'loose', 'clipped'], [2, 1, 1])
  grain: pick(['whole', 'fine'])
  batch: pick([1, 2, 3], [2, 1, 1])
  # Kernels take channels in vectors of 4, 8, 16 or more. A ragged count has whole vectors and a tail.
  channel_class: pick(['few', 'fours', 'eights', 'sixteens', 'ragged'])
  channels: >
    pick({'one': [1], 'few': [2, 3], 'fours': [4, 12, 20], 'eights': [8, 24, 40], 'sixteens': [16, 32, 48, 64],
          'ragged': [5, 6, 7, 9, 15, 17, 18, 19, 31, 33, 67]}[channel_class])
  # But for `modest`, each has more than 65,536 elements, which is work for several threads.
  wide_shape: >
    {'aligned': pick([[2, 32, 32, 48], [2, 16, 32, 80], [4, 16, 16, 128], [1, 64, 40, 32]]),
     'ragged': pick([[3, 19, 35, 37], [2, 33, 17, 67], [2, 37, 43, 21], [1, 23, 23, 131]]),
     'tall': [1, between(257, 270), 11, 24], 'long rows': [2, 7, between(257, 270), 19],
     'deep': [2, 5, 7, pick([1024, 1030, 1283])], 'many images': [between(17, 19), 9, 11, 40],
     'modest': [batch, between(5, 9), between(5, 11), channels]}[bulk]
