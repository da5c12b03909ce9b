"""A golden, in both formats. docs/golden-format.md describes them."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from opgold.spec.case import TFLITE, Call, Case
from opgold.spec.fill import Fill
from opgold.spec.program import Program
from opgold.spec.tensor import Tensor

FOLDERS = {1: "", 2: "format2"}
"""Each format has a folder of its own, with its own manifest, so that a reader of one need not know of the other."""
MANIFEST = "manifest.json"

Tier: TypeAlias = Literal["core", "edge", "invalid"]
Comparison: TypeAlias = Literal["elementwise", "top_k_any_ties", "top_k_any_order", "uniform", "normal", "multinomial"]
DISTRIBUTIONS: tuple[Comparison, ...] = ("uniform", "normal", "multinomial")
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
    rms: float | None = None
    """The most that the root mean square of the errors may be. Only a program's outputs have it, in format 2."""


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


class LaterCall(Record):
    """Further inputs for the same loaded program, and what is expected of them."""

    feeds: tuple[Tensor, ...]
    outputs: tuple[Tensor, ...]
    tolerances: tuple[Tolerance, ...] = ()
    single_rounding_outputs: tuple[Tensor, ...] = ()


class Recipe(Record):
    """How to make what a line leaves out: values, the model, and the answers with their tolerances."""

    fills: tuple[Fill | None, ...]
    """For the inputs, then for each later call's feeds; None where the line has the tensor whole."""
    answers: tuple[str, ...]
    """For each call, the hash of its outputs. Empty where the line has them whole, with their tolerances."""
    version: int
    """The op's, in the model."""
    size: int
    """The bytes of all its tensors."""
    ordinary: bool
    traits: dict[str, str] = {}
    """Its place in the suite that it was made for."""
    leeway: tuple[Bound | None, ...] = ()
    """For each output, a bound inside its standard one in every call. It can pass outputs, and never fails any."""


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
    wiring: Program | None = None
    inputs: tuple[Tensor | None, ...]
    outputs: tuple[Tensor, ...]
    compare: Comparison = "elementwise"
    tolerances: tuple[Tolerance, ...] = ()
    half_outputs: tuple[Tensor, ...] = ()
    single_rounding_outputs: tuple[Tensor, ...] = ()
    later_calls: tuple[LaterCall, ...] = ()
    recipe: Recipe | None = None
    model: bytes | None
    crc32: str = ""

    @property
    def format(self) -> int:
        """The first that can hold it."""
        stored_apart = any(tensor and tensor.storage for tensor in (*self.inputs, *self.outputs))
        is_random = self.compare in DISTRIBUTIONS
        return 2 if self.wiring or self.later_calls or self.recipe or stored_apart or is_random else 1

    def case(self, dialect: str = TFLITE) -> Case:
        """The question alone, as that dialect asks it."""
        attrs: dict[str, Any] = self.attrs | self.dialect_attrs.get(dialect, {})
        later = tuple([Call(call.feeds, _described(call.outputs)) for call in self.later_calls])
        outputs = _described(self.outputs)
        return Case(self.op, attrs, self.inputs, outputs, self.dialects[0], self.id, self.model, self.wiring, later)

    def calls(self) -> list["Golden"]:
        """Each call as if it were the only one."""
        return [self, *map(self._during, self.later_calls)]

    def _during(self, call: LaterCall) -> "Golden":
        return replace(
            self,
            inputs=self.case().during(Call(call.feeds, call.outputs)).inputs,
            outputs=call.outputs,
            tolerances=call.tolerances,
            half_outputs=(),
            single_rounding_outputs=call.single_rounding_outputs,
            later_calls=(),
        )

    def validate(self) -> None:
        """Raises ValueError where the fields contradict each other."""
        given = [*self.inputs, *(tensor for call in self.later_calls for tensor in call.feeds)]
        fills = self.recipe.fills if self.recipe else [None] * len(given)
        if len(fills) != len(given) or any(t and t.data is None and not fill for t, fill in zip(given, fills)):
            raise ValueError("a tensor has no data")
        if self.recipe and (self.invalid or len(self.recipe.answers) not in (0, 1 + len(self.later_calls))):
            raise ValueError("a recipe is for a valid case, and has a hash for each call or for none")
        if self.recipe and len(self.recipe.leeway) not in (0, len(self.outputs)):
            raise ValueError("its leeway is not one bound per output")
        for call in self.later_calls:
            if self.invalid or len(call.feeds) != sum(bool(t and not t.constant) for t in self.inputs):
                raise ValueError("a later call needs a valid case, and a feed for each input that is not constant")
        if self.wiring:
            self.wiring.validate()
        for golden in self.calls():
            golden._validate_call()

    def _validate_call(self) -> None:
        answers = (*self.outputs, *self.half_outputs, *self.single_rounding_outputs)
        for tensor in (*self.inputs, *answers):
            if tensor:
                tensor.validate()
        if not (self.invalid or (self.recipe and self.recipe.answers)) and any(t.data is None for t in answers):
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
        if self.compare in DISTRIBUTIONS:
            self._validate_distribution()
        elif self.compare != "elementwise" and not (len(self.outputs) == 2 and self.inputs and self.inputs[0]):
            raise ValueError(f"{self.compare} needs an input and two outputs")

    def _validate_distribution(self) -> None:
        output, *others = self.outputs
        if others or output.element.family != ("int" if self.compare == "multinomial" else "float"):
            raise ValueError(f"{self.compare} needs one output, of floats or of classes")
        if self.compare == "multinomial" and not self.invalid:
            logits = self.inputs[0] if self.inputs else None
            if not (logits and len(logits.shape) == len(output.shape) == 2 and logits.shape[0] == output.shape[0]):
                raise ValueError("multinomial needs a row of logits for each row of its output")


def _described(tensors: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    return tuple([tensor.described() for tensor in tensors])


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
    """Of format 2. That of format 1 is frozen in schema.json."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Golden)}
