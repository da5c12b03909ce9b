use: [measures_shape]

attrs:
  out_type: {draw: upper(I)}

cover:
  dim_past_255: max(input.shape + [0]) > 255
