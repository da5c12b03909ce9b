# SIN and COS.
use: [each_element]

draw:
  # The tolerance grows with the angle, so far larger ones would ask nothing.
  reach: pick([7, 1, 40, 0.01, 3000], weights=[4, 2, 2, 1, 2]) if T == 'float32' else pick([7, 1, 20])
  on_quarter_turns: pattern == 'neighbours'
inputs:
  input:
    value: >
      near([turn * pi / 2 for turn in range(-8, 9)]) if on_quarter_turns and T == 'float32'
      else data(low=-reach, high=reach)

cover:
  small_angles: 0 < input.largest < 0.1
  both_signs_past_half_a_turn: least < -pi and greatest > pi
  many_turns: input.largest > 100
  near_a_quarter_turn: input.size < 300 and any(1 < abs(x) < 20 and abs((x + 0.1) % (pi / 2) - 0.1) < 1e-5 for x in input.values)
