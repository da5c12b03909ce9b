"""Faults of REDUCE_ALL and REDUCE_ANY."""

from opgold.reference.reductions.reduce import reduce
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _register(op: str, decisive: bool) -> None:
    @fault(op, mistake=f"A group without elements gives {decisive}.", fix=f"Start each result at {not decisive}.")
    def empty_group_is_decided(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
        unaffected(x.size)
        return reduce(lambda _: decisive, x, axis, keep_dims, x)

    @fault(
        op, mistake="Each element overwrites the result of those before it.", fix="Combine it with the result so far."
    )
    def last_element_wins(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
        return reduce(lambda group: group[-1], x, axis, keep_dims, x)

    @fault(op, mistake="The running result is not reset between groups.", fix="Reset it for each output.")
    def result_carried_over(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
        decided = reduce(lambda group: decisive in group, x, axis, keep_dims, x)
        first = [*decided.values, True].index(True)
        return decided.with_values((position >= first) == decisive for position in range(decided.size))

    @fault(
        op, mistake="The deciding elements are counted in a byte.", fix="Combine with a logical operator.", large=True
    )
    def count_wraps_at_256(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
        unaffected(x.size < 256)
        return reduce(lambda group: (group.count(decisive) % 256 > 0) == decisive, x, axis, keep_dims, x)


_register("REDUCE_ALL", decisive=False)
_register("REDUCE_ANY", decisive=True)
