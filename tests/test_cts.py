"""The reference against Android's NNAPI CTS vectors, whose answers opgold had no hand in."""

import base64
import json
from pathlib import Path

import numpy as np
import pytest

from opgold.conformance import evaluate

VECTORS = Path(__file__).parents[2] / "shared" / "nnapi-cts" / "vectors.jsonl"
# Their float16 vectors are held too, through the nnapi dialect's types.
WITH_NNAPI_TYPES = {"TOPK_V2", "SPLIT", "GATHER", "HASHTABLE_LOOKUP"}
TOLERANCES = {"exact": (0, 0), "quant1": (0, 1), "float": (1e-4, 1e-4)}


def vectors():
    if not VECTORS.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason="the CTS vectors are not beside the checkout"))]
    return [
        pytest.param(vector, id=f"{vector['op']}-{vector['name']}")
        for vector in map(json.loads, VECTORS.read_text().splitlines())
        if vector["op"] in WITH_NNAPI_TYPES or vector.get("why_kind") not in ("nnapi_semantics", "unsupported_dtype")
    ]


def array(tensor):
    return np.array(tensor["data"], tensor["dtype"]).reshape(tensor["shape"])


@pytest.mark.parametrize("vector", vectors())
def test_reference_reproduces_the_vector(vector):
    outputs = evaluate(base64.b64decode(vector["model"]), [array(tensor) for tensor in vector["inputs"]])
    relative, absolute = TOLERANCES[vector["tolerance"]]
    for got, expected in zip(outputs, map(array, vector["outputs"]), strict=True):
        assert (got.dtype, got.shape) == (expected.dtype, expected.shape)
        np.testing.assert_allclose(got.astype(float), expected.astype(float), rtol=relative, atol=absolute)
