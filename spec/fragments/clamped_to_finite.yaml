# A float kernel that applies its fused activation as a clamp, even when that is NONE.
undefined:
  nan_through_activation:
    when: fused_activation_function != 'NONE' and output.has_nan
    why: A clamp built from min and max instructions may keep a NaN or give either bound.
