# MATRIX_DIAG and MATRIX_SET_DIAG.
moves: true
types:
  - T: [float32, uint8, int8, int16, int32, uint32, int64]
excluded:
  float16: &as_float32 The kernel checks no type. It takes any that it does not know for float32, whatever its width.
  bfloat16: *as_float32
  float64: *as_float32
  int2: *as_float32
  int4: *as_float32
  uint4: *as_float32
  uint16: *as_float32
  uint64: *as_float32
  bool: *as_float32
  complex64: *as_float32
  complex128: *as_float32
  string: *as_float32
