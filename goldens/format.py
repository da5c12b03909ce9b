"""The golden format. docs/golden-format.md describes it, and schema.json is generated from it."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec

from opgold.spec.case import TFLITE, Case
from opgold.spec.tensor import Tensor

FORMAT = 1
MANIFEST = "manifest.json"

Tier: TypeAlias = Literal["core", "edge", "invalid"]
Comparison: TypeAlias = Literal["elementwise", "top_k_any_ties", "top_k_any_order"]
Option: TypeAlias = bool | int | float | str | list[int | float]
CaseId: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"^[A-Z0-9_]{1,64}-[0-9a-f]{12}$", max_length=77)]
OpName: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"^[A-Z0-9_]{1,64}$")]


class Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Bound(Record):
    """An element may be off by absolute + relative × |expected| + per_magnitude × its magnitude."""

    absolute: float = 0
    relative: float = 0
    per_magnitude: float = 0
    beyond: float | None = None
    """An element whose expected size or magnitude is above this may be anything."""


class Bias(Record):
    """Both the mean error and the mean of error × sign, against the unrounded codes, stay under the limit."""

    limit: float
    unrounded: bytes


class Tolerance(Record):
    """One output's bound under each profile. Without one, the bits must be the same, but any NaN stands for a NaN."""

    exact: Bound | None = None
    standard: Bound | None = None
    fp16: Bound | None = None
    magnitudes: bytes | None = None
    bias: Bias | None = None


class Invalid(Record):
    """The rule that the case breaks, and a valid case much like it."""

    rule: str
    control: CaseId


class Golden(Record, kw_only=True):
    """One test: a question, and its answer or the rule that it breaks."""

    id: CaseId
    op: OpName
    dtype: str
    tier: Tier
    dialects: tuple[str, ...]
    revision: int
    origin: str
    invalid: Invalid | None = None
    covers: tuple[str, ...] = ()
    catches: tuple[str, ...] = ()
    witnesses: tuple[str, ...] = ()
    dissent: dict[str, str] = {}
    divergences: tuple[str, ...] = ()
    source: str | None = None
    attrs: dict[str, Option]
    dialect_attrs: dict[str, dict[str, Option]] = {}
    inputs: tuple[Tensor | None, ...]
    outputs: tuple[Tensor, ...]
    compare: Comparison = "elementwise"
    tolerances: tuple[Tolerance, ...] = ()
    half_outputs: tuple[Tensor, ...] = ()
    single_rounding_outputs: tuple[Tensor, ...] = ()
    model: bytes | None
    crc32: str = ""

    def case(self, dialect: str = TFLITE) -> Case:
        """The question alone, as that dialect asks it."""
        attrs: dict[str, Any] = self.attrs | self.dialect_attrs.get(dialect, {})
        outputs = tuple([tensor.described() for tensor in self.outputs])
        return Case(self.op, attrs, self.inputs, outputs, self.dialects[0], self.id, self.model)

    def validate(self) -> None:
        """Raises ValueError where the fields contradict each other."""
        answers = (*self.outputs, *self.half_outputs, *self.single_rounding_outputs)
        for tensor in (*self.inputs, *answers):
            if tensor:
                tensor.validate()
        if any(t and t.data is None for t in (*self.inputs, *(() if self.invalid else answers))):
            raise ValueError("a tensor has no data")
        if not self.dialects or not self.outputs or (self.tier == "invalid") != (self.invalid is not None):
            raise ValueError("it needs a dialect, an output, and a broken rule exactly when its tier is invalid")
        for listed in (self.tolerances, self.half_outputs, self.single_rounding_outputs):
            if len(listed) not in (0, len(self.outputs)):
                raise ValueError("its tolerances or other answers are not one per output")
        for tensor, tolerance in zip(self.outputs, self.tolerances):
            for floats in (tolerance.magnitudes, tolerance.bias.unrounded if tolerance.bias else None):
                if floats is not None and len(floats) != 4 * tensor.size:
                    raise ValueError(f"the tolerance of {tensor.name} does not have one float32 per element")
        if self.compare != "elementwise" and not (len(self.outputs) == 2 and self.inputs and self.inputs[0]):
            raise ValueError(f"{self.compare} needs an input and two outputs")


class FileEntry(Record):
    sha256: str
    cases: int
    scarce: tuple[str, ...] = ()
    """Pairs of features for which three different cases could not be drawn."""
    replaces: str | None = None
    """The hash of the file that is being replaced, while a write is under way; empty if there was none."""


class Manifest(Record):
    format: int
    revision: int
    oracle: str
    files: dict[Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_]{1,64}\.jsonl$")], FileEntry]


def file_name(op: str) -> str:
    return f"{op.lower()}.jsonl"


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Golden)}
