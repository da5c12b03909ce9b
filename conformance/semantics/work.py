"""What the reference spends on an op."""

from opgold.spec.case import Case
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope

ELEMENT_WORK = 10


def work_of(case: Case) -> int:
    """Multiply-adds, with each element that it reads or writes counted as ten."""
    spec = load_spec(case.op) if case.op in spec_files() else None
    elements = sum(tensor.size for tensor in (*case.inputs, *case.outputs) if tensor)
    return ELEMENT_WORK * elements + (int(Scope(spec, case).value(spec.work)) if spec and spec.work else 0)
