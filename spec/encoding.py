"""How a tensor's stored elements stand for numbers, where that is not plain."""

from typing import Annotated, Literal, TypeAlias

import msgspec

Encoding: TypeAlias = Literal["plain", "per_tensor", "per_channel", "blockwise", "sparse", "unknown"]

RELEASED_ENCODINGS: tuple[Encoding, ...] = ("plain", "per_tensor", "per_channel")
"""Those that version 1 of each format and interface can describe."""


class Quant(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """real = scale × (code − zero point), with one pair for the tensor or one per index along `axis`."""

    scales: Annotated[tuple[float, ...], msgspec.Meta(min_length=1)]
    zero_points: Annotated[tuple[int, ...], msgspec.Meta(min_length=1)]
    axis: int = 0


class Blockwise(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind", tag="blockwise"):
    """real = scale × code, with a float16 scale for each `block_size` elements along the last axis."""

    block_size: Annotated[int, msgspec.Meta(ge=1)]
    scales: bytes


class Level(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One axis of a sparse tensor's walk: all of `size`, or for each entry above it a segment of `indices`."""

    size: int = 0
    segments: tuple[int, ...] | None = None
    indices: tuple[int, ...] = ()


class Sparse(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind", tag="sparse"):
    """Which elements a model stores. The tensor's own data is always whole."""

    traversal_order: tuple[int, ...]
    block_map: tuple[int, ...]
    levels: tuple[Level, ...]


class Unknown(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind", tag="unknown"):
    """Something in a model that opgold cannot read. Such a tensor has no values, and no case may hold it."""

    what: str


Storage: TypeAlias = Blockwise | Sparse | Unknown
