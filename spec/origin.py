"""How a case came about."""

from typing import Literal, NamedTuple, TypeAlias, get_args

Kind: TypeAlias = Literal[
    "example", "sweep", "aim", "bias", "drawn", "breaks", "graph", "suite", "layer", "file", "fuzz", "other"
]

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


class Origin(NamedTuple):
    """A golden stores it as text, the kind first."""

    kind: Kind
    name: str = ""

    def __str__(self) -> str:
        return self.name if self.kind == "other" else f"{self.kind} {self.name}".rstrip()

    @staticmethod
    def kind_of(text: str) -> Kind:
        return _KINDS.get(text.partition(" ")[0], "other")

    @staticmethod
    def parse(text: str) -> "Origin":
        first, _, rest = text.partition(" ")
        return Origin(_KINDS[first], rest) if first in _KINDS else Origin("other", text)
