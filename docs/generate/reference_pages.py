"""Writes what follows from the specs and the format: docs/ops.md, docs/ops/ and goldens/format2/schema.json."""

import json
from collections.abc import Iterator
from pathlib import Path

from opgold.goldens.format import json_schema
from opgold.spec.divergence_schema import Divergence
from opgold.spec.loader import family_of, load_spec, spec_files
from opgold.spec.program_ops import ProgramOp, load_program_op, program_ops
from opgold.spec.schema import Input, Output, Spec, UndefinedKind

ROOT = Path(__file__).parents[2]
NOTICE = "<!-- Generated from spec/ by `make docs`. -->"
FORMS = {"never": "", "either": "constant or runtime", "mostly": "constant or runtime", "always": "constant"}
UNDEFINED: dict[UndefinedKind, tuple[str, str]] = {
    "ambiguous": ("No single answer", "sound kernels may differ on it"),
    "past_limit": ("Past TFLite's limit", "TFLite refuses it or gets it wrong, and a backend may do better"),
    "unmodelled": ("Not modelled", "it has an answer, which opgold cannot yet compute or have witnessed"),
}
ORDINARY = """\
A case is ordinary where a converter could have written it:

- It is valid, in TFLite's dialect, and has finite inputs and options, no empty tensor and no rank above 5.
- Weights, biases and parameters are constant, and some input is not.
- Its types are among those on the op's **Ordinary** line, where `qint8` is int8 with a quantization. A type variable
  that the line does not name has all its types, without one.
- Signed weights have a zero point of 0, and in int8 no -128. They alone may have a scale per channel. 16-bit tensors
  have a zero point of 0, and a bias has the scale of input × weights.
- An op that moves or picks codes has one quantization throughout.
- It meets the rest of its **Ordinary** line."""


def _line(text: str) -> str:
    return " ".join(text.split())


def _operand(name: str, operand: Input | Output) -> str:
    notes = [operand.type, "" if operand.part == "data" else operand.part, "a list" * bool(operand.count)]
    if isinstance(operand, Input):
        notes += ["optional" * operand.optional, FORMS[operand.constant]]
    elif operand.quantized_as:
        notes.append(f"quantized as `{operand.quantized_as}`")
    layout = f" `[{', '.join(operand.layout)}]`" if operand.layout else ""
    return f"`{name}`{layout} ({', '.join(filter(None, notes))})"


def _ordinary(spec: Spec) -> Iterator[str]:
    ordinary = spec.ordinary
    if ordinary.never:
        yield f"never, as {ordinary.never}"
    for name, forms in ordinary.types.items():
        yield f"{name}: {'any, quantized or not' if forms == 'any' else ', '.join(forms)}"
    if ordinary.output_quant:
        yield f"a quantized output has `{_line(ordinary.output_quant.source)}`"
    if not ordinary.symmetric_weights:
        yield "weights are quantized as data is"
    yield from (f"{kind} operands may differ in quantization" for kind in ordinary.rescales)
    yield from (f"`{_line(condition.source)}`" for condition in ordinary.holds.values())


def _instead(divergence: Divergence) -> str:
    ways = {kernels: " or ".join(f"`{way}`" for way in divergence.ways(kernels)) for kernels in divergence.kernels}
    if len(distinct := set(ways.values())) == 1:
        return distinct.pop()
    return "; ".join(f"{kernels}: {text}" for kernels, text in ways.items())


def _tolerance(spec: Spec) -> str:
    if not spec.tolerance:
        return "the same bits."
    floating, quantized = spec.tolerance.floating, spec.tolerance.quantized
    terms = {"ULPs": floating.ulps, "floor": floating.floor, "terms": floating.terms} if floating else {}
    parts = [f"{name} `{_line(expr.source)}`" for name, expr in terms.items() if expr and expr.source != "0"]
    if half := spec.tolerance.half:
        in_half = {"ULPs": half.ulps, "floor": half.floor, "terms": half.terms}
        parts += [f"{name} in half `{_line(expr.source)}`" for name, expr in in_half.items() if expr]
    if quantized:
        parts.append(
            f"steps `{_line(quantized.steps.source)}`" + (f", bias {quantized.bias}" if quantized.bias else "")
        )
    return f"{', '.join(parts)}. {_line(spec.tolerance.why)}"


def _op(spec: Spec) -> Iterator[str]:
    yield from (f"## {spec.op}", "", _line(spec.summary), "")
    yield f"- **Inputs:** {', '.join(_operand(*operand) for operand in spec.inputs.items())}"
    yield f"- **Outputs:** {', '.join(_operand(*output) for output in spec.outputs.items())}"
    if spec.attrs:
        yield "- **Options:** " + ", ".join(f"`{name}`" for name in spec.attrs)
    for row in filter(None, spec.types):
        yield "- **Types:** " + "; ".join(f"{name}: {', '.join(kinds)}" for name, kinds in row.items())
    if ordinary := "; ".join(_ordinary(spec)):
        yield f"- **Ordinary:** {ordinary}"
    yield f"- **Tolerance:** {_tolerance(spec)}"
    sections = {
        "Rule": {name: f"`{_line(rule.holds.source)}`" for name, rule in spec.rules.items()},
        "Unchecked": {name: entry.why for name, entry in spec.unchecked.items()},
        "Declined": {name: entry.why for name, entry in spec.declined.items()},
        **{
            label: {name: entry.why for name, entry in spec.undefined.items() if entry.kind == kind}
            for kind, (label, _) in UNDEFINED.items()
        },
        "Divergence": {name: f"({', '.join(d.kernels)}) {d.why}" for name, d in spec.divergences.items()},
        "Excluded": spec.excluded,
        "Dialect": {name: dialect.source for name, dialect in spec.dialects.items()},
    }
    for label, entries in sections.items():
        yield from (f"- **{label}** `{name}`: {_line(text)}" for name, text in entries.items())
    yield ""


