"""The ops that run other graphs or keep resources. They act on the evaluator, so they have no reference function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from opgold.spec.errors import Refused
from opgold.spec.program import Node, Program
from opgold.spec.program_ops import RESOURCE
from opgold.spec.tensor import Tensor

MAX_ITERATIONS = 10_000
"""Of one WHILE and the loops within it."""
_METHODS = {
    "IF": "branch",
    "STABLEHLO_CASE": "switch",
    "WHILE": "loop",
    "STABLEHLO_COMPOSITE": "composite",
    "CALL_ONCE": "call_once",
    "VAR_HANDLE": "variable",
    "READ_VARIABLE": "read",
    "ASSIGN_VARIABLE": "assign",
    "HASHTABLE": "table",
    "HASHTABLE_IMPORT": "load",
    "HASHTABLE_FIND": "find",
    "HASHTABLE_SIZE": "size",
}
CONTROL_OPS = tuple(_METHODS)
DECIDING_OPERANDS = {"IF": (0,), "STABLEHLO_CASE": (0,), "HASHTABLE_IMPORT": (1, 2), "HASHTABLE_FIND": (1, 2)}
"""Those of which no bound on the error says anything about the result."""

Tensors = Sequence[Tensor]


class BrokenRule(Refused):
    """`rule` is its name in spec/programs/."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


@dataclass(frozen=True)
class Table:
    types: tuple[str, str]
    """Of keys and values."""
    entries: dict[Any, Any] | None = None


class Control:
    """Each op is a method of the node and its operands."""

    max_iterations = MAX_ITERATIONS

    def __init__(self, program: Program, run: Callable[[int, Tensors], list[Tensor]]) -> None:
        self.program, self._run = program, run
        self.variables: dict[bytes | None, Tensor] = {}
        self.tables: dict[bytes | None, Table] = {}
        self.called: set[int] = set()
        self._loops = self._iterations = 0

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        """`outputs` describes them."""
        try:
            return _received(getattr(self, _METHODS[node.op])(node, operands), outputs, f"{node.op}'s outputs")
        except (LookupError, ValueError) as error:
            raise Refused(f"{node.op} lacks an operand, an option or a value ({error})") from None

    def call(self, number: int, values: Tensors) -> list[Tensor]:
        if not 0 < number < len(self.program.graphs):
            raise Refused(f"there is no subgraph {number} that a node may run")
        graph = self.program.graphs[number]
        inputs = [graph.tensors[at] for at in graph.inputs]
        return self._run(number, _received(values, inputs, f"the inputs of subgraph {number}"))

    def branch(self, node: Node, operands: Tensors) -> Tensors:
        taken = "then" if _only(operands[0], "BOOL") else "else"
        return self.call(node.attrs[f"{taken}_subgraph_index"], operands[1:])

    def switch(self, node: Node, operands: Tensors) -> Tensors:
        branches, index = node.attrs["branch_subgraph_indices"], _only(operands[0], "INT32")
        return self.call(branches[index if 0 <= index < len(branches) else -1], operands[1:])

    def loop(self, node: Node, values: Tensors) -> Tensors:
        self._iterations *= bool(self._loops)
        self._loops += 1
        try:
            while self.goes_on(node, values):
                self._iterations += 1
                if self._iterations > self.max_iterations:
                    raise Refused(f"WHILE is past the limit of {self.max_iterations:,} iterations")
                values = self.iterate(node, values)
        finally:
            self._loops -= 1
        return values

    def goes_on(self, node: Node, values: Tensors) -> bool:
        (condition,) = self.call(node.attrs["cond_subgraph_index"], values)
        return bool(_only(condition, "BOOL"))

    def iterate(self, node: Node, values: Tensors) -> Tensors:
        return self.call(node.attrs["body_subgraph_index"], values)

    def composite(self, node: Node, operands: Tensors) -> Tensors:
        return self.call(node.attrs["decomposition_subgraph_index"], operands)

    def call_once(self, node: Node, operands: Tensors) -> Tensors:
        if (number := node.attrs["init_subgraph_index"]) in self.called:
            return []
        self.called.add(number)
        return self.call(number, operands)

    def variable(self, node: Node, operands: Tensors) -> Tensors:
        return [handle(node.attrs["container"], node.attrs["shared_name"])]

    def read(self, node: Node, operands: Tensors) -> Tensors:
        (variable,) = operands
        if variable.data not in self.variables:
            raise BrokenRule("READ_VARIABLE reads a variable that nothing has assigned", "assigned_first")
        return [self.variables[variable.data]]

    def assign(self, node: Node, operands: Tensors) -> Tensors:
        variable, self.variables[variable.data] = operands
        return []

    def table(self, node: Node, operands: Tensors) -> Tensors:
        made, types = handle(node.attrs["table_id"]), (node.attrs["key_dtype"], node.attrs["value_dtype"])
        if {*types} != {"INT64", "STRING"}:
            raise Refused(f"HASHTABLE has no spec for {types[0]} keys with {types[1]} values")
        self.tables.setdefault(made.data, Table(types))
        return [made]

    def load(self, node: Node, operands: Tensors) -> Tensors:
        """Only the first import counts, and in it the first of equal keys."""
        table, keys, values = self._typed(operands), *operands[1:]
        if keys.shape != values.shape:
            raise BrokenRule("HASHTABLE_IMPORT needs keys and values of one shape", "one_shape")
        if table.entries is None:
            pairs = [*zip(keys.view().ravel().tolist(), values.view().ravel().tolist())]
            self.tables[operands[0].data] = Table(table.types, dict(reversed(pairs)))
        return []

    def find(self, node: Node, operands: Tensors) -> Tensors:
        table, keys, default = self._typed(operands), *operands[1:]
        if table.entries is None:
            raise BrokenRule("HASHTABLE_FIND reads a table that nothing has imported", "imported_first")
        missing = default.view().ravel().tolist()[0]
        found = [table.entries.get(key, missing) for key in keys.view().ravel().tolist()]
        return [replace(default.holding(found), shape=keys.shape)]

    def size(self, node: Node, operands: Tensors) -> Tensors:
        (table,) = operands
        return [Tensor("", "INT64", ()).holding([len(self.tables[table.data].entries or ())])]

    def _typed(self, operands: Tensors) -> Table:
        table, keys, values = operands
        if (found := self.tables[table.data]).types != (keys.type, values.type):
            message = f"a table from {' to '.join(found.types)} is given {keys.type} and {values.type}"
            raise BrokenRule(message, "table_types")
        return found


def handle(*name: object) -> Tensor:
    return Tensor("", RESOURCE, (), data=repr(name).encode())


def _received(values: Tensors, described: Tensors, what: str) -> list[Tensor]:
    """Elements are handed over as they are. What was a constant on one side is none on the other."""
    if (given := [t.type for t in values]) != (declared := [t.type for t in described]):
        message = f"{what} are {', '.join(declared) or 'none'}, and get {', '.join(given) or 'none'}"
        raise BrokenRule(message, "as_declared")
    return [replace(t, name=own.name, quant=own.quant, constant=False) for t, own in zip(values, described)]


def _only(tensor: Tensor, kind: str) -> Any:
    if tensor.type != kind or tensor.size != 1:
        message = f"a condition or an index is {tensor.kind} {list(tensor.shape)}, not one {kind.lower()}"
        raise BrokenRule(message, "one_selector")
    return tensor.view().item()
