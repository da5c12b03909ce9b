"""Faults of VAR_HANDLE, READ_VARIABLE, ASSIGN_VARIABLE and CALL_ONCE."""

from functools import cached_property

from msgspec.structs import replace

from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.control import Tensors, handle
from . import Faulty, in_shape, unwritten

_SLOTS, _NAME_BYTES = 8, 32


class _Naming(Faulty):
    ops, types = ("VAR_HANDLE",), ("float32",)

    def key(self, container: str, name: str) -> object:
        raise NotImplementedError

    def variable(self, node: Node, operands: Tensors) -> Tensors:
        return [handle(self.key(node.attrs["container"], node.attrs["shared_name"]))]


class _NoContainer(_Naming, name="ignores_container"):
    """Variables of one name in different containers are taken for one."""

    fix = "Look a variable up by its container and its name."

    def key(self, container: str, name: str) -> object:
        return name


class _Joined(_Naming, name="container_and_name_joined"):
    """The container and the name are joined into one text, so that different pairs can give the same."""

    fix = "Compare the container and the name separately."

    def key(self, container: str, name: str) -> object:
        return container + name


class _Truncated(_Naming, name="name_truncated"):
    """Only the first 32 bytes of a name are kept."""

    fix = "Keep the whole name."

    def key(self, container: str, name: str) -> object:
        return container, name[:_NAME_BYTES]


class _Listed(_Naming):
    @cached_property
    def known(self) -> list[tuple[str, str]]:
        return []


class _Prefix(_Listed, name="name_matched_by_prefix"):
    """Names are compared only as far as the shorter goes, so `states_10` is taken for `states_1`."""

    fix = "Compare the lengths too."

    def key(self, container: str, name: str) -> object:
        self.known.append((container, name))
        return next(k for k in self.known if k[0] == container and (k[1].startswith(name) or name.startswith(k[1])))


class _FewSlots(_Listed, name="eight_variables_at_most"):
    """There is room for eight variables, and further ones take the same places."""

    fix = "Make room for every variable, or refuse the model."

    def key(self, container: str, name: str) -> object:
        self.known.extend({(container, name)} - {*self.known})
        return self.known.index((container, name)) % _SLOTS


class _ByPosition(Faulty, name="numbered_within_each_subgraph"):
    """Each subgraph numbers the variables in the order in which it names them."""

    ops, fix = ("VAR_HANDLE",), "Keep one table of names for the whole model."

    def variable(self, node: Node, operands: Tensors) -> Tensors:
        graph = next(graph for graph in self.program.graphs if any(own is node for own in graph.nodes))
        return [handle([own.attrs for own in graph.nodes if own.op == node.op].index(node.attrs))]


class _Reset(Faulty, name="variables_zeroed_between_calls"):
    """Variables live in memory that the next call clears or reuses."""

    ops, fix = ("VAR_HANDLE", "ASSIGN_VARIABLE", "READ_VARIABLE"), "Keep variables outside the arena."

    def between_calls(self) -> None:
        self.variables = {name: unwritten(value) for name, value in self.variables.items()}


class _Deferred(Faulty, name="assigned_when_the_call_ends"):
    """Variables become inputs and outputs of the model, so a read never sees an assignment of the same call."""

    ops, fix = ("ASSIGN_VARIABLE", "READ_VARIABLE"), "Keep the order of reads and assignments."

    @cached_property
    def pending(self) -> dict[bytes | None, Tensor]:
        return {}

    def assign(self, node: Node, operands: Tensors) -> Tensors:
        variable, self.pending[variable.data] = operands
        self.variables.setdefault(variable.data, operands[1])
        return []

    def between_calls(self) -> None:
        self.variables |= self.pending


class _FirstWins(Faulty, name="one_assignment_a_call"):
    """Only the first assignment to a variable in a call takes effect."""

    ops, fix = ("ASSIGN_VARIABLE",), "Run every assignment, in order."

    @cached_property
    def assigned(self) -> set[bytes | None]:
        return set()

    def assign(self, node: Node, operands: Tensors) -> Tensors:
        if operands[0].data in self.assigned:
            return []
        self.assigned |= {operands[0].data} & self.variables.keys()
        return super().assign(node, operands)

    def between_calls(self) -> None:
        self.assigned.clear()


