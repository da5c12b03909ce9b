"""A part of a case file, with its line. A word is read as what its key expects, never by YAML's guess."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import yaml

from opgold.spec.errors import InputError, suggestion

_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"
_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_MAX_QUOTED = 60


@dataclass(frozen=True)
class Written:
    node: yaml.Node
    path: Path
    line: int = 1
    key: str = ""
    """The keys that lead to it from its entry, with dots between them."""

    def mistake(self, cause: str) -> InputError:
        return InputError(": ".join(filter(None, [f"{self.path}, line {self.line}", self.key, cause])))

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_none(self) -> bool:
        return self.node.tag == _NULL or (isinstance(self.node.value, str) and self.text().strip().lower() == "none")

    @cached_property
    def items(self) -> list["Written"]:
        """One thing alone is a list of one."""
        if not self.is_list:
            return [self]
        return [Written(node, self.path, node.start_mark.line + 1, self.key) for node in self.node.value]

    def choices(self, *, of_lists: bool = False) -> list["Written"]:
        """What is to be crossed. Where one choice is itself a list, it takes a list of lists to make several."""
        if of_lists and not (self.is_list and any(item.is_list for item in self.items)):
            return [self]
        if not self.items:
            raise self.mistake("an empty list leaves no case to ask")
        return self.items

    def entries(self) -> list["Written"]:
        """Its items, as the roots of their own keys."""
        return [replace(item, key="") for item in self.items]

    def fields(self, known: Collection[str] | None = None, what: str = "a key") -> dict[str, "Written"]:
        """In any case, by their names in `known`. A key that is left empty is as good as absent."""
        return {name: value for name, value in self._fields(known, what).items() if value.node.tag != _NULL}

    def settings(self, known: Collection[str] | None = None, what: str = "a key") -> dict[str, "Written"]:
        """Its fields, where a default must not stand in for a value that was forgotten."""
        fields = self._fields(known, what)
        for value in fields.values():
            if value.node.tag == _NULL and not value.node.value:
                raise value.mistake("it has no value")
        return fields

    def _fields(self, known: Collection[str] | None, what: str) -> dict[str, "Written"]:
        if not self.is_mapping:
            keys = f" such as `{next(iter(known))}: …`" if known else ""
            raise self.mistake(f"expected keys with values{keys}, not {self.quoted()}")
        merged, own = dict[str, Written](), dict[str, Written]()
        for key_node, node in self.node.value:
            key = Written(key_node, self.path, key_node.start_mark.line + 1, self.key)
            if key_node.tag == _MERGE:
                for source in replace(key, node=node).items:
                    merged = source._fields(known, what) | merged
                continue
            name = key.text().strip() if known is None else key.one_of(known, what)
            if name in own:
                raise key.mistake(f"{name} is there twice")
            own[name] = replace(key, node=node, key=f"{self.key}.{name}".lstrip("."))
        return merged | own

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.mistake(f"expected one value, not {self.quoted()}")
        return str(self.node.value)

    def one_of(self, known: Collection[str], what: str) -> str:
        word = self.text().strip()
        if found := [name for name in known if name == word] or [n for n in known if n.lower() == word.lower()]:
            return found[0]
        hint = suggestion(word, known) or (f": {', '.join(known)}" if 0 < len(known) <= 50 else "")
        raise self.mistake(f"{self.quoted()} is not {what}{hint}")

    def flag(self) -> bool:
        if (word := self.text().strip().lower()) not in _FLAGS:
            raise self.mistake(f"expected true or false, not {self.quoted()}")
        return _FLAGS[word]

    def number(self) -> float:
        """Also a quotient, such as 1/256."""
        above, slash, below = self._numeral().partition("/")
        with suppress(ValueError, ZeroDivisionError):
            return float(above) / float(below) if slash else float(re.sub(r"\.(?=inf|nan)", "", above))
        raise self.mistake(f"expected a number, not {self.quoted()}")

    def integer(self, low: int, high: int) -> int:
        try:
            whole = int(self._numeral(), 0)
        except ValueError:
            if not (number := self.number()).is_integer():
                raise self.mistake(f"expected a whole number, not {self.quoted()}") from None
            whole = int(number)
        if not low <= whole <= high:
            raise self.mistake(f"{self.quoted()} is not from {low:,} to {high:,}")
        return whole

    def _numeral(self) -> str:
        word = self.text().strip().lower().replace("−", "-")
        if re.match(r"[-+]?0\d", word):
            # It may be octal, or the end of a 1,000 in a list.
            raise self.mistake(f"{self.quoted()} is ambiguous: write it without leading zeros or thousands separators")
        return word

    def spelt(self) -> str:
        """On one line, and cut short."""
        if self.is_mapping:
            whole = f"{{{', '.join(f'{name}: {value.spelt()}' for name, value in self.fields().items())}}}"
        elif self.is_list:
            whole = f"[{', '.join(item.spelt() for item in self.items[:_MAX_QUOTED])}]"
        else:
            whole = " ".join(self.text().split())
        return whole if len(whole) <= _MAX_QUOTED else f"{whole[:_MAX_QUOTED]}…"

    def quoted(self) -> str:
        return f"`{self.spelt()}`"
