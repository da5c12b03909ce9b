# A weighted window that slides over an image. `kernel`, `stride`, `dilation` and `image` have an entry per axis.
use: [weighted]
factors:
  kernel: [[3, 3], [1, 1], [2, 2], [4, 4], [5, 5], [7, 7], [1, 3], [3, 1], [2, 5], [3, 2]]
  stride: [[1, 1], [2, 2], [1, 2], [2, 1], [3, 3]]
  # SAME pads both sides, only the end, or neither: the kernel, the stride and the image's parity decide.
  padding: [SAME, VALID]
  # An axis is a size, or one of these. `even` and `odd` have room for several windows. `one` and `two` are as many
  # pixels under SAME, and as many places for the window under VALID. `window` is as long as the window, and `short`
  # is shorter where the padding allows.
  image:
    even: {image: [even, even]}
    odd: {image: [odd, odd]}
    even by odd: {image: [even, odd]}
    odd by even: {image: [odd, even]}
    one row: {image: [one, odd]}
    one column: {image: [even, one]}
    two by two: {image: [two, two]}
    as the window: {image: [window, window]}
  batch:
    "1": {batches: [1]}
    "2": {batches: [2]}
    3 or more: {batches: [3, 3, 3, 4, 5]}
  channels_in:
    "1": {ins: [1]}
    "3": {ins: [3]}
    twos: {ins: [2, 6, 10, 18]}
    fours: {ins: [4, 4, 12, 20]}
    eights: {ins: [8, 8, 24]}
    sixteens: {ins: [16, 16, 32]}
    odd: {ins: [5, 7, 9, 13, 17, 19]}
  channels_out:
    "1": {outs: [1]}
    twos: {outs: [2, 6, 10]}
    fours: {outs: [4, 4, 12]}
    eights: {outs: [8, 8, 16]}
    odd: {outs: [3, 5, 7, 9, 11, 17]}
draw:
  batch: pick(batches)
  channels_in: pick(ins)
  channels_out: pick(outs)
  dilation: "[1] * len(kernel)"
  reaches: window_spans(kernel, dilation)
  least_extents: "[reach if padding == 'VALID' else 1 for reach in reaches]"
  roomy_extents: "[max(reach, 3) + between(step, 2 * step + 2) for reach, step in zip(reaches, stride)]"
  extents: >
    [{'even': roomy - roomy % 2, 'odd': roomy - 1 + roomy % 2, 'one': least, 'two': least + 1, 'window': reach,
    'short': max(least, reach - between(1, max(1, reach // 2)))}.get(kind, kind)
    for kind, roomy, least, reach in zip(image, roomy_extents, least_extents, reaches)]
  # For a suite that sets `places`, the output's size, and draws its image from them.
  image_for_places: >
    [(count - 1) * step + least + between(0, step - 1) for count, step, least in zip(places, stride, least_extents)]
attrs:
  stride_h: stride[-2]
  stride_w: stride[-1]
  stride_d: stride[0]
  dilation_h_factor: dilation[-2]
  dilation_w_factor: dilation[-1]
  dilation_d_factor: dilation[0]
