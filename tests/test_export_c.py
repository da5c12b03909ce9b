import re
import shutil
import struct
import subprocess

import numpy as np
import pytest
from commands import shipped
from msgspec.structs import replace
from ways_in import (
    C_TESTS,
    EXAMPLES,
    STRICT_C,
    cc,
    example,
    goldens,
    opgold,
    outcome,
    selecting,
    shared_library,
    verdicts,
)

from opgold.conformance.backends import library
from opgold.conformance.offline.index import read_index
from opgold.conformance.offline.serial_log import judge_log
from opgold.goldens.writer import write_op

KERNEL = EXAMPLES / "c_kernel" / "kernel.c"
BOARD = EXAMPLES / "bare_metal"
ARM = ("arm-none-eabi-gcc", *STRICT_C, "-mcpu=cortex-m4", "-mthumb")


def export(folder, cases, *options):
    for op in {golden.op for golden in cases}:
        unique = {golden.id: replace(golden, dialects=("tflite",)) for golden in cases if golden.op == op}
        write_op(folder / "goldens", op, unique.values(), "none")
    assert opgold("export", folder / "c", "--format", "c", "--goldens", folder / "goldens", *options) == 0
    return folder / "c"


def host_runner(folder, kernel):
    """Returns a function that runs the export here, and gives its outcomes."""
    program = cc(folder.parent / "runner", *folder.glob("*.c"), kernel, C_TESTS / "host_main.c")
    index = read_index(folder)
    return lambda: (
        judge_log(subprocess.run(program, capture_output=True).stdout.decode(), index.c.stamp, index.cases).outcomes
    )


def needs_arm_tools():
    for tool in ("arm-none-eabi-gcc", "qemu-system-arm"):
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")


def on_board(folder, *sources):
    image, log, report = (folder.parent / name for name in ("image.elf", "serial.log", "board.json"))
    board = ("-nostartfiles", "-T", BOARD / "board.ld", BOARD / "board.c")
    subprocess.run([*ARM, *board, f"-I{folder}", *folder.glob("*.c"), *sources, "-o", image], check=True)
    assert b"malloc" not in subprocess.check_output(["arm-none-eabi-nm", image])
    machine = ("-M", "mps2-an386", "-display", "none", "-monitor", "none", "-semihosting")
    subprocess.run(["qemu-system-arm", *machine, "-serial", f"file:{log}", "-kernel", image], check=True, timeout=120)
    return opgold("verify", folder, "--log", log, "--json", report), verdicts(report)


@pytest.mark.parametrize(("variant", "status"), [("-DSOUND", 0), ("-DBROKEN", 1)])
def test_the_board_gives_the_hosts_verdicts(tmp_path, variant, status):
    needs_arm_tools()
    chosen = [example("GATHER", name) for name in ("one_index_per_batch", "index_past_the_end", "no_indices")]
    for op, dtype in (("GATHER", "string"), ("SPLIT", "int8"), ("SPLIT", "int64"), ("ADD", "int8")):
        chosen += [g for g in goldens(op) if g.dtype == dtype and g.tier == "core" and g.outputs[0].size < 999][:12]
    chosen += [g for g in goldens("ADD") if g.dtype == "int8" and g.tolerances and g.tolerances[0].bias][:4]
    kernel = shared_library(tmp_path / "kernel.so", KERNEL, variant)
    assert (
        opgold("check", "--backend", f"lib:{kernel}", *selecting(*chosen), "--json", tmp_path / "host.json") == status
    )
    assert opgold("export", tmp_path / "c", "--format", "c", *selecting(*chosen)) == 0
    assert on_board(tmp_path / "c", KERNEL, variant) == (status, verdicts(tmp_path / "host.json"))


def test_the_board_goes_on_after_a_fault(tmp_path):
    needs_arm_tools()
    cases = example("GATHER", "index_past_the_end"), example("SPLIT", "columns")
    opgold("export", tmp_path / "c", "--format", "c", *selecting(*cases))
    assert on_board(tmp_path / "c", C_TESTS / "trapping.c") == (1, {cases[0].id: "crash", cases[1].id: "pass"})


