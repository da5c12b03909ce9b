"""What a run under a target shows, in terms that can be handed to a customer."""

from collections.abc import Iterator

from opgold.goldens.selection import Selection
from opgold.spec.target import Limits, Range, Target, spelt_scope

from ..judging.report import Report
from .findings import tally
from .summary import counted, shortened


def statement(report: Report) -> dict[str, str]:
    """By label. Empty without a target."""
    target = report.selection.target
    if not target:
        return {}
    ops = len({result.op for result in report.results})
    return {
        "Backend": report.backend_name or report.backend,
        "Versions": "; ".join(f"{name} {version}" for name, version in report.versions.items()) or "not recorded",
        "Target": ": ".join(filter(None, [report.target, "; ".join(_terms(target))])),
        "Profile": f"{report.profile}, with {report.rounding} rounding, in the dialect {report.dialect}",
        "Cases": f"{len(report.results):,} of {counted(ops, 'op')}, from {report.goldens or 'goldens'}"
        f" at revision {report.revision}{f' (digest {report.digest})' if report.digest else ''}",
        "Result": _result(report),
    }


def conforms(report: Report) -> bool:
    """A baseline makes the gate hold, and is no excuse here."""
    failed = any(result.fails or result.standing == "regressed" for result in report.rows())
    answered = any(result.verdict == "pass" for result in report.results)
    return answered and not (failed or report.unrepeated or report.stopped)


def _terms(target: Target) -> Iterator[str]:
    yield "any op" if target.ops == Target().ops else f"the ops {', '.join(target.ops).upper()}"
    yield from _limits(Limits(target.types, target.max_rank, target.encodings, target.hybrid))
    if not target.takes_invalid:
        yield "only cases that a converter could have written" if target.ordinary else "no invalid input"
    if not target.resizes:
        yield "fixed shapes"
    if target.matches_tflite:
        yield "TFLite's own faults accepted"
    for scope, limits in target.limits.items():
        yield f"in {spelt_scope(scope)}, {', '.join(_limits(limits)) or 'no further limit'}"


def _limits(limits: Limits) -> Iterator[str]:
    for name, allowed in (("types", limits.types), ("encodings", limits.encodings)):
        if allowed is not None:
            yield f"the {name} {', '.join(allowed) or '(none)'}"
    if limits.max_rank is not None:
        yield f"rank {limits.max_rank} at most"
    if not limits.hybrid:
        yield "no hybrid layers"
    if not limits.broadcasts:
        yield "no broadcasting"
    if not limits.grouped:
        yield "no groups"
    for word in ("constant", "given", "omitted"):
        yield from (f"{operand} {word}" for operand in getattr(limits, word))
    for operand, shape in limits.max_shape.items():
        yield f"{operand} at most {' × '.join('any' if dim is None else str(dim) for dim in shape)}"
    for option, value in limits.options.items():
        if isinstance(value, Range):
            bounds = (("at least", value.min), ("at most", value.max))
            words = " and ".join(f"{side} {bound:.10g}" for side, bound in bounds if bound is not None)
        else:
            words = " or ".join(map(str, value if isinstance(value, tuple) else [value]))
        yield f"{option} {words}"


def _result(report: Report) -> str:
    gaps = [*_gaps(report)]
    if report.stopped:
        verdict = f"No result: the run is not complete, as {report.stopped}"
    elif not conforms(report):
        verdict = "Does not conform"
    else:
        verdict = "Conforms in the part of the target that was checked" if gaps else "Conforms"
    sentences = [verdict, tally(report.results)]
    if excused := sum(result.excused for result in report.results):
        sentences.append(f"Of these, {excused:,} go wrong just as in TFLite, which the target accepts")
    if known := sum(result.fails and result.standing == "known" for result in report.rows()):
        sentences.append(f"A baseline lists {known:,} of the failures")
    if broken := len(report.unrepeated) + sum(control.fails for control in report.controls):
        sentences.append(f"The backend also broke down {counted(broken, 'time')}")
    return ". ".join([*sentences, *gaps]) + "."


def _gaps(report: Report) -> Iterator[str]:
    selection = report.selection
    for name in ("op", "dtype", "tier", "case", "max_cases", "shard"):
        if (value := getattr(selection, name)) != getattr(Selection(), name):
            spelt = value if name == "max_cases" else "{}/{}".format(*value) if name == "shard" else shortened(value)
            yield f"The run was narrowed by --{name.replace('_', '-')} {spelt}"
    if report.partial:
        yield "Some cases of the selection were never asked"
    if spared := sum(result.verdict == "unsupported" and not result.is_failure for result in report.results):
        yield f"{counted(spared, 'case')} could not be put to the backend by this way in"
    if report.untested:
        yield f"{counted(len(report.untested), 'layer')} went untested"
