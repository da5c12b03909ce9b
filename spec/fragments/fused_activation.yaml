attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
