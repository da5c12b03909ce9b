"""Whether a backend goes wrong in just the way that TFLite does."""

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.reference.registry import import_modules
from opgold.spec.loader import load_spec, spec_files

from ..judging.compare import compare
from ..judging.outcome import Outcome
from .catalogue import behaviour, possible_faults
from .fault import TFLITE_FAULTS

_VERDICTS = {"crash": "crash", "refusal": "unsupported"}


def same_as_tflite(golden: Golden, outcome: Outcome) -> tuple[str, ...]:
    """The golden's divergences that account for this outcome."""
    if outcome.verdict == "pass" or not golden.divergences or golden.op not in spec_files():
        return ()
    declared = load_spec(golden.op).divergences
    return tuple(
        name
        for name in golden.divergences
        if name in declared and any(_does(way, golden, outcome) for way in declared[name].instead)
    )


def _does(way: str, golden: Golden, outcome: Outcome) -> bool:
    if way in _VERDICTS:
        return outcome.verdict == _VERDICTS[way]
    import_modules(f"{__package__}.tflite")
    faults = {fault.name: fault for fault in (*possible_faults(load_spec(golden.op)), *TFLITE_FAULTS[golden.op])}
    outputs = behaviour(faults[way], golden.case(), list(golden.outputs))
    if not (outputs and outcome.outputs):
        return False
    return compare(replace(golden, outputs=tuple(outputs)), [tensor.view() for tensor in outcome.outputs]) is None