class _Folded(Faulty, name="constant_assigned_once"):
    """The assignment of a constant is taken for the variable's initial value, and not repeated."""

    ops, fix = ("ASSIGN_VARIABLE",), "Run it in every call, unless it is under CALL_ONCE."

    def assign(self, node: Node, operands: Tensors) -> Tensors:
        return [] if operands[1].constant and operands[0].data in self.variables else super().assign(node, operands)


class _Aliased(Faulty, name="read_is_a_view"):
    """A read gives the variable's own memory, so a later assignment changes what was read."""

    ops, fix = ("READ_VARIABLE",), "Copy the value, unless its last use comes before the next assignment."

    @cached_property
    def views(self) -> list[tuple[bytes | None, bytearray]]:
        return []

    def read(self, node: Node, operands: Tensors) -> Tensors:
        (value,) = super().read(node, operands)
        self.views.append((operands[0].data, memory := bytearray(value.data or b"")))
        return [value if value.type == "STRING" else replace(value, data=memory)]

    def assign(self, node: Node, operands: Tensors) -> Tensors:
        variable, value = operands[0], replace(operands[1], data=bytes(operands[1].data or b""))
        for name, memory in self.views:
            if name == variable.data and len(memory) == len(value.data or b""):
                memory[:] = value.data or b""
        return super().assign(node, [variable, value])

    def between_calls(self) -> None:
        self.views.clear()


class _Merged(Faulty, name="equal_reads_merged"):
    """Two reads of a variable in one call are taken for one, though an assignment lies between them."""

    ops, fix = ("READ_VARIABLE",), "Do not treat a read as a pure function of its handle."

    @cached_property
    def seen(self) -> dict[bytes | None, Tensors]:
        return {}

    def read(self, node: Node, operands: Tensors) -> Tensors:
        return self.seen.setdefault(operands[0].data, super().read(node, operands))

    def between_calls(self) -> None:
        self.seen.clear()


class _Declared(Faulty, name="read_keeps_its_declared_shape"):
    """A read fills the shape that the model declares, whatever shape the variable has by now."""

    ops, fix, types = ("READ_VARIABLE",), "Resize the output to the variable's shape.", ()

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        results = super().step(node, operands, outputs)
        return [in_shape(results[0], outputs[0].shape)] if node.op in self.ops else results


class _Once(Faulty):
    ops = ("CALL_ONCE",)


class _EveryCall(_Once, name="runs_in_every_call"):
    """The subgraph runs in each call, so state never gets past its first step."""

    fix = "Remember across calls that it has run."

    def between_calls(self) -> None:
        self.called.clear()


class _OneFlag(_Once, name="one_flag_for_all_subgraphs"):
    """After any CALL_ONCE has run, no other does."""

    fix = "Keep a flag for each subgraph."

    def call_once(self, node: Node, operands: Tensors) -> Tensors:
        return [] if self.called else super().call_once(node, operands)


class _FlagPerNode(_Once, name="one_flag_for_each_node"):
    """Two nodes that name one subgraph each run it."""

    fix = "Keep a flag for each subgraph."

    def call_once(self, node: Node, operands: Tensors) -> Tensors:
        if id(node) in self.called:
            return []
        self.called.add(id(node))
        return self.call(node.attrs["init_subgraph_index"], operands)


class _Skipped(_Once, name="initial_values_taken_for_zero"):
    """The subgraph only serves to size the variables, which start at zero."""

    fix = "Run the subgraph."

    def call_once(self, node: Node, operands: Tensors) -> Tensors:
        before = dict(self.variables)
        super().call_once(node, operands)
        self.variables = {name: unwritten(value) for name, value in self.variables.items()} | before
        return []


class _AtLoad(_Once, name="runs_before_the_first_node"):
    """Every such subgraph runs when the model is loaded, wherever its node is."""

    fix = "Run it when its node is first reached."

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        for own in () if self.called else [own for graph in self.program.graphs for own in graph.nodes]:
            if own.op in self.ops:
                self.call_once(own, [])
        return super().step(node, operands, outputs)
