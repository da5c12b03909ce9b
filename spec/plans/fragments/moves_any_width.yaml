# A moving op whose kernel goes by element width, and so takes types that models seldom have. Each of those shares its
# code with a common type that is drawn at every rank, so two ranks are enough for it, and keep the goldens small.
use: [moves]
takes:
  any_rank: The rank to draw for a common type.

draw:
  rank: >
    pick([2, 4]) if T in ['bfloat16', 'float64', 'uint4', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128']
    else any_rank
