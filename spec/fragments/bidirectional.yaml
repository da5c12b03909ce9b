takes:
  widths: The number of outputs of each direction.
  weighted_aux: Whether the auxiliary input has weights.
  errors: For each direction, the deviations of its output.
  all_weights: The operands of type W, or None.
  aux_input: The auxiliary input.
  input: The sequence.
version: (3 if asymmetric_quantize_inputs else 2) if hybrid else 1
types:
  - {T: [float32], W: [float32]}
  - {T: [float32], W: [int8]}
excluded:
  hybrid_uint8: With a float input, TFLite reads uint8 weights as int8, as its first converter wrote them.
  scales_per_channel: TFLite reads one scale for each matrix.

outputs:
  output:
    type: T
    count: 1 if merge_outputs else 2
    shape: input.shape[:2] + [sum(widths) if merge_outputs else widths[i]]
attrs:
  time_major: {default: false}
  merge_outputs: {default: false}
  # How TFLite quantizes the rows of a hybrid layer. The answer is the same, and the tolerance admits both ways.
  asymmetric_quantize_inputs: {default: false}

let:
  hybrid: W == 'int8'
  batches: input.shape[1 if time_major else 0]
  # An auxiliary input without weights takes the input's place in the backward direction.
  sequences: "[side_by_side(input, aux_input)] * 2 if weighted_aux else [input, aux_input or input]"
  # What quantizing has cost a state depends on the rows that it came from. What rounding has cost it hardly does.
  before: earlier['errors'] if earlier and hybrid else [None, None]
  deviations: "[merged(errors)] if merge_outputs else errors"
unchecked:
  weights_have_scales:
    holds: not hybrid or all(x.quant for x in all_weights if x)
    why: TFLite takes a missing scale for 0.
  aux_shape:
    holds: aux_input is None or aux_input.shape == input.shape[:2] + (aux_input if weighted_aux else input).shape[-1:]
    why: TFLite does not look at the shape of an auxiliary input without weights.
undefined:
  zero_point_not_read:
    kind: past_limit
    when: any(x.zero_point for x in all_weights if x)
    why: TFLite reads no zero point of the weights.
  empty:
    kind: unmodelled
    when: input.size == 0 or 0 in widths
    why: A recurrent layer without steps, batches, inputs or units is not modelled.

tolerance:
  why: >
    Each rounding's variance is carried through the steps, to first order. A float32 result may be 16 deviations off,
    which leaves room for correlated roundings and for approximate curves; a half-precision one, 4.
    A hybrid kernel may also quantize each row that meets a matrix to 8 bits, and gets 8 deviations of that noise.
  float: {terms: 16, magnitudes: "deviations[i][0]", quantizing: "deviations[i][1]"}
  half: {terms: 4}
ordinary:
  types: {W: [float32, qint8]}