def test_max_bytes_holds_and_says_what_was_left_out(tmp_path, capsys):
    needs_arm_tools()
    limits = ("--max-bytes", 40_000, "--max-ram", 3000)
    assert opgold("export", tmp_path, "--format", "c", "--op", "GATHER", "--op", "SPLIT", *limits) == 0
    index = read_index(tmp_path)
    assert f"Left out {len(index.c.left_out):,} of" in capsys.readouterr().out
    stored = {g.id: g for op in ("GATHER", "SPLIT") for g in shipped(op) if "tflite" in g.dialects}
    assert sorted(index.cases + index.c.left_out) == sorted(stored)
    assert {stored[case].op for case in index.cases} == {"GATHER", "SPLIT"}
    assert all(stored[case].invalid.control in index.cases for case in index.cases if stored[case].invalid)
    subprocess.run([*ARM, "-c", "opgold_cases.c"], cwd=tmp_path, check=True)
    sizes = subprocess.check_output(["arm-none-eabi-size", "opgold_cases.o"], cwd=tmp_path).splitlines()[1]
    constant, initialized, zeroed = map(int, sizes.split()[:3])
    assert 20_000 < constant <= 40_000 and initialized == 0 and zeroed <= 3000


def test_options_that_cannot_be_met(tmp_path, capsys):
    rows = selecting(example("GATHER", "rows"))
    opgold("export", tmp_path / "c", "--format", "c", *rows)
    for words, message in (
        (("export", tmp_path / "new", "--format", "c", *rows, "--max-bytes", 10), "no case fits"),
        (("export", tmp_path / "new", *rows, "--max-bytes", 10), "is for --format c"),
        (("verify", tmp_path / "c"), "--log FILE"),
        (("verify", tmp_path / "c", "--log", __file__, "--profile", "exact"), "exported with --profile standard"),
    ):
        assert opgold(*words) == 2
        assert message in capsys.readouterr().err


def test_the_log_of_an_earlier_export_is_void(tmp_path, capsys):
    cases = [example("GATHER", "rows")]
    folder, log = export(tmp_path, cases), tmp_path / "serial.log"
    log.write_bytes(
        subprocess.check_output(cc(tmp_path / "runner", *folder.glob("*.c"), KERNEL, C_TESTS / "host_main.c"))
    )
    assert opgold("verify", folder, "--log", log) == 0
    export(tmp_path, cases)
    assert opgold("verify", folder, "--log", log) == 2
    assert "another export" in capsys.readouterr().err


def test_mistakes_with_buffers_get_the_hosts_verdicts(tmp_path, monkeypatch):
    rows, invalid = example("GATHER", "rows"), example("GATHER", "index_past_the_end")
    # Names are text, in C source too.
    rows = replace(rows, outputs=(replace(rows.outputs[0], name='"*/\n??/\\é'),))
    device = host_runner(export(tmp_path, [rows, invalid]), C_TESTS / "misbehaving.c")
    host = library.start(str(shared_library(tmp_path / "kernel.so", C_TESTS / "misbehaving.c")), {})
    said = {"tail": "element 5, was never written", "overrun": "past its end", "scribble": "was modified"}
    for mistake in (
        *said,
        "none",
        "idle",
        "accumulate",
        "underrun",
        "flatten",
        "huge",
        "rank",
        "alignment",
        "model",
        "fail",
    ):
        monkeypatch.setenv("MISTAKE", mistake)
        found = device()
        assert [found[g.id].verdict for g in (rows, invalid)] == [outcome(host, g).verdict for g in (rows, invalid)]
        assert said.get(mistake, "") in found[rows.id].detail


def leave_answer(folder, case, outputs):
    """For replay.c."""
    for position, tensor in enumerate(outputs):
        head = struct.pack(f"<{len(tensor.shape) + 1}i", len(tensor.shape), *tensor.shape)
        (folder / f"{case}.{position}").write_bytes(head + tensor.data)


def one_of_each_kind():
    """A few small cases for each type and way of judging."""
    kinds = {}
    for op in ("ADD", "TOPK_V2", "HASHTABLE_LOOKUP", "FULLY_CONNECTED", "RFFT2D", "UNIQUE", "WHERE", "GRAPH"):
        for golden in goldens(op):
            has_answer = golden.outputs[0].data is not None and not golden.later_calls
            if has_answer and sum(t.size for t in (*golden.inputs, *golden.outputs) if t) < 1500:
                traits = [(bool(t.magnitudes), bool(t.bias)) for t in golden.tolerances[:1]]
                others = bool(golden.half_outputs), bool(golden.single_rounding_outputs)
                kinds.setdefault((golden.outputs[0].type, golden.compare, golden.tier, *traits, others), []).append(
                    golden
                )
    return [golden for kind in kinds.values() for golden in kind[:2]]


