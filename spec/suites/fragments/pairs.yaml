# Two operands that are broadcast. A suite gives `holders`: for each axis, which operands have more than 1 along it.
use: [feature_maps]
draw:
  dims: ([between(2, 3)] + sample(range(2, 7), 3))[:len(holders) - 1] + [channels]
  x_full: "[dim if holder in ['both', 'x'] else 1 for dim, holder in zip(dims, holders)]"
  y_full: "[dim if holder in ['both', 'y'] else 1 for dim, holder in zip(dims, holders)]"
  # The operand that goes without its leading dims of 1.
  shorter: pick(['neither', 'x', 'y', 'both'])
  x_shape: "[dim for at, dim in enumerate(x_full) if shorter not in ['x', 'both'] or prod(x_full[:at + 1]) > 1]"
  y_shape: "[dim for at, dim in enumerate(y_full) if shorter not in ['y', 'both'] or prod(y_full[:at + 1]) > 1]"
  stored: pick(['neither', 'x', 'y'], [2, 1, 1])
