# For `repeated` on top of `convolving`: the paths that keep different things, at small sizes.
factors:
  kernel: [[3, 3], [1, 1], [1, 3]]
  stride: [[1, 1], [2, 2]]
draw:
  activation: pick(['NONE', 'RELU', 'RELU6'])
  source: pick(['relu', 'linear', 'relu6'])
  grain: pick(['whole', 'fine'])
  image: "[pick(['even', 'odd']) for _ in kernel]"
  channels_in: pick([3, 4, 8, 9, 16])
  channels_out: pick([4, 7, 8, 17])
  axes_by_role: "{'batch': [0], 'height': [1], 'width': [2]}"
  least_shape: "[1] + least_extents + [1]"
unless:
  - when: W == 'int4' and story not in ['data', 'all']
    why: Weights are unpacked alike whichever axis is resized.
