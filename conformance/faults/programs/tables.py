"""Faults of HASHTABLE and the ops that use one."""

from bisect import bisect_left
from typing import Any

from msgspec.structs import replace

from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.control import Table, Tensors, handle
from . import Faulty, unwritten

_CAPACITY = 256


class _Tabled(Faulty):
    types = ()


def _mapped(tensor: Tensor, values: list[Any]) -> Tensor:
    return replace(tensor.holding(values), shape=tensor.shape)


class _NoId(_Tabled, name="ignores_table_id"):
    """All tables of the same types are one."""

    ops, fix = ("HASHTABLE",), "Look a table up by its id."

    def table(self, node: Node, operands: Tensors) -> Tensors:
        return super().table(replace(node, attrs=node.attrs | {"table_id": node.attrs["key_dtype"]}), operands)


class _NarrowId(_Tabled, name="table_id_in_a_byte"):
    """Only the lowest byte of a table's id is kept."""

    ops, fix = ("HASHTABLE",), "Keep all 32 bits."

    def table(self, node: Node, operands: Tensors) -> Tensors:
        return super().table(replace(node, attrs=node.attrs | {"table_id": node.attrs["table_id"] & 0xFF}), operands)


class _Anew(_Tabled, name="table_made_anew"):
    """Each run of the node makes an empty table."""

    ops, fix = ("HASHTABLE",), "Make a table only if there is none of that id."

    def table(self, node: Node, operands: Tensors) -> Tensors:
        if (known := self.tables.get(name := handle(node.attrs["table_id"]).data)) and known.entries:
            self.tables[name] = Table(known.types, {})
        return super().table(node, operands)


class _Forgotten(_Tabled, name="tables_emptied_between_calls"):
    """A table's entries live in memory that the next call clears or reuses."""

    ops, fix = ("HASHTABLE", "HASHTABLE_IMPORT", "HASHTABLE_SIZE"), "Copy keys and values into the table's own memory."

    def between_calls(self) -> None:
        self.tables = {name: Table(table.types, {}) for name, table in self.tables.items()}


class _Replacing(_Tabled, name="later_import_replaces"):
    """An import into a table that has entries replaces them."""

    ops, fix = ("HASHTABLE_IMPORT", "HASHTABLE_SIZE"), "Do nothing after the first import."

    def load(self, node: Node, operands: Tensors) -> Tensors:
        self.tables[operands[0].data] = Table(self.tables[operands[0].data].types)
        return super().load(node, operands)


class _Adding(_Tabled, name="later_import_adds"):
    """An import into a table that has entries adds its new keys."""

    ops, fix = ("HASHTABLE_IMPORT", "HASHTABLE_SIZE"), "Do nothing after the first import."

    def load(self, node: Node, operands: Tensors) -> Tensors:
        known = self.tables[name := operands[0].data]
        self.tables[name] = Table(known.types)
        super().load(node, operands)
        self.tables[name] = Table(known.types, (self.tables[name].entries or {}) | (known.entries or {}))
        return []


class _Importing(_Tabled):
    ops = ("HASHTABLE_IMPORT", "HASHTABLE_SIZE")

    def count(self, keys: Tensor) -> int:
        raise NotImplementedError

    def load(self, node: Node, operands: Tensors) -> Tensors:
        kept = (tensor.holding(tensor.view().ravel()[: self.count(operands[1])]) for tensor in operands[1:])
        return super().load(node, [operands[0], *kept])


class _Full(_Importing, name="holds_256_entries"):
    """Entries past a fixed capacity are dropped."""

    fix = "Grow the table, or refuse the import."

    def count(self, keys: Tensor) -> int:
        return _CAPACITY


class _FirstAxis(_Importing, name="imports_the_first_axis"):
    """The number of entries is taken from the keys' first axis."""

    fix = "Count all elements."

    def count(self, keys: Tensor) -> int:
        return keys.shape[0]


class _Counting(_Tabled, name="counts_repeated_keys"):
    """The size is the number of keys that were imported, though some were equal."""

    ops, fix, imported = ("HASHTABLE_SIZE",), "Count the table's entries.", 0

    def load(self, node: Node, operands: Tensors) -> Tensors:
        self.imported = self.imported or operands[1].size
        return super().load(node, operands)

    def size(self, node: Node, operands: Tensors) -> Tensors:
        return [super().size(node, operands)[0].holding([self.imported])]


