"""Reads YAML that people write, within limits."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from .errors import InputError

MAX_BYTES = 16 << 20
MAX_DEPTH = 32
MAX_ALIASED_NODES = 100_000


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # PyYAML would keep the last of two equal keys and lose the first in silence.
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# YAML 1.1 wants a dot in a float, and would read 1e-6 as text.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), list("-+0123456789")
)


def read_yaml(path: Path) -> Any:
    return _read(path, yaml.load)


def read_yaml_nodes(path: Path) -> yaml.Node | None:
    """Each word as it is spelt, with its line. None for a file without any."""
    root: yaml.Node | None = _read(path, yaml.compose)
    return root


def _read(path: Path, parse: Callable[[bytes, Any], Any]) -> Any:
    try:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
        _check_limits(text)
        return parse(text, _Loader)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = ", such as a tab or a backtick" if "cannot start any token" in str(error.problem) else ""
        raise InputError(f"{path}{line}: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None


def _check_limits(text: bytes) -> None:
    """Walks the events, which nest and expand nothing, before any document is built."""
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    nodes = aliased = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            # An anchor that is still open would contain itself.
            size = anchored.get(event.anchor, MAX_ALIASED_NODES + 1 if event.anchor in dict(opened) else 1)
            nodes, aliased = nodes + size, aliased + size
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchored[anchor] = nodes - start
        else:
            nodes += 1
        if len(opened) > MAX_DEPTH or aliased > MAX_ALIASED_NODES:
            limit = (
                f"{MAX_DEPTH} levels of nesting" if len(opened) > MAX_DEPTH else f"{MAX_ALIASED_NODES:,} aliased nodes"
            )
            raise yaml.MarkedYAMLError(problem=f"past the limit of {limit}", problem_mark=event.start_mark)  # type: ignore[arg-type]
