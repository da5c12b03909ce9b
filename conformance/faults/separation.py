"""What tells failing cases from passing ones, in the spec's words."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import and_

from opgold.goldens.format import Golden
from opgold.spec.features import features
from opgold.spec.operand import Operand
from opgold.spec.schema import Spec
from opgold.spec.scope import data_operand

_THRESHOLDS = (1, 4, 8, 16, 32, 64, 128, 256, 1024, 4096, 65_536)
MAX_TERMS = 3


def broken(rule: str) -> str:
    return f"a broken {rule}"


def words(spec: Spec, golden: Golden) -> frozenset[str]:
    """Everything that can be said of a case, each phrase fit to follow "they have"."""
    if golden.invalid:
        return frozenset([broken(golden.invalid.rule), f"{spec.data_name} of type {golden.dtype}"])
    case = golden.case()
    data, output = data_operand(spec, case), golden.outputs[0]
    found = [*features(spec, case), *golden.covers, *golden.divergences]
    if golden.recipe:
        found += [f"{factor} = {level}" for factor, level in golden.recipe.traits.items()]
        found += ["per-channel scales"] * any(fill and fill.per_channel for fill in golden.recipe.fills)
    found += [
        f"{name} ≠ {attr.default}" for name, attr in spec.attrs.items() if attr.default not in (None, case.attrs[name])
    ]
    found += [f"{spec.data_name} of rank above {rank}" for rank in range(len(data.shape))]
    found += [f"{data.element.width}-byte elements"] * (data.type != "STRING")
    found += [f"{'quantized' if data.quant else data.element.family} data"]
    for name, tensor in ((spec.data_name, data), (next(iter(spec.outputs)), output)):
        row = tensor.shape[-1] if tensor.shape else 1
        found += [f"more than {size:,} elements in {name}" for size in _THRESHOLDS if tensor.size > size]
        found += [f"rows of {name} longer than {size:,}" for size in _THRESHOLDS if row > size]
        for lanes in (4, 8, 16, 32):
            found += [f"a size of {name} that is no multiple of {lanes}"] * bool(tensor.size % lanes)
            found += [f"rows of {name} that are no multiple of {lanes}"] * bool(row % lanes)
        found += [f"an empty {name}"] * (not tensor.size)
        found += [f"a zero point in {name}"] * bool(tensor.quant and any(tensor.quant.zero_points))
    for tensor in filter(None, case.inputs):
        if tensor.element.epsilon and golden.tier != "core":
            values = Operand(tensor)
            specials = {"a NaN": values.has_nan, "an infinity": values.has_inf, "a subnormal": values.has_subnormal}
            found += [special for special, present in specials.items() if present]
        found += ["per-channel scales"] * bool(tensor.quant and len(tensor.quant.scales) > 1)
    return frozenset(found)


def _masks(wanted: frozenset[str], cases: Sequence[frozenset[str]]) -> dict[str, int]:
    """For each word, a bit per case that has it."""
    return {word: sum(1 << at for at, case in enumerate(cases) if word in case) for word in sorted(wanted)}


def _having(masks: dict[str, int], chosen: Sequence[str]) -> int:
    return reduce(and_, (masks[word] for word in chosen)).bit_count()


def separator(failing: Sequence[frozenset[str]], passing: Sequence[frozenset[str]]) -> tuple[str, ...] | None:
    """The fewest words that every failing case has, and no passing case has together."""
    passes = _masks(frozenset.intersection(*failing), passing)
    telling = [word for word, mask in passes.items() if mask.bit_count() < len(passing)]
    for count in range(1, MAX_TERMS + 1):
        if found := [chosen for chosen in combinations(telling, count) if not _having(passes, chosen)]:
            # Of equals, plain facts about types and options read better than thresholds.
            return min(found, key=lambda chosen: len("".join(chosen)))
    return None


def likeliest_cause(
    own: frozenset[str], failing: Sequence[frozenset[str]], passing: Sequence[frozenset[str]]
) -> frozenset[str]:
    """One or two of a failure's words, under which many cases fail and few pass."""
    fails, passes = _masks(own, [own, *failing]), _masks(own, passing)

    def merit(chosen: tuple[str, ...]) -> float:
        failed = _having(fails, chosen)
        return failed * (failed / (failed + _having(passes, chosen))) ** 2

    return frozenset(max((*combinations(fails, 1), *combinations(fails, 2)), key=merit))