class _Scalar(_Tabled, name="size_as_a_scalar"):
    """The size has no axis, as in TensorFlow."""

    ops, fix = ("HASHTABLE_SIZE",), "Give it the shape [1]."

    def size(self, node: Node, operands: Tensors) -> Tensors:
        return [replace(super().size(node, operands)[0], shape=())]


class _Keyed(_Tabled):
    ops = ("HASHTABLE_FIND",)

    def key(self, key: Any) -> Any:
        raise NotImplementedError

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        if node.op in ("HASHTABLE_IMPORT", "HASHTABLE_FIND"):
            table, keys, other = operands
            operands = [table, _mapped(keys, [*map(self.key, keys.view().ravel().tolist())]), other]
        return super().step(node, operands, outputs)


class _Low(_Keyed, name="keys_in_32_bits"):
    """Only the low 32 bits of an int64 key are compared."""

    fix = "Compare all 64 bits."

    def key(self, key: Any) -> Any:
        return key if isinstance(key, bytes) else key & 0xFFFFFFFF


class _Double(_Keyed, name="keys_as_doubles"):
    """An int64 key passes through a double."""

    fix = "Keep keys as integers."

    def key(self, key: Any) -> Any:
        return key if isinstance(key, bytes) else min(int(float(key)), (1 << 63) - 1)


class _Terminated(_Keyed, name="keys_end_at_a_zero_byte"):
    """A key is read as a C string."""

    fix = "Use each string's length."

    def key(self, key: Any) -> Any:
        return key.partition(b"\0")[0] if isinstance(key, bytes) else key


class _Short(_Keyed, name="keys_truncated"):
    """Only the first 16 bytes of a key are compared."""

    fix = "Compare whole keys."

    def key(self, key: Any) -> Any:
        return key[:16] if isinstance(key, bytes) else key


class _Folded(_Keyed, name="keys_ignore_case"):
    """Keys that differ in case are taken for one."""

    fix = "Compare bytes."

    def key(self, key: Any) -> Any:
        return key.lower() if isinstance(key, bytes) else key


class _Finding(_Tabled):
    ops = ("HASHTABLE_FIND",)


class _NoDefault(_Finding, name="ignores_default"):
    """A key that is missing gives zero, or an empty string."""

    fix = "Give the default value."

    def find(self, node: Node, operands: Tensors) -> Tensors:
        return super().find(node, [*operands[:2], unwritten(operands[2])])


class _DefaultCached(_Finding, name="default_cached"):
    """The default value is read once."""

    fix = "Read it in every call: it need not be a constant."
    default: Tensor | None = None

    def find(self, node: Node, operands: Tensors) -> Tensors:
        self.default = self.default or operands[2]
        return super().find(node, [*operands[:2], self.default])


class _Flat(_Finding, name="output_is_flat"):
    """The output has one axis, whatever the keys have."""

    fix = "Give it the keys' shape."

    def find(self, node: Node, operands: Tensors) -> Tensors:
        return [replace(super().find(node, operands)[0], shape=(operands[1].size,))]


class _Bisected(_Finding, name="assumes_sorted_keys"):
    """Keys are found by bisection in the order in which they were imported."""

    fix = "Sort them first, or hash them."

    def find(self, node: Node, operands: Tensors) -> Tensors:
        table = self.tables[name := operands[0].data]
        keys = [*reversed(table.entries or {})]
        reached = {key for key in keys if keys[min(bisect_left(keys, key), len(keys) - 1)] == key}
        self.tables[name] = Table(table.types, {k: v for k, v in (table.entries or {}).items() if k in reached})
        results = super().find(node, operands)
        self.tables[name] = table
        return results


class _NarrowValues(_Tabled, name="values_in_32_bits"):
    """An int64 value is kept as an int32."""

    ops, fix = ("HASHTABLE_IMPORT", "HASHTABLE_FIND"), "Keep all 64 bits."

    def load(self, node: Node, operands: Tensors) -> Tensors:
        table, keys, values = operands
        narrow = values if values.type == "STRING" else values.holding(values.view().astype("int32"))
        return super().load(node, [table, keys, narrow])