def _program_op(definition: ProgramOp) -> Iterator[str]:
    yield from (f"## {definition.op}", "", _line(definition.summary), "")
    if definition.attrs:
        yield "- **Options:** " + ", ".join(f"`{name}`" for name in definition.attrs)
    yield f"- **Types:** {', '.join(definition.types)}"
    sections = {
        "Rule": definition.rules,
        "Not asked": definition.undefined,
        "Divergence": {name: f"({', '.join(d.kernels)}) {d.why}" for name, d in definition.divergences.items()},
        "Program": {name: plan.why for name, plan in definition.programs.items()},
    }
    for label, entries in sections.items():
        yield from (f"- **{label}** `{name}`: {_line(text)}" for name, text in entries.items())
    yield ""


def _index(families: dict[str, list[Spec]]) -> Iterator[str]:
    def link(op: str) -> str:
        return f"[{op}](ops/{'control' if op in program_ops() else family_of(op)}.md#{op.lower()})"

    yield from (NOTICE, "", "# Ops", "", "| family | ops |", "|---|---|")
    yield from (f"| {family} | {', '.join(link(spec.op) for spec in specs)} |" for family, specs in families.items())
    yield f"| [control](control.md) | {', '.join(f'[{op}](ops/control.md#{op.lower()})' for op in program_ops())} |"
    yield from ("", "No op has float8 types. `--op GRAPH` selects the [programs of several ops](graphs.md).", "")
    yield from ("## What no golden asks", "", "| on an op's page | input that is left out because |", "|---|---|")
    yield "| **Unchecked** | it is invalid, and TFLite does not notice |"
    yield from (f"| **{label}** | {meaning} |" for label, meaning in UNDEFINED.values())
    yield from ("| **Excluded** | the definition leaves out its type or form, though TFLite takes it |", "")
    yield from ("## Ordinary cases", "", ORDINARY, "")
    yield from ("## Dialects", "", "For any other op, a dialect is [assumed](golden-format.md#tiers-and-dialects).", "")
    yield from ("| dialect | described for |", "|---|---|")
    specs = [*map(load_spec, spec_files())]
    for dialect in sorted({name for spec in specs for name in spec.dialects}):
        yield f"| `{dialect}` | {', '.join(link(spec.op) for spec in specs if dialect in spec.dialects)} |"
    yield from ("", "## Where TFLite itself is wrong", "")
    yield "The goldens follow the mathematics here."
    yield "A case stays out of `core` only where no builtin kernel set gets it right."
    yield "`instead` is what those kernels do: `crash`, `refusal`, `accepted` (an answer to invalid input), or the"
    yield "function in `conformance/faults/` that gives their outputs."
    yield "[runtimes.md](runtimes.md) has more of XNNPACK's faults."
    yield from ("", "| ops | divergence | kernels | instead | what happens |", "|---|---|---|---|---|")
    shared: dict[tuple[str, str, str, str], list[str]] = {}
    for spec in specs:
        for name, entry in spec.divergences.items():
            shared.setdefault((name, ", ".join(entry.kernels), _instead(entry), _line(entry.why)), []).append(spec.op)
    for spec in specs:
        shared |= {(name, "tflite-xnnpack", "", e.xnnpack): [spec.op] for name, e in spec.examples.items() if e.xnnpack}
    for op in program_ops():
        for name, own in load_program_op(op).divergences.items():
            shared[name, ", ".join(own.kernels), " or ".join(f"`{way}`" for way in own.instead), _line(own.why)] = [op]
    for (name, kernels, instead, why), ops in shared.items():
        yield f"| {', '.join(map(link, ops))} | `{name}` | {kernels} | {instead} | {why.replace('|', '&#124;')} |"
    yield ""


def pages() -> dict[Path, str]:
    families: dict[str, list[Spec]] = {}
    for op in sorted(spec_files(), key=family_of):
        families.setdefault(family_of(op), []).append(load_spec(op))
    written = {
        ROOT / "docs/ops.md": "\n".join(_index(families)),
        ROOT / "goldens/format2/schema.json": json.dumps(json_schema(), indent=1) + "\n",
    }
    for family, specs in families.items():
        lines = [NOTICE, "", f"# Ops: {family}", "", *(line for spec in specs for line in _op(spec))]
        written[ROOT / f"docs/ops/{family}.md"] = "\n".join(lines)
    lines = [line for op in program_ops() for line in _program_op(load_program_op(op))]
    return written | {ROOT / "docs/ops/control.md": "\n".join([NOTICE, "", "# Ops: control", "", *lines])}


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
