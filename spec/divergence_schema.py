"""Where TFLite does not give the answer: the schema of an entry in spec/divergences/, and of `declined`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

from .closed import Closed
from .example_schema import Example
from .expression import Expr

if TYPE_CHECKING:
    from .schema import Spec

KernelSet: TypeAlias = Literal["tflite", "tflite-ref"]

BUILTIN_KERNEL_SETS: tuple[KernelSet, ...] = get_args(KernelSet)


class Divergence(Closed):
    name: str
    ops: list[str]
    when: Expr
    why: str
    kernels: list[KernelSet]
    instead: list[str] | dict[KernelSet, list[str]]
    """What they may do: `crash`, `refusal`, `accepted`, or what a function gives. By set, where they differ."""
    examples: dict[str, Example] = {}
    """By op: a case that meets `when`, with outputs worked out from the definition."""

    def __post_init__(self) -> None:
        if isinstance(self.instead, dict) and {*self.instead} != {*self.kernels}:
            raise ValueError(f"`instead` is about {list(self.instead)}, and `kernels` about {self.kernels}")
        if not (self.kernels and all(map(self.ways, self.kernels))):
            raise ValueError("it needs a kernel set, and for each something that it does `instead`")
        if strangers := self.examples.keys() - {*self.ops}:
            raise ValueError(f"it has an example for {min(strangers)}, which is not among its ops")

    def ways(self, kernel_set: KernelSet) -> list[str]:
        """What that kernel set does instead; nothing for one that is right."""
        if kernel_set not in self.kernels:
            return []
        return self.instead[kernel_set] if isinstance(self.instead, dict) else self.instead


class Declined(Closed):
    """Input that has an answer, and that TFLite refuses on purpose. That is no fault of TFLite's, nor a rule."""

    when: Expr
    why: str


def leaves_no_kernel_right(spec: "Spec", names: Iterable[str]) -> bool:
    """Whether these divergences, between them, are about every builtin kernel set."""
    return {kernel_set for name in names for kernel_set in spec.divergences[name].kernels} == {*BUILTIN_KERNEL_SETS}
