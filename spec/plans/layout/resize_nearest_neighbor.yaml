use: [moves]

draw:
  channels: dim(1, 3)
  # Height and width take turns at being the axis that sweeps stretch.
  turn: pick([1, -1])
  old: "[dim(1, 7, empty=False), between(1, 3)][::turn]"
  factor: pick([None, 2, 3, 1], weights=[12, 3, 1, 1]) if max(old) < 20 and channels < 20 else None
  new: >
    [extent * factor for extent in old] if factor
    else [dim(1, 9, empty=False), between(1, 4 if channels < 200 else 2)][::turn]
attrs:
  align_corners: {draw: chance(0.35)}
  half_pixel_centers: {draw: chance(0.2 if align_corners else 0.45)}
inputs:
  input:
    shape: "[1 if channels > 200 else pick([1, 2])] + ([1, 2] if channels > 200 else old) + [channels]"
    quant: quantization(optional=True)
  size: {value: new, constant: either}

rules:
  input_is_nhwc:
    breaks: [{input.shape: "input.shape[1:]"}, {input.shape: "input.shape + [1]"}]
  size_is_height_and_width:
    breaks: [{size.shape: [1]}, {size.shape: [3]}]

let:
  plain: not align_corners and not half_pixel_centers
  enlarges_unevenly: any(b > a > 1 and b % a for a, b in lengths)
  shrinks_unevenly: any(a > b > 1 and a % b for a, b in lengths)
edge:
  # TensorFlow refuses the pair, so no converter writes it, but TFLite's kernel gives it a meaning.
  both_options: align_corners and half_pixel_centers
cover:
  same_size: input.shape[1:3] == size.values and prod(size.values) > 1
  doubled: all(b == 2 * a > 2 for a, b in lengths)
  enlarged_unevenly: plain and enlarges_unevenly
  shrunk_unevenly: plain and shrinks_unevenly
  aligned_and_enlarged: align_corners and not half_pixel_centers and enlarges_unevenly
  aligned_and_shrunk: align_corners and not half_pixel_centers and shrinks_unevenly
  aligned_to_one_pixel: align_corners and any(a > b == 1 for a, b in lengths)
  aligned_on_a_half: >
    align_corners and not half_pixel_centers and any(a % 2 == 0 and b % 2 == 1 and b > 1 for a, b in lengths)
  half_pixel_and_enlarged: half_pixel_centers and not align_corners and enlarges_unevenly
  half_pixel_and_shrunk: half_pixel_centers and not align_corners and shrinks_unevenly
  one_axis_grows_and_one_shrinks: any(a < b for a, b in lengths) and any(a > b for a, b in lengths)
  from_one_pixel: any(b > a == 1 for a, b in lengths)
  batched_with_channels: input.shape[0] > 1 and input.shape[3] > 1
aims:
  long_8_bit_axis:
    {T: uint8, align_corners: false, half_pixel_centers: false, channels: 1, old: [1, "pick([33, 65, 129])"],
     new: [1, 640], pattern: distinct}
  long_float_axis: {T: float32, channels: 1, old: [67, 1], new: ["between(90, 110)", 1], pattern: distinct}
