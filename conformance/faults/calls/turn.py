"""What a fault between calls is made of."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.scope import by_name
from opgold.spec.tensor import Tensor

from ..graphs.faulty import Habitat


class Visit(NamedTuple):
    """One node in one call."""

    case: Case
    outputs: list[Tensor]


class Turn(NamedTuple):
    """A node in a later call, with its right outputs, and what it met and gave before."""

    now: Visit
    first: Visit
    last: Visit
    fed: frozenset[str]
    """The operands that are inputs of the model."""
    is_folded: bool
    """All of its operands are constants."""
    is_resized: bool
    """Some input of the model has another shape than in the last call."""

    def operands(self, *parts: str) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
        """Each operand of those parts as it is now, in the first call and in the last."""
        declared = load_spec(self.now.case.op).inputs
        visits = [by_name(declared, visit.case.inputs) for visit in (self.now, self.first, self.last)]
        for name in (name for name, operand in declared.items() if operand.part in parts):
            for now, first, last in zip(*(operands[name] for operands in visits)):
                if now and first and last:
                    yield now, first, last


Keeping: TypeAlias = Callable[[Turn], list[Tensor]]


class CallFault(NamedTuple):
    name: str
    mistake: str
    outputs: Keeping
    """It calls `unaffected()` on a turn that it has nothing to do with."""
    habitat: Habitat


REGISTERED: list[CallFault] = []


def call_fault(habitat: Habitat = Habitat()) -> Callable[[Keeping], Keeping]:  # noqa: B008
    """Registers a function under its own name. Its docstring is the mistake."""

    def register(outputs: Keeping) -> Keeping:
        REGISTERED.append(CallFault(outputs.__name__, str(outputs.__doc__), outputs, habitat))
        return outputs

    return register
