"""The files that make up one op's spec, and which of them wrote what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Any

from .errors import SpecError, suggestion
from .sides import Side, Steps, misplaced
from .yaml_file import read_yaml


@dataclass(frozen=True, eq=False)
class Sheet:
    """One file: an op's definition or plan, a fragment of either, or the op's divergences."""

    path: Path
    side: Side | None
    written: dict[str, Any]
    used: Sequence["Sheet"] = ()
    takes: dict[str, str] | None = None
    """For a fragment, the names that it leaves to its user, each with its meaning."""

    def with_fragments(self) -> Iterator["Sheet"]:
        """In the order in which they merge."""
        for fragment in self.used:
            yield from fragment.with_fragments()
        yield self

    @cached_property
    def declared(self) -> set[str]:
        """The names that it and its fragments give or take, type variables aside."""
        names = {*(self.takes or ())}.union(*(fragment.declared for fragment in self.used))
        for holder in [self.written, *(self.written.get("dialects") or {}).values()]:
            for section in ("inputs", "outputs", "attrs", "let", "draw"):
                names.update((holder or {}).get(section) or ())
        return names


def op_sheets(definition: Path) -> list[Sheet]:
    """Everything about the op that is defined in `<root>/ops/<family>/<op>.yaml`."""
    root, family = definition.parents[2], definition.parent.name
    own = _read(definition, "definition", root / "fragments", ())
    plan = _read(root / "plans" / family / definition.name, "plan", root / "plans" / "fragments", ())
    divergences = root / "divergences" / f"{family}.yaml"
    entries = _divergences(divergences).get(definition.stem.upper(), {})
    return [*own.with_fragments(), *plan.with_fragments(), Sheet(divergences, None, {"divergences": entries})]


def merged(sheets: Sequence[Sheet]) -> dict[str, Any]:
    return reduce(_merge, (sheet.written for sheet in sheets), {})


def author(sheets: Sequence[Sheet], steps: Steps) -> Sheet:
    """The last sheet to write this key. Of a key that none has, the first to write the mapping that lacks it."""
    found, deepest = next(sheet for sheet in sheets if sheet.takes is None), 0
    for sheet in sheets:
        node, depth = sheet.written, 0
        while depth < len(steps) and isinstance(node, dict) and steps[depth] in node:
            node, depth = node[steps[depth]], depth + 1
        if depth == len(steps) or not isinstance(node, dict):
            found, deepest = sheet, len(steps)
        elif depth > deepest:
            found, deepest = sheet, depth
    return found


def _merge(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge by key, null removes an inherited key, and anything else replaces it."""
    result = dict(base)
    for key, value in over.items():
        if value is None and key in base:
            del result[key]
        elif isinstance(value, dict) and isinstance(base.get(key), dict):
            result[key] = _merge(base[key], value)
        else:
            result[key] = value
    return result


def _read(path: Path, side: Side, folder: Path, within: tuple[Path, ...]) -> Sheet:
    """`within` holds the fragments that are being read, this one too."""
    written = read_yaml(path)
    if not isinstance(written, dict):
        raise SpecError(f"{path}: a {side} is a mapping")
    names = written.pop("use", [])
    if not isinstance(names, list):
        raise SpecError(f"{path}: use: expected a list of fragment names")
    takes = written.pop("takes", {}) if within else None
    if within and not (isinstance(takes, dict) and all(isinstance(meaning, str) for meaning in takes.values())):
        raise SpecError(f"{path}: takes: expected a mapping from names to what they mean")
    if "divergences" in written:
        raise SpecError(f"{path}: divergences: belongs in divergences/<family>.yaml")
    for steps in misplaced(written, side):
        hint = "belongs in the plan" if side == "definition" else "a plan has no such key; is it the definition's?"
        raise SpecError(f"{path}: {'.'.join(map(str, steps))}: {hint}")
    used = []
    for name in names:
        fragment = folder / f"{name}.yaml"
        if not fragment.is_file():
            known = (file.stem for file in folder.glob("*.yaml"))
            raise SpecError(f"{path}: use: there is no fragment {name}{suggestion(str(name), known)}")
        if fragment in within:
            raise SpecError(f"{path}: use: the fragment {name} uses itself")
        used.append(_read_once(fragment, side, folder, (*within, fragment)))
    return Sheet(path, side, written, used, takes)


_read_once = cache(_read)


@cache
def _divergences(path: Path) -> dict[str, dict[str, Any]]:
    """A family's entries, by op and name."""
    entries = (read_yaml(path) if path.exists() else None) or []
    if not isinstance(entries, list):
        raise SpecError(f"{path}: expected a list of divergences")
    family = [file.stem.upper() for file in path.parents[1].glob(f"ops/{path.stem}/*.yaml")]
    by_op: dict[str, dict[str, Any]] = {op: {} for op in family}
    for number, entry in enumerate(entries, 1):
        if not (isinstance(entry, dict) and isinstance(entry.get("name"), str) and isinstance(entry.get("ops"), list)):
            raise SpecError(f"{path}: entry {number}: needs a name and a list of ops")
        name = entry["name"]
        for op in map(str, entry["ops"]):
            if op not in by_op:
                raise SpecError(f"{path}: {name}.ops: {op} is not of this family{suggestion(op, family)}")
            if name in by_op[op]:
                raise SpecError(f"{path}: {name}: is listed twice for {op}")
            by_op[op][name] = entry
    return by_op
