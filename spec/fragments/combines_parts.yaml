# An op that combines groups of elements by a function that an option names.
takes:
  input: The operand whose type and quantization the output has.
  output: The result.
  function: ADD, MUL, MAXIMUM, MINIMUM, ALL, ANY or REPLACE.
  parts: The elements behind each output.
  depth: The most elements in a part.

let:
  computes: function in ['ADD', 'MUL']
  selects: function in ['MAXIMUM', 'MINIMUM']
undefined:
  function_of_another_type:
    kind: unmodelled
    when: computes if input.type == 'bool' else function in ['ALL', 'ANY']
    why: TFLite adds the bytes of booleans, and takes ALL and ANY of numbers as truths where StableHLO takes their bits.
  arithmetic_on_codes:
    kind: unmodelled
    when: computes and input.quant
    why: TFLite computes on the codes, whatever their scale and zero point.
  sum_overflows:
    kind: ambiguous
    when: function == 'ADD' and sum_can_overflow(parts, input)
    why: Whether a partial sum overflows depends on the order of addition, and an integer may wrap or saturate.
  product_overflows:
    kind: ambiguous
    when: function == 'MUL' and product_can_overflow(parts, input)
    why: Whether a partial product overflows or underflows depends on the order, and an integer may wrap or saturate.

ordinary:
  types: {T: any}

tolerance:
  why: One rounding per term or factor, in any order. The other functions round nothing.
  float:
    terms: depth if function == 'ADD' else 0
    ulps: depth if function == 'MUL' else 0
    magnitudes: product_strain(parts, output.shape) if function == 'MUL' else None
    factors: [input]
