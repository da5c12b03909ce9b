# An op that only moves its data operand's elements. Values need to be told apart and to fill their type.
patterns: [distinct, extremes, wide, specials]
