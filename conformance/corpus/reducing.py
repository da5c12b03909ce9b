"""Cuts layers that fail together down to the fewest that still do, and writes them for a bug report."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from opgold.goldens.format import Golden
from opgold.spec.errors import InputError

MAX_TRIALS = 200


def fewest(steps: Sequence[int], fails: Callable[[Sequence[int]], bool]) -> list[int]:
    """Drops runs of layers, ever shorter, for as long as the rest fails."""
    kept, length, trials = list(steps), max(1, len(steps) // 2), 0
    while True:
        before, start = len(kept), 0
        while start < len(kept) and trials < MAX_TRIALS:
            rest, trials = kept[:start] + kept[start + length :], trials + 1
            if rest and fails(rest):
                kept = rest
            else:
                start += length
        if length == 1 and len(kept) == before:
            return kept
        length = max(1, length // 2)


def write_part(folder: Path, golden: Golden) -> Path:
    """The model, and each call's inputs and expected outputs."""
    folder /= golden.id
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "model.tflite").write_bytes(golden.model or b"")
        for number, call in enumerate(golden.calls()):
            prefix = f"call_{number + 1}_" if number else ""
            for kind, tensors in (("input", call.case().calls[0].feeds), ("expected", call.outputs)):
                for at, tensor in enumerate(tensors):
                    array = tensor.view().astype(bytes) if tensor.type == "STRING" else tensor.view()
                    np.save(folder / f"{prefix}{kind}_{at}.npy", array)
    except OSError as error:
        raise InputError(f"cannot write {folder}: {error.strerror}") from None
    return folder
