"""A case's structure in words. Coverage counts pairs of them, and diagnosis speaks in them."""

from .case import Case
from .schema import Spec
from .scope import by_name


def features(spec: Spec, case: Case) -> list[str]:
    """The case's types, options, rank and operand forms, each in words."""
    inputs, outputs = by_name(spec.inputs, case.inputs), by_name(spec.outputs, case.outputs)
    found, typed = [], set()
    for name, group in (inputs | outputs).items():
        tensor, variable = next(filter(None, group), None), (spec.inputs | spec.outputs)[name].type
        if tensor and variable in spec.types[0] and variable not in typed:
            typed.add(variable)
            found.append(f"{name} of type {tensor.kind}")
    for name, operand in spec.inputs.items():
        tensor = next(filter(None, inputs[name]), None)
        if not tensor:
            found.append(f"no {name}")
        elif operand.constant in ("either", "mostly"):
            found.append(f"{'constant' if tensor.constant else 'runtime'} {name}")
        elif operand.present:
            found.append(f"{name} given")
        if tensor and name == spec.data_name:
            found.append(f"{name} of rank {len(tensor.shape)}")
    for name, attr in spec.attrs_in(case.dialect).items():
        value = case.attrs[name]
        if attr.default is None:
            continue
        if isinstance(value, bool | str) or value == attr.default:
            found.append(f"{name} = {value}")
        elif isinstance(value, list):
            found.append(f"{name} given")
        else:
            found.append(f"{name} {'>' if value > attr.default else '<'} {attr.default}")
    return found
