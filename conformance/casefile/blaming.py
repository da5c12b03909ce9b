"""Says which line of a case file a flaw belongs to, and why it is one."""

import ast
import re
from collections.abc import Iterator

from opgold.spec.case import Case
from opgold.spec.errors import InputError
from opgold.spec.expression import Expr
from opgold.spec.schema import Spec

from .reading import Request
from .written import Written


def mistake_in(request: Request, case: Case, cause: str) -> InputError:
    """`cause` is a flaw's message, which names the rule, or any other text."""
    spec, place = request.outline.definition, request.entry
    found = re.search(r"(?:breaks the rule|is undefined here:) (\w+)", cause)
    if isinstance(spec, Spec) and found and (explained := _explained(spec, found[1])):
        condition, why = explained
        cause = f"{cause[: found.end()]}. {' '.join(why.split())}"
        words = found[1].split("_")
        culprits = sorted(_named_in(condition, spec, request), key=lambda named: named[0] not in words)
        place = culprits[0][1] if culprits else place
        for name, _ in culprits:
            if _is_filled_index(name, request):
                cause += f"\n  opgold found no {name} that fit: give their `values`"
    shapes = ", ".join(f"{tensor.name} {tensor.kind} {list(tensor.shape)}" for tensor in case.inputs if tensor)
    return place.mistake(f"{cause}\n  the case has {'; '.join(filter(None, [shapes, request.picked]))}")


def _is_filled_index(name: str, request: Request) -> bool:
    declared = request.outline.inputs.get(name)
    return bool(declared and declared.part == "index" and "values" not in request.section("inputs", name))


def _explained(spec: Spec, name: str) -> tuple[Expr, str] | None:
    if name in spec.rules:
        return spec.rules[name].holds, f"It needs: {spec.rules[name].holds.source}"
    if name in spec.unchecked:
        return spec.unchecked[name].holds, f"It needs: {spec.unchecked[name].holds.source}"
    return (spec.undefined[name].when, spec.undefined[name].why) if name in spec.undefined else None


def _named_in(condition: Expr, spec: Spec, request: Request) -> Iterator[tuple[str, Written]]:
    """What the file says of the operands and options that a condition reads, the most direct first."""
    written = request.section("outputs") | request.section("inputs") | request.section("options")
    queue, seen = [condition], set[str]()
    for expr in queue:
        names = sorted((node for node in ast.walk(expr.tree) if isinstance(node, ast.Name)), key=_position)
        for name in (node.id for node in names if node.id not in seen):
            seen.add(name)
            if name in written:
                yield name, written[name]
            elif name in spec.let:
                queue.append(spec.let[name])


def _position(node: ast.Name) -> tuple[int, int]:
    return node.lineno, node.col_offset
