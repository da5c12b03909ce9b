# An op that never looks at its elements, so that TFLite takes every type.
types:
  - T: [float32, float16, bfloat16, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool,
        complex64, complex128, string]
excluded:
  int2: &unfed The interpreter's Python binding cannot feed this type, and a converter folds the op on a constant.
  uint4: *unfed
