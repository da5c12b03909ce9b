"""Mistakes in PRELU."""

from opgold.reference.binary.prelu import prelu
from opgold.reference.binary.steps import centred, finished
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise, take

from ...fault import fault, unaffected


@fault("PRELU", mistake="max(x, alpha · x) is right only for an alpha up to 1.", fix="Choose by the sign of x.")
def larger_of_both_sides(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.quant)
    return elementwise(lambda value, slope: max(value, value * slope), out, x, alpha)


@fault("PRELU", mistake="Alpha is taken to vary along the last axis only.", fix="Broadcast alpha along every axis.")
def alpha_per_channel_only(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    unaffected(alpha.rank < 2 or not alpha.size)
    return prelu(x, take(alpha, [*[[0]] * (alpha.rank - 1), range(alpha.shape[-1])]), out=out)


@fault("PRELU", mistake="The side is chosen by the sign of the code.", fix="Subtract the zero point first.")
def side_chosen_by_code(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.zero_point)

    def steps(code: int, slope: int) -> int:
        return round((code - x.zero_point) * (1 if code >= 0 else slope * alpha.scale) * x.scale / out.scale)

    return finished(elementwise(steps, out, x, centred(alpha)))


@fault("PRELU", mistake="Codes on the positive side are copied.", fix="Requantize them to the output's scale too.")
def positive_side_copied(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.quant)
    return elementwise(lambda code, right: code if code >= x.zero_point else right, out, x, prelu(x, alpha, out=out))
