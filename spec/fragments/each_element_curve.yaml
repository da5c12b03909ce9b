# A function that is not linear, so that integers mean nothing to it without their scales.
use: [each_element_quantized]

unchecked:
  integers_are_quantized:
    holds: input.is_float or coded
    why: Without a scale the result has no integer form, and not every kernel of TFLite's checks for one.