def disturbed(golden, random):
    """An answer near the right one."""
    answers = random.choice(
        np.array([golden.outputs, golden.half_outputs, golden.single_rounding_outputs, None], object)
    )
    answers, way, step = answers or golden.outputs, random.integers(5), 1 << random.choice([0, 0, 1, 2, 4, 7, 13, 15])
    for tensor in answers:
        array = tensor.view().copy()
        if tensor.type != "STRING" and array.size and way < 3 and (tensor is answers[0] or random.random() < 0.2):
            codes = array.reshape(-1).view(f"u{min(array.itemsize, 8)}")
            places = random.random(codes.size) < (1 / codes.size, 0.25, 1)[way]
            codes[places] += np.array(step * random.choice([-1, 1])).astype(codes.dtype)
        elif array.ndim and way == 3:
            array = array[..., ::-1]
        yield tensor.holding(array)


@pytest.mark.parametrize(("profile", "rounding"), [("standard", "double"), ("exact", "single"), ("fp16", "double")])
def test_the_device_judges_as_the_host_does(tmp_path, monkeypatch, profile, rounding):
    cases, random = one_of_each_kind(), np.random.default_rng(0)
    device = host_runner(export(tmp_path, cases, "--profile", profile, "--rounding", rounding), C_TESTS / "replay.c")
    host = library.start(str(shared_library(tmp_path / "replay.so", C_TESTS / "replay.c")), {})
    monkeypatch.setenv("ANSWERS", str(tmp_path))
    seen = set()
    for _ in range(12):
        inexact = set()
        for golden in cases:
            outputs = [*disturbed(golden, random)]
            leave_answer(tmp_path, golden.id, outputs)
            if [tensor.data for tensor in outputs] != [tensor.data for tensor in golden.outputs]:
                inexact.add(golden.id)
        found = device()
        for golden in cases:
            expected = outcome(host, golden, profile, rounding)
            assert found[golden.id].verdict == expected.verdict, (golden.id, found[golden.id], expected.detail)
            if golden.id in inexact:
                seen.add("biased" if "biased" in expected.detail else (golden.compare, expected.verdict))
    assert seen >= {(way, verdict) for way in ("elementwise", "top_k_any_order") for verdict in ("pass", "wrong")}
    assert ("biased" in seen) == (profile != "exact")


def test_the_device_sees_truncation_and_an_index_used_twice(tmp_path, monkeypatch):
    def truncated(golden):
        (output,), (tolerance,) = golden.outputs, golden.tolerances
        unrounded = np.frombuffer(tolerance.bias.unrounded, np.float32).reshape(output.shape)
        codes = np.trunc(unrounded - output.quant.zero_points[0]) + output.quant.zero_points[0]
        return [output.holding(np.where(np.isnan(codes), output.view(), codes))]

    def tied(golden):
        values = golden.outputs[0].view()
        return values.ndim == 1 and values.size > 1 and values[0] == values[1]

    biased = [g for op in ("ADD", "FULLY_CONNECTED") for g in goldens(op) if g.tolerances and g.tolerances[0].bias]
    top = next(golden for golden in goldens("TOPK_V2") if golden.compare != "elementwise" and tied(golden))
    indices = top.outputs[1].view().copy()
    indices[1] = indices[0]
    answers = {golden.id: truncated(golden) for golden in biased}
    answers[top.id] = [top.outputs[0], top.outputs[1].holding(indices)]
    for case, outputs in answers.items():
        leave_answer(tmp_path, case, outputs)
    monkeypatch.setenv("ANSWERS", str(tmp_path))
    found = host_runner(export(tmp_path, [*biased, top]), C_TESTS / "replay.c")()
    assert "an index twice" in found[top.id].detail
    assert biased and all("is biased" in found[golden.id].detail for golden in biased)


def test_the_log_gives_the_wrong_elements_value_and_the_expected_one(tmp_path):
    plain = [g for g in goldens("CAST") if g.tier == "core" and 0 < g.outputs[0].size < 20 and not g.later_calls]
    cases = [golden for golden in plain if golden.outputs[0].type != "BOOL"]
    outcomes = host_runner(export(tmp_path, cases), C_TESTS / "one_byte.c")()
    seen = set()
    for golden in cases:
        said = re.search(r"element (\d+), differs(.*): it is (\S+), expected (\S+)", outcomes[golden.id].detail)
        if not said:
            continue
        want = golden.outputs[0].view().ravel()
        got = np.frombuffer(b"\xc1" * want.nbytes, want.dtype)
        for text, values in zip(said.groups()[2:], (got, want)):
            value = (values.imag if "imaginary" in said[2] else values.real)[int(said[1])]
            if golden.outputs[0].element.epsilon:
                np.testing.assert_allclose(float(text), float(value), rtol=1e-8)
            else:
                assert int(text) == int(value)
        seen.add(golden.outputs[0].type)
    assert seen >= {"FLOAT32", "FLOAT16", "INT8", "INT64", "UINT32", "COMPLEX64"}
