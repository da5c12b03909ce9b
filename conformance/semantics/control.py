"""The ops that run other graphs or keep variables. They act on the evaluator, so they have no reference function."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from opgold.spec.errors import Refused
from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

CONTROL_OPS = ("IF", "WHILE", "CALL_ONCE", "VAR_HANDLE", "READ_VARIABLE", "ASSIGN_VARIABLE")
MAX_ITERATIONS = 10_000
"""Of one WHILE and the loops within it."""


class Control:
    def __init__(self, run: Callable[[int, Sequence[Tensor]], list[Tensor]]) -> None:
        self._run = run
        self._variables: dict[bytes | None, Tensor] = {}
        self._called: set[int] = set()
        self._loops = self._iterations = 0

    def step(self, node: Node, operands: Sequence[Tensor], outputs: Sequence[Tensor]) -> list[Tensor]:
        """`outputs` describes them. What another graph or a variable held constant is no constant here."""
        try:
            results = self._results(node, operands)
            return [replace(r, name=o.name, constant=False) for r, o in zip(results, outputs, strict=True)]
        except (LookupError, ValueError) as error:
            raise Refused(f"{node.op} lacks an operand, an option or a value ({error})") from None

    def _results(self, node: Node, operands: Sequence[Tensor]) -> Sequence[Tensor]:
        attrs = node.attrs
        match node.op:
            case "IF":
                return self._run(attrs[f"{'then' if _holds(operands[0]) else 'else'}_subgraph_index"], operands[1:])
            case "WHILE":
                return self._loop(attrs["cond_subgraph_index"], attrs["body_subgraph_index"], operands)
            case "CALL_ONCE":
                if (number := attrs["init_subgraph_index"]) not in self._called:
                    self._called.add(number)
                    self._run(number, [])
                return []
            case "VAR_HANDLE":
                return [Tensor("", "RESOURCE", (), data=repr((attrs["container"], attrs["shared_name"])).encode())]
            case "READ_VARIABLE":
                return [self._variables[operands[0].data]]
            case _:
                self._variables[operands[0].data] = operands[1]
                return []

    def _loop(self, condition: int, body: int, values: Sequence[Tensor]) -> Sequence[Tensor]:
        self._iterations *= bool(self._loops)
        self._loops += 1
        try:
            while _holds(self._run(condition, values)[0]):
                self._iterations += 1
                if self._iterations > MAX_ITERATIONS:
                    raise Refused(f"WHILE is past the limit of {MAX_ITERATIONS:,} iterations")
                values = self._run(body, values)
        finally:
            self._loops -= 1
        return values


def _holds(condition: Tensor) -> bool:
    if condition.type != "BOOL" or condition.size != 1:
        raise ValueError("its condition is not one boolean")
    return bool(condition.view().item())
