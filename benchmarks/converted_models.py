"""Whether `check --model` tests every layer of what the converters write, and passes it on LiteRT.

Usage:
    python benchmarks/converted_models.py make FOLDER      # needs tensorflow, tf-keras and ai-edge-quantizer
    python benchmarks/converted_models.py check MODEL...   # needs opgold and LiteRT

ai-edge-quantizer pins a LiteRT of its own, so `make` wants another environment. The weights are random.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

BACKENDS = ["litert", "litert-xnnpack"]
VOCABULARY, TOKENS, WIDTH = 512, 16, 64


def mobilenet(keras):
    model = keras.applications.MobileNetV2(weights=None)
    # With the statistics that it starts with, every activation would fade to nothing.
    for layer in model.layers:
        layer.momentum = 0.0
    model(keras.random.uniform((2, 224, 224, 3), -1, 1), training=True)
    return model


def transformer(keras):
    layers, tokens = keras.layers, keras.Input((TOKENS,), batch_size=1, dtype="int32")
    x = layers.Embedding(VOCABULARY, WIDTH)(tokens) + keras.random.normal((1, TOKENS, WIDTH), stddev=0.05)
    for _ in range(2):
        x = layers.LayerNormalization()(x + layers.MultiHeadAttention(4, WIDTH // 4)(x, x, use_causal_mask=True))
        x = layers.LayerNormalization()(x + layers.Dense(WIDTH)(layers.Dense(4 * WIDTH, "gelu")(x)))
    return keras.Model(tokens, layers.Dense(VOCABULARY, "softmax")(x))


def lstm(keras):
    layers, frames = keras.layers, keras.Input((20, 40), batch_size=1)
    x = layers.Bidirectional(layers.LSTM(48, return_sequences=True))(frames)
    return keras.Model(frames, layers.Dense(24, "softmax")(layers.LSTM(64)(x)))


def make(folder: Path) -> None:
    import keras
    import tensorflow as tf
    import tf_keras
    from ai_edge_quantizer import quantizer, recipe

    def convert(name, model, optimizations=(tf.lite.Optimize.DEFAULT,)):
        converter = tf.lite.TFLiteConverter.from_keras_model(model)
        converter.optimizations = list(optimizations)
        path = folder / f"{name}.tflite"
        path.write_bytes(converter.convert())
        return path

    folder.mkdir(parents=True, exist_ok=True)
    keras.utils.set_random_seed(0)
    convert("transformer", transformer(keras))
    in_floats = convert("transformer_float", transformer(keras), ())
    blockwise = quantizer.Quantizer(str(in_floats), recipe.dynamic_wi4b32_afp32()).quantize()
    (folder / "transformer_blockwise_int4.tflite").write_bytes(blockwise.quantized_model)
    # Keras 3's layer becomes a WHILE loop, and Keras 2's the fused op.
    convert("lstm_loop", lstm(keras))
    convert("lstm_fused", lstm(tf_keras))
    convert("mobilenet_v2", mobilenet(keras))


def is_clean(model: Path, backend: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "report.json"
        command = ["opgold", "check", "--model", model, "--backend", backend, "--jobs", "1", "--json", path]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)
        if not path.exists():
            print(f"{model.name}, {backend}: {ran.stderr.strip()}")
            return False
        report = json.loads(path.read_text())
    verdicts = Counter(result["verdict"] for result in report["results"])
    print(f"{model.name}, {backend}: {dict(verdicts)}, {len(report['untested'])} untested", flush=True)
    for entry in report["untested"]:
        print("   ", *entry.values())
    if ran.returncode:
        print(ran.stdout)
    return not (ran.returncode or report["untested"])


if __name__ == "__main__":
    paths = [*map(Path, sys.argv[2:])]
    if sys.argv[1:2] == ["make"] and len(paths) == 1:
        make(*paths)
    elif sys.argv[1:2] == ["check"] and paths:
        sys.exit(not min(is_clean(path, backend) for path in paths for backend in BACKENDS))
    else:
        sys.exit(__doc__)
