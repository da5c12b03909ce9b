# An op that adds up groups of elements.
takes:
  drawn_depth: The most elements in a part, known before the values are drawn.

inputs:
  input: {value: addends(drawn_depth)}
