"""LSH_PROJECTION's hash against TensorFlow's, on every path that its length takes."""

import numpy as np
import tensorflow as tf

from opgold.reference.text.fingerprint import fingerprint


def test_it_is_farmhash_at_every_length():
    rng = np.random.default_rng(0)
    for length in range(4, 260):
        data = rng.integers(0, 256, (1, length), np.uint8)
        assert fingerprint(data.tobytes()).to_bytes(8, "little") == tf.fingerprint(data).numpy().tobytes(), length
