"""The ops of this family that share the arithmetic ops' broadcasting mistakes."""

from opgold.reference.logic.comparisons import RELATIONS

from ..binary.broadcasting import add_broadcasting_faults

for _name in RELATIONS:
    add_broadcasting_faults(_name, "logic", rescales=True)
for _name in ("LOGICAL_AND", "LOGICAL_OR", "BITWISE_XOR", "RIGHT_SHIFT", "MAXIMUM", "MINIMUM"):
    add_broadcasting_faults(_name, "logic")
