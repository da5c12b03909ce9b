"""LSH_PROJECTION."""

from collections.abc import Callable

from ..numbers import sum_in_order, wrap
from ..registry import op
from ..shape.bitcast import to_bytes
from ..tensor import Tensor
from .fingerprint import fingerprint


def signed_hash(seed: bytes, item: bytes) -> int:
    return wrap(fingerprint(seed + item), "int64")


@op("LSH_PROJECTION")
def lsh_projection(
    seeds: Tensor, x: Tensor, weights: Tensor | None, hashed: Callable[[bytes, bytes], int] = signed_hash, *, type: str
) -> Tensor:
    """A seed's bit says whether the weighted hashes of the items, the slices along the first axis, sum above 0."""
    data, count = b"".join(to_bytes(value, x.type) for value in x.values), x.shape[0]
    width = len(data) // count
    items = [data[at * width : (at + 1) * width] for at in range(count)]
    factors = weights.values if weights else [1.0] * count
    bits = [
        int(sum_in_order(factor * hashed(to_bytes(seed, seeds.type), item) for factor, item in zip(factors, items)) > 0)
        for seed in seeds.values
    ]
    if type == "DENSE":
        return Tensor("int32", (len(bits),), bits)
    return Tensor(
        "int32", seeds.shape[:1], [signature(at, row) for at, row in enumerate(seeds.with_values(bits).rows())]
    )


def signature(function: int, bits: list[int]) -> int:
    """The function's number, followed by its bits."""
    for bit in bits:
        function = 2 * function + bit
    return wrap(function, "int32")
