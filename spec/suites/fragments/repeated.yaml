# A layer that is loaded once and called several times. A turn is one later call: `same` keeps the shapes and brings
# other data, `up` and `down` resize, `turned` permutes the dims and so keeps the count of elements, and `first` is the
# first call again.
factors:
  story:
    data: {story: data, moving: []}
    batch: {story: batch, moving: [batch]}
    height: {story: height, moving: [height]}
    width: {story: width, moving: [width]}
    channels: {story: channels, moving: [channels]}
    all: {story: all, moving: [batch, height, width, channels]}
    turned: {story: turned, moving: [height, width]}
  # Growing first outruns what was allocated at the load. Shrinking first leaves old data behind the new.
  resizes:
    up first: {resizes: [up, down, first]}
    down first: {resizes: [down, up, first]}
    up and stay: {resizes: [up, up, down]}
draw:
  turns: "['same', 'first'] if story == 'data' else ['turned', 'same'] if story == 'turned' else resizes"
  axes_by_role: "{'batch': [0], 'height': [1], 'width': [2], 'channels': [3]}"
  resized_axes: "[at for role in moving for at in axes_by_role.get(role, [])]"
  least_shape: None
  shape_at: "{turn: resized(first_shape, resized_axes, turn, least_shape) for turn in turns}"
  first_shape: input.shape
  changes_at: "{turn: {'input': shape_at[turn]} for turn in turns}"
  later_calls: "[None if turn == 'first' else changes_at[turn] for turn in turns]"
  feeds_parameters: false
  batch: between(2, 3) if 'batch' in moving else pick([1, 1, 2])
  small_map: "[batch, between(3, 6), between(3, 7), pick([3, 4, 8, 9, 16, 19])]"
  # One calibration serves every call, so it leaves room.
  calibration: pick(['tight', 'loose'])
unless:
  - when: T in ['uint8', 'int16'] and story not in ['data', 'all']
    why: What a kernel keeps between calls seldom depends on the type, so the rarer types have two stories.
