inputs:
  y: {shape: "shape(between(0, 6))", constant: either}
  x: {shape: y.shape, constant: either}

rules:
  shapes_match:
    breaks: [{when: "y.rank > 1 and y.shape[-1] > 1", x.shape: "[y.shape[-1] + 1]"}]

let:
  met: first_pairs(y, x)
cover:
  second_quadrant: any(b < 0 < a for a, b in met)
  third_quadrant: any(a < 0 and b < 0 for a, b in met)
  on_the_y_axis: any(b == 0 != a for a, b in met)
  on_the_negative_x_axis: any(a == 0 > b for a, b in met)
  origin: (0, 0) in met
  steep: any(abs(a) > 1e4 * abs(b) > 0 for a, b in met)
