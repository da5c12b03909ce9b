# A model's inputs and outputs, where they are not one fresh tensor each that some node reads or makes.
unread_part:
  why: A part that nothing reads gets no memory, and must still be stepped over.
  factors: {unread: [0, -1]}
  nodes:
    s: {step: halves uneven unpack, reads: x}
    y: {step: clamp/RELU6 with_constant/ADD, reads: "part(s, -1 - unread)"}
  unused: ["part(s, unread)"]
  cross: [[s], [unread]]

unread_node:
  why: A node whose result nothing reads is removed, and must not take its operand along.
  types: [float32]
  nodes:
    a: {step: plain, reads: x}
    dead: {step: clamp with_constant/MUL new_shape, reads: a}
    y: {step: clamp with_constant/ADD, reads: a}
  unused: [dead]

unread_input:
  why: A backend that drops it must still bind the others by their places in the model.
  let: {spare: fed(shape(4)), x: "fed(spare.shape, like=spare)"}
  nodes:
    a: {step: plain, reads: x}
    y: {step: clamp with_constant/ADD, reads: a}
  unused: [spare]

output_without_a_node_of_its_own:
  why: An output that is also an input, a constant or another output has no node that writes it.
  factors: {also: [input, constant, output]}
  let: {k: "constant(x.shape[-1:], span=2)"}
  nodes:
    a: {step: with_constant/ADD with_constant/MUL, reads: x, set: {partner: k}}
    y: {step: clamp with_constant/SUB, reads: a}
  outputs: "[y, {'input': x, 'constant': k, 'output': y}[also]]"
  cross: [[also]]

unsigned_ends:
  why: An int8 model with uint8 inputs and outputs, whose conversions a backend merges into its first and last node.
  types: [int8]
  let: {x: "fed(shape(4), type='uint8')"}
  nodes:
    q: {step: signed, reads: x}
    a: {step: conv with_constant/ADD new_shape, reads: q}
    y: {step: unsigned, reads: a}
  cross: [[a]]
