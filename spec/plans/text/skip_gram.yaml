brief: The op has one type and one operand. Long sentences are in its suite.
patterns: [distinct]
calls: pick([1, 3], weights=[9, 1])

draw:
  length: dim(high=7)
  odd: pick([0, 0.15, 0.5]) if length < 30 else 0.02
attrs:
  ngram_size: {draw: "pick([2, 1, 3, 4]) if length < 30 else between(1, 2)"}
  max_skip_size: {draw: "pick([0, 1, 2, 1000], weights=[3, 2, 2, 1]) if length < 10 else 0"}
inputs:
  # A later call has more words, then fewer, so the output is sized anew.
  sentence: {shape: [1], value: "[sentence_of(length + [0, 2, -1][i] * (length > 0), odd)]"}

cover:
  fewer_words_than_a_gram: len(words) < ngram_size
  skips_twice_in_a_gram: ngram_size > 2 and max_skip_size > 0 and len(words) > ngram_size + 1
  several_calls: calls > 1 and grams.size > 0
