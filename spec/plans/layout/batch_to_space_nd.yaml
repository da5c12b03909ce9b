use: [batch_blocks]

inputs:
  input: {shape: "[grid[0] * prod(block)] + grid[1:]"}
  crops: {value: trims, constant: either}

rules:
  a_pair_for_each_spatial_axis:
    breaks: [{crops.shape: [spatial + 1, 2]}, {crops.shape: [spatial, 3]}]
  whole_blocks:
    breaks:
      - input.shape: replaced(input.shape, 0, input.shape[0] + 1)
      - input.shape: replaced(input.shape, 0, input.shape[0] + sides[0])
  crop_not_negative:
    breaks: [{crops.value: "replaced(crops.values, 0, -1)"}, {crops.value: "replaced(crops.values, -1, -1)"}]

let:
  margins: crops
