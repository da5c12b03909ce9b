# `repeated` for an op that has no suite of layers. What a kernel keeps does not depend on the type, so it has one.
use: [feature_maps, repeated]
factors:
  T: [float32]
  story:
    data: {story: data, moving: []}
    all: {story: all, moving: [batch, height, width, channels]}
draw:
  U: "'int32'"
  I: "'int32'"
  K: "'int32'"
  S: "'int32'"
  resizes: pick([['up', 'down'], ['down', 'up']])
  source: "'linear'"
  grain: "'whole'"
  rows: between(4, 6)
  columns: pick([3, 4, 9])
  axes_by_role: "{'batch': [0], 'height': [1]}"
