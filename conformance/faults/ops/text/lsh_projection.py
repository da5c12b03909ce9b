"""Faults of LSH_PROJECTION."""

from opgold.reference.tensor import Tensor
from opgold.reference.text.fingerprint import fingerprint
from opgold.reference.text.lsh_projection import lsh_projection, signature, signed_hash

from ...fault import fault, unaffected

OP = "LSH_PROJECTION"


@fault(OP, mistake="The hash is read as unsigned.", fix="Convert it to int64 before it becomes a float.")
def hash_unsigned(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str) -> Tensor:
    return lsh_projection(seeds, x, weights, lambda seed, item: fingerprint(seed + item), type=type)


@fault(OP, mistake="The seed follows the item in what is hashed.", fix="Put its four bytes first.")
def seed_after_the_item(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str) -> Tensor:
    return lsh_projection(seeds, x, weights, lambda seed, item: signed_hash(item, seed), type=type)


@fault(OP, mistake="The key is built in 64 bytes, and a longer item is cut.", fix="Size it by the item.")
def long_item_cut(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str) -> Tensor:
    return lsh_projection(seeds, x, weights, lambda seed, item: signed_hash(seed, item[:60]), type=type)


@fault(OP, mistake="An item is taken to have four bytes.", fix="Divide the input's bytes by its first dim.")
def items_of_four_bytes(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str) -> Tensor:
    return lsh_projection(seeds, x, weights, lambda seed, item: signed_hash(seed, (item + bytes(4))[:4]), type=type)


@fault(OP, mistake="A sum of 0 gives the bit 1.", fix="Ask for a sum above 0.")
def zero_sum_sets_the_bit(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str) -> Tensor:
    unaffected(weights is None or any(weights.values))
    return lsh_projection(seeds, x, None, lambda seed, item: 1, type=type)


def _bit_rows(seeds: Tensor, x: Tensor, weights: Tensor | None, type: str) -> list[list[int]]:
    unaffected(type != "SPARSE")
    return seeds.with_values(lsh_projection(seeds, x, weights, type="DENSE").values).rows()


@fault(OP, mistake="A signature lacks its function's offset, as in Android 8.", fix="Add its number << the bits.")
def offset_left_out(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str, out: Tensor) -> Tensor:
    return out.like(seeds.shape[:1], (signature(0, row) for row in _bit_rows(seeds, x, weights, type)))


@fault(OP, mistake="A signature's first bit is its lowest.", fix="Shift each bit in from the right.")
def bits_reversed(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str, out: Tensor) -> Tensor:
    rows = _bit_rows(seeds, x, weights, type)
    return out.like(seeds.shape[:1], (signature(at, row[::-1]) for at, row in enumerate(rows)))


@fault(OP, mistake="A signature is built in 16 bits.", fix="Use 32.")
def signature_in_16_bits(seeds: Tensor, x: Tensor, weights: Tensor | None, *, type: str) -> Tensor:
    right = lsh_projection(seeds, x, weights, type=type)
    return right.with_values(value & 0xFFFF for value in right.values)
