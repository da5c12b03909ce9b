"""Kernels with the faults of TFLite's siblings, written apart from the fault catalogue, each beside a sound twin."""

import pytest
from commands import backend, check

LOOKUP = """
def run(case):
    lookups, keys, values = (tensor.array for tensor in case.inputs)
    if lookups.ndim != 1 or keys.ndim != 1 or len(keys) != len(values) or (not len(keys) and FAULT != "empty"):
        raise Refused("bad table")
    if not len(keys):
        os.kill(os.getpid(), signal.SIGFPE)
    output = np.full(case.outputs[0].shape, b"" if values.dtype == object else 0, values.dtype)
    hits = np.zeros(len(lookups), np.uint8)
    for at, lookup in enumerate(lookups.tolist()):
        low, high = 0, len(keys)
        while low < high and not hits[at]:
            middle = (low + high) // 2
            order = lookup - int(keys[middle])
            if FAULT == "subtracts":
                order = (order + 2**31) % 2**32 - 2**31
            if order == 0:
                output[at], hits[at] = values[middle], 1
            low, high = (low, middle) if order < 0 else (middle + 1, high)
    return [output, hits]
"""

GATHER = """
def run(case):
    params, indices = (tensor.array for tensor in case.inputs)
    axis = case.attrs["axis"]
    if case.attrs["batch_dims"] or not -params.ndim <= axis < params.ndim:
        raise Refused("no such axis")
    if ((indices < 0) | (indices >= params.shape[axis])).any():
        if FAULT == "drops the error":
            return [np.zeros(case.outputs[0].shape, params.dtype)]
        raise Refused("bad index")
    return [np.take(params, indices, axis)]
"""

TOPK = """
def run(case):
    x, k = (tensor.array for tensor in case.inputs)
    if x.ndim == 0 or k.size != 1 or not 0 < k.item() <= x.shape[-1]:
        raise Refused("bad k")
    # A stable rising sort, read from its end, puts the higher index first among equals.
    order = np.argsort(x, axis=-1, kind="stable")
    chosen = order[..., ::-1][..., : k.item()]
    if not case.attrs.get("sorted", True):
        chosen = order[..., : k.item()] if FAULT == "smallest" else chosen[..., ::-1]
    return [np.take_along_axis(x, chosen, -1), chosen.astype(case.outputs[1].dtype)]
"""


@pytest.mark.parametrize(
    ("kernel", "op", "dialect", "fault", "verdict", "named"),
    [
        (LOOKUP, "HASHTABLE_LOOKUP", "nnapi", "subtracts", "wrong", "keys_compared_by_subtraction"),
        (LOOKUP, "HASHTABLE_LOOKUP", "nnapi", "empty", "crash", "table_is_not_empty"),
        (GATHER, "GATHER", "nnapi", "drops the error", "accepted", "skips_index_in_range"),
        (TOPK, "TOPK_V2", "nnacl", "smallest", "wrong", "unsorted_takes_smallest"),
    ],
    ids=["subtracting comparator", "empty table", "dropped error", "k smallest"],
)
def test_the_fault_is_caught_and_its_sound_twin_passes(tmp_path, kernel, op, dialect, fault, verdict, named):
    words = "--op", op, "--dialect", dialect
    sound = check(tmp_path, backend(tmp_path, f"FAULT = None\n{kernel}"), *words)
    assert sound.status == 0 and len(sound.rows("pass")) > 50, sound.out
    faulty = check(tmp_path, backend(tmp_path, f"FAULT = {fault!r}\n{kernel}"), *words)
    assert faulty.status == 1 and set(faulty.verdicts.values()) - {"pass", "unsupported"} == {verdict}
    assert named in faulty.out


def test_the_higher_index_first_is_right_for_nnapi_and_wrong_for_tflite(tmp_path):
    name = backend(tmp_path, f"FAULT = None\n{TOPK}")
    nnapi = check(tmp_path, name, "--op", "TOPK_V2", "--dialect", "nnapi")
    assert set(nnapi.verdicts.values()) == {"pass"}
    tflite = check(tmp_path, name, "--op", "TOPK_V2", "--tier", "core")
    assert tflite.status == 1 and "ties_reversed" in tflite.out
    assert nnapi.verdicts.keys() & tflite.verdicts.keys() and nnapi.verdicts.keys() - tflite.verdicts.keys()
