"""A golden as far as selecting it needs: every operand's true quantization, and no values made."""

from msgspec.structs import replace

from opgold.spec.errors import InputError
from opgold.spec.fill import quant_of
from opgold.spec.tensor import Tensor

from .format import Golden


def outlined(golden: Golden) -> Golden:
    """A recipe's line has one scale for weights that have one per channel, and none for their bias."""
    if not golden.recipe:
        return golden
    inputs: list[Tensor | None] = []
    try:
        for tensor, fill in zip(golden.inputs, golden.recipe.fills):
            if tensor and fill and tensor.data is None and (fill.per_channel or fill.scale_of):
                tensor = replace(tensor, quant=quant_of(tensor, fill, inputs))
            inputs.append(tensor)
    except ValueError as error:
        raise InputError(f"{golden.id} is a damaged golden: {error}") from None
    return replace(golden, inputs=tuple(inputs))
