ops: [CONCATENATION]
extends: concatenation
use: [repeated]
factors:
  place: [...J, .J..]
draw:
  dims: small_map
  first_shape: dims
  stored: None
  # Along the joint each piece is resized by itself.
  changes_at: >
    {turn: {'inputs': [replaced(shape_at[turn], along, resized([length], [0] * (along in resized_axes), turn)[0])
                       for length in lengths]}
     for turn in turns}
suites:
  calls:
    why: Each piece's offset in the output, where its producer may write directly, follows the shapes of the others.
    strength: 1
    only: {story: [data, batch, height, channels, all]}
    cross: [[T, story, place]]
