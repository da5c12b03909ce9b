"""Writes what follows from the specs and the format: docs/ops.md, docs/ops/ and goldens/schema.json."""

import json
from collections.abc import Iterator
from pathlib import Path

from opgold.goldens.format import json_schema
from opgold.spec.loader import family_of, load_spec, spec_files
from opgold.spec.schema import Spec

ROOT = Path(__file__).parents[2]
NOTICE = "<!-- Generated from spec/ops by `make docs`. -->"
FORMS = {"never": "", "either": "constant or runtime", "mostly": "constant or runtime", "always": "constant"}


def _line(text: str) -> str:
    return " ".join(text.split())


def _operands(spec: Spec) -> Iterator[str]:
    for name, operand in spec.inputs.items():
        notes = [
            operand.type,
            "a list" * bool(operand.count),
            "optional" * bool(operand.present),
            FORMS[operand.constant],
        ]
        yield f"`{name}` ({', '.join(filter(None, notes))})"


def _tolerance(spec: Spec) -> str:
    if not spec.tolerance:
        return "the same bits."
    floating, quantized = spec.tolerance.floating, spec.tolerance.quantized
    terms = {"ULPs": floating.ulps, "floor": floating.floor, "terms": floating.terms} if floating else {}
    parts = [f"{name} `{_line(expr.source)}`" for name, expr in terms.items() if expr and expr.source != "0"]
    if quantized:
        parts.append(
            f"steps `{_line(quantized.steps.source)}`" + (f", bias {quantized.bias}" if quantized.bias else "")
        )
    return f"{', '.join(parts)}. {_line(spec.tolerance.why)}"


def _op(spec: Spec) -> Iterator[str]:
    yield from (f"## {spec.op}", "", _line(spec.summary), "")
    yield f"- **Inputs:** {', '.join(_operands(spec))}"
    yield "- **Outputs:** " + ", ".join(f"`{name}` ({output.type})" for name, output in spec.outputs.items())
    if spec.attrs:
        yield "- **Options:** " + ", ".join(f"`{name}`" for name in spec.attrs)
    for row in filter(None, spec.types):
        yield "- **Types:** " + "; ".join(f"{name}: {', '.join(kinds)}" for name, kinds in row.items())
    yield f"- **Tolerance:** {_tolerance(spec)}"
    sections = {
        "Rule": {name: f"`{_line(rule.holds.source)}`" for name, rule in spec.rules.items()},
        "Unchecked": {name: entry.why for name, entry in spec.unchecked.items()},
        "Undefined": {name: entry.why for name, entry in spec.undefined.items()},
        "Declined": {name: entry.why for name, entry in spec.declined.items()},
        "Divergence": {name: f"({', '.join(d.kernels)}) {d.why}" for name, d in spec.divergences.items()},
        "Excluded": spec.excluded,
        "Dialect": {name: dialect.source for name, dialect in spec.dialects.items()},
    }
    for label, entries in sections.items():
        yield from (f"- **{label}** `{name}`: {_line(text)}" for name, text in entries.items())
    yield ""


def _index(families: dict[str, list[Spec]]) -> Iterator[str]:
    def link(op: str) -> str:
        return f"[{op}](ops/{family_of(op)}.md#{op.lower()})"

    yield from (NOTICE, "", "# Ops", "", "| family | ops |", "|---|---|")
    yield from (f"| {family} | {', '.join(link(spec.op) for spec in specs)} |" for family, specs in families.items())
    yield from ("", "No op has float8 types. `--op GRAPH` selects the [small graphs](models.md#graph-goldens).", "")
    yield from ("## Where TFLite itself is wrong", "")
    yield "The goldens follow the mathematics here. Where a builtin kernel set is wrong, the case is never `core`."
    yield "[runtimes.md](runtimes.md) has more of XNNPACK's faults."
    yield from ("", "| ops | divergence | kernels | what happens |", "|---|---|---|---|")
    shared: dict[tuple[str, str, str], list[str]] = {}
    for spec in map(load_spec, spec_files()):
        for name, entry in spec.divergences.items():
            shared.setdefault((name, ", ".join(entry.kernels), _line(entry.why)), []).append(spec.op)
    for spec in map(load_spec, spec_files()):
        shared |= {(name, "tflite-xnnpack", e.xnnpack): [spec.op] for name, e in spec.examples.items() if e.xnnpack}
    for (name, kernels, why), ops in shared.items():
        yield f"| {', '.join(map(link, ops))} | `{name}` | {kernels} | {why.replace('|', '&#124;')} |"
    yield ""


def pages() -> dict[Path, str]:
    families: dict[str, list[Spec]] = {}
    for op in sorted(spec_files(), key=family_of):
        families.setdefault(family_of(op), []).append(load_spec(op))
    written = {
        ROOT / "docs/ops.md": "\n".join(_index(families)),
        ROOT / "goldens/schema.json": json.dumps(json_schema(), indent=1) + "\n",
    }
    for family, specs in families.items():
        lines = [NOTICE, "", f"# Ops: {family}", "", *(line for spec in specs for line in _op(spec))]
        written[ROOT / f"docs/ops/{family}.md"] = "\n".join(lines)
    return written


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
