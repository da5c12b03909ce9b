"""What the reference spends on an op."""

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.scope import Scope

ELEMENT_WORK = 10


def work_of(case: Case) -> int:
    """Multiply-adds, with each element that it reads or writes counted as ten."""
    spec = load_spec(case.op)
    elements = sum(tensor.size for tensor in (*case.inputs, *case.outputs) if tensor)
    return ELEMENT_WORK * elements + (int(Scope(spec, case).value(spec.work)) if spec.work else 0)
