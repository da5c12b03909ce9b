"""docs/requantization.md is enough to write a kernel from: its code and its figures agree with the reference."""

import math
import random
import re
from pathlib import Path

import numpy
import pytest

from opgold.reference.fixed_point import multiplier_of, requantize, requantize_wide, rounding
from opgold.reference.neural.convolution import conv_2d
from opgold.reference.numbers import f32
from opgold.reference.tensor import Quant, Tensor

PAGE = (Path(__file__).parents[1] / "docs" / "requantization.md").read_text(encoding="utf-8")
SCHEMES = ["double", "single", "float", "truncate"]


@pytest.fixture(scope="module")
def page():
    names = {"math": math, "numpy": numpy}
    for block in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(block, names)
    return names


def by_every_scheme(accumulator, real):
    results = []
    for scheme in SCHEMES:
        with rounding(scheme):
            results.append(requantize(accumulator, multiplier_of(real)))
    return results


def test_the_code_on_the_page_is_the_reference(page):
    draw = random.Random(0)
    for _ in range(2000):
        real = draw.choice([f32(2 ** draw.uniform(-20, 4)), 2.0 ** draw.randint(-6, 2)])
        accumulator = draw.randint(-(2**24), 2**24) >> draw.randint(0, 20)
        parts = page["split"](real)
        assert parts == multiplier_of(real)
        assert by_every_scheme(accumulator, real) == [
            page["double"](accumulator, *parts),
            page["single"](accumulator, *parts),
            page["in_float"](accumulator, real),
            page["truncating"](accumulator, *parts),
        ]
        assert page["wide"](accumulator << 12, *parts) == requantize_wide(accumulator << 12, multiplier_of(real))


def test_the_table_that_tells_the_schemes_apart():
    rows = re.findall(r"^\| (-?\d+) \| \S+ \| (-?\d+) \| (-?\d+) \| (-?\d+) \| (-?\d+) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 5
    for accumulator, *results in rows:
        assert by_every_scheme(int(accumulator), 0.25) == list(map(int, results))


@pytest.mark.parametrize(("scheme", "code"), [("double", 30), ("single", 29)])
def test_the_worked_example(scheme, code):
    def int8(values, scale, zero_point):
        return Tensor("int8", (1, 1, 1, len(values)), values, Quant((f32(scale),), (zero_point,)))

    assert "mantissa {}, shift {}".format(*multiplier_of(f32(0.01))).replace("-", "−") in PAGE
    with rounding(scheme):
        result = conv_2d(
            int8([20, -50], 0.05, -3),
            int8([100, -30], 0.01, 0),
            Tensor("int32", (1,), [240]),
            out=int8([], 0.05, -10),
            padding="VALID",
            stride_h=1,
            stride_w=1,
            fused_activation_function="RELU6",
        )
    assert result.values == [code]
