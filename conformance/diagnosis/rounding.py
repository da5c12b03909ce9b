"""Says how a backend requantizes, from the bits of its quantized outputs."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.loader import load_spec, spec_files

from ..faults.catalogue import behaviour, possible_faults
from ..judging.outcome import Outcome
from ..semantics import micro

DOUBLE = "TFLite's default rounding"
SINGLE = "single rounding"
MICRO = "TFLite Micro's rounding (check it with --rounding micro)"
SCHEMES = {
    "rounding_single": SINGLE,
    "rounding_float": "float requantization",
    "rounding_in_reals": "float arithmetic on dequantized inputs",
    "rounding_by_shift": "truncation by a right shift",
    "rounding_down": "truncation downwards",
    "rounding_towards_zero": "truncation towards zero",
}
SAMPLE = 40
MIN_AGREEMENT = 0.9


def rounding_notes(entries: Sequence[Entry], outcomes: Mapping[str, Outcome], rounding: str = "double") -> list[str]:
    places: dict[str, list[str]] = {}
    for op, own in groupby(entries, lambda entry: entry.op):
        tolerance = load_spec(op).tolerance if op in spec_files() else None
        if not (tolerance and tolerance.quantized) or (rounding == "micro" and op in micro.OPS):
            continue
        answered = [e for e in own if e.tier == "core" and not e.recipe and outcomes[e.id].verdict in ("pass", "wrong")]
        schemes = {
            dtype: scheme
            for dtype in ("int8", "uint8", "int16")
            if (scheme := _scheme(op, [entry.load() for entry in answered if entry.dtype == dtype], outcomes, rounding))
        }
        for scheme in dict.fromkeys(schemes.values()):
            dtypes = [dtype for dtype in schemes if schemes[dtype] == scheme]
            places.setdefault(scheme, []).append(op if len(dtypes) == len(schemes) else f"{op} ({', '.join(dtypes)})")
    advice = {DOUBLE: " Check it without --rounding single."} if rounding == "single" else {}
    return [f"Rounding: {scheme} in {', '.join(ops)}.{advice.get(scheme, '')}" for scheme, ops in places.items()]


def _scheme(op: str, goldens: Sequence[Golden], outcomes: Mapping[str, Outcome], rounding: str) -> str | None:
    """Only cases on which some scheme parts from TFLite's are evidence. None where no one scheme fits them."""
    telling = [golden for golden in goldens if SCHEMES.keys() & golden.catches and golden.outputs[0].quant]
    # Nearly every case tells truncation from rounding, so those that tell the nearest schemes apart come first.
    telling.sort(
        key=lambda golden: -len({"rounding_single", "rounding_float", "rounding_in_reals"} & {*golden.catches})
    )
    sample = telling[:SAMPLE]
    got = [_bits(golden, outcomes[golden.id], rounding) for golden in sample]
    scores = {DOUBLE: sum(data == golden.outputs[0].data for golden, data in zip(sample, got))}
    for fault in possible_faults(load_spec(op)) if scores[DOUBLE] < len(sample) else ():
        if fault.name in SCHEMES:
            answers = (behaviour(fault, g.case(), list(g.outputs)) or g.outputs for g in sample)
            scores[SCHEMES[fault.name]] = sum(data == answer[0].data for answer, data in zip(answers, got))
    if op in micro.OPS and scores[DOUBLE] < len(sample):
        agreeing = sum(data == micro.with_micro_answers(g).outputs[0].data for g, data in zip(sample, got))
        scores |= {MICRO: agreeing} if agreeing > scores[DOUBLE] else {}
    best = max(scores.values())
    if len(sample) < 3 or best < MIN_AGREEMENT * len(sample):
        return None
    fitting = [scheme for scheme, score in scores.items() if score == best]
    if rounding != "single":
        return " or ".join(f"{each} (check it with --rounding single)" if each == SINGLE else each for each in fitting)
    if not any(golden.single_rounding_outputs for golden in sample):
        # These cases cannot tell the two apart, and nothing speaks against what was asked for.
        fitting = [SINGLE if each == DOUBLE else each for each in fitting]
    return " or ".join(dict.fromkeys(fitting))


def _bits(golden: Golden, outcome: Outcome, rounding: str) -> bytes | None:
    """A pass keeps its outputs only where a tolerance let them differ from the default rounding's."""
    if outcome.outputs or outcome.verdict != "pass":
        return outcome.outputs[0].data if outcome.outputs else None
    is_single = rounding == "single" and not golden.tolerances
    return ((is_single and golden.single_rounding_outputs) or golden.outputs)[0].data
