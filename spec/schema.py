"""The closed schema of an op: its definition and its plan, merged. docs/adding-an-op.md explains each key."""

from typing import Any, Literal, TypeAlias

import msgspec

from .closed import Closed
from .divergence_schema import Declined, Divergence
from .encoding import Encoding
from .example_schema import Example
from .expression import Expr
from .tolerance_schema import Tolerance

Role: TypeAlias = Literal["axis"]
Part: TypeAlias = Literal["data", "weights", "bias", "coefficients", "index", "parameter", "state", "intermediate"]
UndefinedKind: TypeAlias = Literal["ambiguous", "past_limit", "unmodelled"]
Pattern: TypeAlias = Literal[
    "distinct", "ties", "extremes", "neighbours", "wide", "rising", "falling", "runs", "specials"
]
Distribution: TypeAlias = Literal["uniform", "normal", "multinomial"]
Signature: TypeAlias = dict[str, list[str]]


class Attr(Closed):
    default: Any = None
    """The neutral value. An option that follows from the operands has none."""
    draw: Expr | None = None
    enum: str | None = None
    region: str | None = None
    """The field that holds a subgraph's index in a model. The option names what that subgraph computes."""
    role: Role | None = None


class Input(Closed):
    type: str
    part: Part = "data"
    layout: list[str] | None = None
    """A name for each axis; `...` stands for any number of them."""
    encodings: list[Encoding] = []
    """Those that the definition reads, beside `plain` and `per_tensor`."""
    optional: bool = False
    omitted_as: Literal["nothing", "-1"] = "nothing"
    variadic: bool = False
    role: Role | None = None
    shape: Expr | None = None
    value: Expr | None = None
    quant: Expr | None = None
    storage: Expr | None = None
    constant: Literal["never", "either", "mostly", "always"] = "never"
    count: Expr | None = None
    present: Expr | None = None


class Output(Closed):
    type: str
    part: Literal["data", "index"] = "data"
    layout: list[str] | None = None
    encodings: list[Encoding] = []
    shape: Expr | None = None
    quantized_as: str | None = None
    """The input whose quantization it shares."""
    quant: Expr | None = None
    declared_shape: Expr | None = None
    """Drawn, for an output whose shape only the model gives."""
    count: Expr | None = None


class Rule(Closed):
    holds: Expr
    breaks: list[dict[str, Expr]] = []
    role: Literal["broadcast"] | None = None


class Precondition(Closed):
    holds: Expr
    why: str


class Undefined(Closed):
    kind: UndefinedKind
    when: Expr
    why: str


class Ordinary(Closed):
    """What the converter's op definitions and the quantization rules say of one op."""

    types: dict[str, list[str] | Literal["any"]] = {}
    """By type variable; qint8 is int8 with a quantization. One that is not listed has all its types, without."""
    output_quant: Expr | None = None
    symmetric_weights: bool = True
    as_weights: list[str] = []
    rescales: list[str] = []
    """The types in which an op that moves codes may still have operands on several scales."""
    holds: dict[str, Expr] = {}
    never: str | None = None
    """Why no case of the op is ordinary."""


class Dialect(Closed):
    source: str
    types: list[Signature] | None = None
    attrs: dict[str, Attr] = {}
    takes: Expr | None = None
    rules: dict[str, Rule] = {}
    compare: Expr | None = None
    cover: dict[str, Expr] = {}


class Random(Closed):
    """Of an op that draws from a generator of its own, which goes on from call to call."""

    distribution: Distribution
    blocks: Expr
    """How far one call moves the generator's counter."""


class Spec(Closed, dict=True):
    op: str
    summary: str
    types: list[Signature]
    inputs: dict[str, Input]
    outputs: dict[str, Output]
    examples: dict[str, Example]
    options: str | None = None
    custom: str | None = None
    """A custom op's name in a model. Its attrs are a flexbuffer map."""
    version: Expr | None = None
    data: str | None = None
    moves: bool = False
    excluded: dict[str, str] = {}
    attrs: dict[str, Attr] = {}
    let: dict[str, Expr] = {}
    rules: dict[str, Rule] = {}
    unchecked: dict[str, Precondition] = {}
    undefined: dict[str, Undefined] = {}
    ordinary: Ordinary = msgspec.field(default_factory=Ordinary)
    declined: dict[str, Declined] = {}
    tolerance: Tolerance | None = None
    random: Random | None = None
    alone: str | None = None
    """Why no bound holds for the op within a program."""
    dialects: dict[str, Dialect] = {}
    divergences: dict[str, Divergence] = {}
    draw: dict[str, Expr] = {}
    cover: dict[str, Expr] = {}
    spread: dict[str, Expr] = {}
    aims: dict[str, dict[str, Expr]] = {}
    edge: dict[str, Expr] = {}
    patterns: list[Pattern] | None = None
    depth: Literal[1, 2] = 1
    brief: str | None = None
    """Why the op gets few sweeps, and one case for each pair of features and each rare type."""
    unpaired: Expr | None = None
    """Cases that are not stored for their pairs of features. The plan's `spread` and `cover` say what they need."""
    work: Expr | None = None
    calls: Expr | None = None
    immune: dict[str, str] = {}

    @property
    def data_name(self) -> str:
        return self.data or next(iter(self.inputs))

    def signatures(self, dialect: str) -> list[Signature]:
        own = self.dialects.get(dialect)
        return own.types if own and own.types else self.types

    def attrs_in(self, dialect: str) -> dict[str, Attr]:
        return self.attrs | self.dialects[dialect].attrs if dialect in self.dialects else self.attrs

    def rules_in(self, dialect: str) -> dict[str, Rule]:
        return self.rules | self.dialects[dialect].rules if dialect in self.dialects else self.rules
