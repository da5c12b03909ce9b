# An op with a generator of its own. Where both seeds are 0, TFLite picks others by chance.
options: RandomOptions
alone: a backend may draw other numbers
attrs:
  seed: {default: 0}
  seed2: {default: 0}
undefined:
  seed_past_32_bits:
    kind: past_limit
    when: not -2**31 <= min(seed, seed2) <= max(seed, seed2) < 2**31
    why: A model has 64 bits for a seed, and TFLite keeps 32. TensorFlow's Python API writes no more.
