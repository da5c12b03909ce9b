"""The stored form of goldens: what it promises, and what happens when it is damaged."""

import base64
import json
import os
import shutil
import subprocess

import jsonschema
import pytest
from commands import ROOT, example, examples_folder, opgold, shipped
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from opgold.goldens.reader import SHIPPED, GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.case import question_id
from opgold.spec.errors import InputError


@pytest.fixture
def folder(tmp_path):
    return examples_folder(tmp_path / "some goldens", "GATHER")


def edit(path, change):
    path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize("folder", [SHIPPED, SHIPPED / "format2"], ids=["format 1", "format 2"])
def test_the_json_schema_describes_the_stored_lines(folder):
    validator = jsonschema.Draft202012Validator(json.loads((folder / "schema.json").read_text()))
    for path in folder.glob("*.jsonl"):
        for line in path.read_text().splitlines()[::60]:
            validator.validate(json.loads(line))
    assert not validator.is_valid({**json.loads(line), "tier": "sometimes"})
    assert validator.is_valid({**json.loads(line), "later_calls": []}) == (folder != SHIPPED)


def test_a_line_can_be_judged_without_opgold():
    golden = example("GATHER", "one_index_per_batch")
    (line,) = [
        json.loads(text) for text in (SHIPPED / "gather.jsonl").open() if text.startswith(f'{{"id":"{golden.id}"')
    ]
    assert base64.b64decode(line["outputs"][0]["data"]) == b"\0\0\0\x40\0\0\x40\x40"
    assert base64.b64decode(line["model"])[4:8] == b"TFL3"


def test_an_id_is_a_hash_of_the_question_alone():
    case = example("GATHER", "rows").case()
    params, indices = case.inputs
    assert question_id(replace(case, model=None, inputs=(replace(params, name="renamed"), indices))) == case.id
    others = [
        replace(case, attrs=case.attrs | {"axis": 1}),
        replace(case, dialect="nnapi"),
        replace(case, inputs=(params, replace(indices, constant=not indices.constant))),
        replace(case, inputs=(params.holding(params.view() + 1), indices)),
        replace(case, inputs=(replace(params, shape=(2, 3)), indices)),
    ]
    assert len({case.id, *map(question_id, others)}) == 1 + len(others)


def test_the_corpus_is_within_its_size_budget():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.jsonl")) < 130e6


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text + b"\n\n",
        bytes.strip,
    ],
    ids=["CRLF", "BOM", "blank lines", "no last newline"],
)
def test_files_as_editors_save_them_read_the_same(folder, change):
    before = GoldenSet(folder).goldens("GATHER")
    edit(folder / "gather.jsonl", change)
    edit(folder / "manifest.json", change)
    assert GoldenSet(folder).goldens("GATHER") == before


def on_line(number, change):
    def changed(text):
        lines = text.splitlines(keepends=True)
        lines[number - 1] = change(lines[number - 1])
        return b"".join(lines)

    return changed


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("gather.jsonl", on_line(3, lambda line: line[:200] + b"\n"), "gather.jsonl, line 3"),
        ("gather.jsonl", on_line(2, lambda line: line.replace(b'"data":"A', b'"data":"B', 1)), "gather.jsonl, line 2"),
        ("gather.jsonl", on_line(4, lambda line: b""), "and the manifest says"),
        ("gather.jsonl", on_line(1, lambda line: line.replace(b'"id":"', b'"id":"../')), "gather.jsonl, line 1"),
        (
            "manifest.json",
            lambda text: text.replace(b'"format": 1', b'"format": 2'),
            "manifest.json, line 2: unknown golden format 2",
        ),
        ("manifest.json", lambda text: text.replace(b'"gather', b'"../gather'), "manifest.json is damaged"),
    ],
)
def test_damage_is_refused_by_name_and_line(folder, name, change, said):
    edit(folder / name, change)
    ran = opgold("check", "--goldens", folder, "--backend", "reference")
    assert ran.status == 2 and said in ran.err


def test_a_line_that_contradicts_itself_is_refused_even_with_the_right_hash(tmp_path):
    golden = example("GATHER", "rows")
    write_op(tmp_path, "GATHER", [replace(golden, outputs=(replace(golden.outputs[0], shape=(1 << 20, 1 << 20)),))], "")
    ran = opgold("check", "--goldens", tmp_path)
    assert ran.status == 2 and "line 1" in ran.err and "past the limit" in ran.err


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.data())
def test_any_damage_is_an_error_or_changes_nothing(folder, data):
    path = folder / data.draw(st.sampled_from(["gather.jsonl", "manifest.json"]))
    whole, before = path.read_bytes(), GoldenSet(folder).goldens("GATHER")
    start = data.draw(st.integers(0, len(whole)))
    path.write_bytes(whole[:start] + data.draw(st.binary(max_size=6)) + whole[start + data.draw(st.integers(0, 40)) :])
    try:
        goldens = GoldenSet(folder)
        assert all(goldens.goldens(op) == before for op in goldens.ops)
    except InputError as error:
        assert str(folder) in str(error)
    finally:
        path.write_bytes(whole)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("failure", [Killed(), OSError(28, "No space left on device")])
@pytest.mark.parametrize("writes_before", range(3))
def test_a_write_cut_short_at_any_step_leaves_a_readable_folder(folder, monkeypatch, writes_before, failure):
    old = GoldenSet(folder).goldens("GATHER")
    new = [golden for golden in old if not golden.invalid]
    allowed = iter(range(writes_before))

    def fsync(_):
        if next(allowed, None) is None:
            raise failure

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises((Killed, InputError)):
        write_op(folder, "GATHER", new, "")
    assert GoldenSet(folder).goldens("GATHER") == (new if writes_before == 2 else old)
    assert sorted(path.name for path in folder.iterdir()) == ["gather.jsonl", "manifest.json"]


def test_a_checkout_with_autocrlf_passes_the_hashes(tmp_path, folder):
    shutil.copy(ROOT / ".gitattributes", folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "core.autocrlf=true"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "goldens"], ["clone", "-q", ".", tmp_path / "clone"]):
        subprocess.run([*git, *words], cwd=folder, check=True, capture_output=True)
    assert b"\r\n" in (tmp_path / "clone" / "manifest.json").read_bytes()
    assert GoldenSet(tmp_path / "clone").goldens("GATHER") == GoldenSet(folder).goldens("GATHER")


def test_diff_lists_added_removed_and_changed(tmp_path):
    first, second, third = [
        golden for golden in shipped("GATHER") if golden.origin.startswith("sweep float32") and golden.tier == "core"
    ][:3]
    moved = replace(second, outputs=(second.outputs[0].holding(second.outputs[0].view() * 0 + 77),))
    write_op(tmp_path / "old", "GATHER", [first, second], "")
    write_op(tmp_path / "new", "GATHER", [moved, third], "")
    ran = opgold("diff", tmp_path / "old", tmp_path / "new")
    assert ran.status == 1
    assert f"removed  {first.id}" in ran.out and f"added    {third.id}" in ran.out
    assert f"changed  {second.id} in its answer" in ran.out
    assert opgold("diff", tmp_path / "old", tmp_path / "old").status == 0
