"""The layouts that definitions give their operands are those of the stored cases."""

import pytest

from opgold.goldens.reader import GoldenSet
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import by_name


def named_extents(layout, shape):
    if "..." not in layout:
        return list(zip(layout, shape, strict=True))
    before, after = layout[: layout.index("...")], layout[layout.index("...") + 1 :]
    assert len(shape) >= len(before) + len(after)
    return [*zip(before, shape), *zip(after[::-1], shape[::-1])]


def layouts(spec):
    return {name: operand.layout for name, operand in (spec.inputs | spec.outputs).items() if operand.layout}


@pytest.mark.parametrize("op", [op for op in spec_files() if layouts(load_spec(op))])
def test_an_axis_has_one_extent_in_all_operands(op):
    spec = load_spec(op)
    for entry in [entry for entry in GoldenSet().entries(op) if not entry.invalid][::3]:
        case = entry.load().case()
        operands = by_name(spec.inputs, case.inputs) | by_name(spec.outputs, case.outputs)
        extents = {"one": 1}
        for name, layout in layouts(spec).items():
            if case.attrs.get(f"adj_{name}"):
                layout = [*layout[:-2], layout[-1], layout[-2]]
            for tensor in filter(None, operands[name]):
                for axis, extent in named_extents(layout, tensor.shape):
                    assert extents.setdefault(axis, extent) == extent, f"{entry.id}: {axis} of {name}"
