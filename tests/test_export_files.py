import json
import runpy
import sys

import pytest
from msgspec.structs import replace
from ways_in import EXAMPLES, example, goldens, opgold, selecting, verdicts

from opgold.conformance.offline.answers import judge_folder
from opgold.goldens.writer import write_op


@pytest.fixture
def rows():
    return example("GATHER", "rows")


@pytest.fixture
def invalid():
    return example("GATHER", "index_past_the_end")


def judged(folder, golden, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return judge_folder(folder, golden, "standard", "double")


def test_the_example_device_passes_what_was_exported(tmp_path, monkeypatch):
    folder, report = tmp_path / "my cases", tmp_path / "report.json"
    assert opgold("export", folder, "--op", "SPLIT", "--dtype", "float32", "--max-cases", 12) == 0
    assert opgold("verify", folder, "--json", report) == 1
    assert list(verdicts(report).values()) == ["missing"] * 12
    monkeypatch.setattr(sys, "argv", ["device.py", str(folder)])
    runpy.run_path(str(EXAMPLES / "offline_device" / "device.py"), run_name="__main__")
    assert opgold("verify", folder, "--json", report) == 0
    assert list(verdicts(report).values()) == ["pass"] * 12
    assert opgold("verify", folder, "--tier", "core", "--json", report) == 0
    assert 0 < len(verdicts(report)) < 12
    assert opgold("verify", folder, "--op", "GATHER") == 2


def test_an_export_has_the_control_and_no_answer(tmp_path, rows, invalid):
    assert opgold("export", tmp_path, *selecting(invalid)) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"export.json", rows.id, invalid.id}
    described = json.loads((tmp_path / rows.id / "case.json").read_text())
    assert described["format"] == 1
    assert [(tmp_path / rows.id / t["file"]).read_bytes() for t in described["inputs"]] == [t.data for t in rows.inputs]
    assert set(described["outputs"][0]) == {"name", "type", "shape", "quant", "file"}
    assert not any(rows.outputs[0].data in path.read_bytes() for path in (tmp_path / rows.id).iterdir())


@pytest.mark.parametrize(("control", "verdict"), [(None, "missing"), ("refused", "unsupported"), ("answer", "pass")])
def test_a_refusal_counts_only_beside_its_control(tmp_path, rows, invalid, control, verdict):
    folder = tmp_path / "cases"
    opgold("export", folder, *selecting(invalid))
    (folder / invalid.id / "result.txt").write_text("refused")
    if control == "refused":
        (folder / rows.id / "result.txt").write_text("refused")
    elif control:
        (folder / rows.id / "output_0.bin").write_bytes(rows.outputs[0].data)
    assert opgold("verify", folder, "--json", tmp_path / "report.json") == (verdict != "pass")
    assert verdicts(tmp_path / "report.json") == {invalid.id: verdict}


@pytest.mark.parametrize(
    ("text", "verdict", "detail"),
    [
        (b"refused", "unsupported", ""),
        (b"\xef\xbb\xbf\r\n  REFUSED: no kernel\r\n", "unsupported", "no kernel"),
        (b"Crash\r\nbus fault\r\n", "crash", "bus fault"),
        (b"timeout\n", "timeout", "says timeout"),
        (b"error \xff", "error", "\ufffd"),
        (b"pass", "error", "'pass'"),
        (b"", "error", "must be UTF-8 and begin with"),
        ("refused".encode("utf-16"), "error", "must be UTF-8"),
    ],
)
def test_result_files_as_people_save_them(tmp_path, rows, text, verdict, detail):
    found = judged(tmp_path, rows, {"Result.TXT": text})
    assert found.verdict == verdict
    assert detail in found.detail


@pytest.mark.parametrize("dtype", ["float32", "string"])
def test_only_a_whole_file_passes(tmp_path, dtype):
    golden = next(g for g in goldens("GATHER") if g.dtype == dtype and g.tier == "core" and g.outputs[0].size < 9)
    data = golden.outputs[0].data
    assert judged(tmp_path, golden, {"output_0.bin": data}).verdict == "pass"
    for damaged in (*(data[:length] for length in range(len(data))), data + b"\0", data[:-1] + bytes([data[-1] ^ 1])):
        assert judged(tmp_path, golden, {"output_0.bin": damaged}).verdict == "wrong"


@pytest.mark.parametrize(
    ("extra", "verdict"),
    [
        ({"output_0.shape": b"\xef\xbb\xbf3 2\r\n"}, "pass"),
        ({"output_0.shape": b"[2, 3]"}, "wrong"),
        ({"output_0.shape": b"three"}, "error"),
        ({"output_1.bin": b""}, "wrong"),
        ({"result.txt": b"crash"}, "crash"),
        ({"result.txt": b"refused"}, "error"),
    ],
)
def test_files_beside_a_right_output(tmp_path, rows, extra, verdict):
    assert judged(tmp_path, rows, {"output_0.bin": rows.outputs[0].data, **extra}).verdict == verdict


def test_some_outputs_are_not_all(tmp_path):
    columns = example("SPLIT", "columns")
    assert judged(tmp_path, columns, {"output_0.bin": columns.outputs[0].data}).verdict == "missing"


def test_any_output_accepts_an_invalid_case(tmp_path, invalid):
    assert judged(tmp_path, invalid, {"output_0.bin": b""}).verdict == "accepted"


@pytest.mark.parametrize("form", ["files", "c"])
def test_earlier_answers_are_neither_reused_nor_lost(tmp_path, rows, form, capsys):
    opgold("export", tmp_path, *selecting(rows))
    (answer := tmp_path / rows.id / "output_0.bin").write_bytes(rows.outputs[0].data)
    assert opgold("export", tmp_path, "--format", form, *selecting(rows)) == 2
    assert "an earlier export" in capsys.readouterr().err
    assert answer.exists()


def test_names_in_a_golden_are_no_paths(tmp_path, rows, capsys):
    renamed = replace(rows, inputs=tuple(replace(tensor, name="../../escaped") for tensor in rows.inputs))
    write_op(tmp_path / "goldens", "GATHER", [renamed], "none")
    assert opgold("export", tmp_path / "cases", "--goldens", tmp_path / "goldens") == 0
    (tmp_path / "cases" / rows.id / "output_0.bin").write_bytes(rows.outputs[0].data)
    assert opgold("verify", tmp_path / "cases") == 0
    stored = tmp_path / "goldens" / "gather.jsonl"
    stored.write_text(stored.read_text().replace(rows.id, "GATHER-/../../escaped"))
    assert opgold("export", tmp_path / "more", "--goldens", tmp_path / "goldens") == 2
    assert "$.id" in capsys.readouterr().err
    assert not list(tmp_path.rglob("*escaped*"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "unknown export format 2"),
        ({"cases": ["../x"]}, "damaged"),
        ({"cases": ["GATHER-000000000000"]}, "name its folder with --goldens"),
    ],
)
def test_a_damaged_index(tmp_path, rows, change, message, capsys):
    opgold("export", tmp_path, *selecting(rows))
    index = tmp_path / "export.json"
    index.write_text(json.dumps(json.loads(index.read_text()) | change))
    assert opgold("verify", tmp_path) == 2
    assert message in capsys.readouterr().err
