takes:
  widths: The number of outputs of each direction.
  weighted_aux: Whether the auxiliary input has weights.
  errors: For each direction, the deviations of its output.
  aux_input: The auxiliary input.
  input: The sequence.
types:
  - {T: [float32]}
excluded:
  hybrid: Float data with 8-bit weights is not modelled yet. It needs a bound on quantizing the state at every step.

outputs:
  output:
    type: T
    count: 1 if merge_outputs else 2
    shape: input.shape[:2] + [sum(widths) if merge_outputs else widths[i]]
attrs:
  time_major: {default: false}
  merge_outputs: {default: false}
  # It has a meaning for hybrid layers only.
  asymmetric_quantize_inputs: {default: false}

let:
  batches: input.shape[1 if time_major else 0]
  # An auxiliary input without weights takes the input's place in the backward direction.
  sequences: "[side_by_side(input, aux_input)] * 2 if weighted_aux else [input, aux_input or input]"
unchecked:
  aux_shape:
    holds: aux_input is None or aux_input.shape == input.shape[:2] + (aux_input if weighted_aux else input).shape[-1:]
    why: TFLite does not look at the shape of an auxiliary input without weights.
undefined:
  empty:
    kind: unmodelled
    when: input.size == 0 or 0 in widths
    why: A recurrent layer without steps, batches, inputs or units is not modelled.

tolerance:
  why: >
    Each rounding's variance is carried through the steps, to first order. A float32 result may be 16 deviations off,
    which leaves room for correlated roundings and for approximate curves; a half-precision one, 4.
  float: {terms: 16, magnitudes: "merged(errors) if merge_outputs else errors[i]"}
  half: {terms: 4}
