"""A baseline knows its goldens and its backend, and loses nothing in an update."""

import json
import shutil
import subprocess

import pytest
import yaml
from commands import OPGOLD, ROOT, backend, check, example, examples_folder, listed, opgold, shipped

from opgold.goldens.writer import write_op

REFUSES_INT64 = """
def run(case):
    if case.inputs[0].type == "INT64":
        raise Refused("no int64")
    return right(case)
"""


@pytest.fixture
def checkout(tmp_path):
    """With a backend, goldens and their baseline."""
    folder = tmp_path / "checkout"
    examples_folder(folder / "cases", "GATHER", "NEG")
    backend(folder, REFUSES_INT64)
    assert gated(folder, "--update-baseline").status == 0
    return folder


def gated(folder, *words, goldens="cases", name="mine"):
    own = ("--goldens", folder / goldens) if goldens else ("--op", "NEG", "--max-cases", 5)
    return check(folder, f"{folder}/{name}.py:run", *own, "--baseline", folder / "known.yaml", *words)


def test_it_survives_a_move_and_growth_without_a_note(checkout):
    moved = checkout.rename(checkout.with_name("another place"))
    write_op(moved / "cases", "SPLIT", shipped("SPLIT"), "")
    (moved / "cases").rename(moved / "renamed")
    ran = gated(moved, "--op", "NEG", goldens="renamed")
    assert (ran.status, ran.report["notes"], ran.report["goldens"]["kind"]) == (0, [], "folder")
    assert str(checkout.parent) not in (moved / "known.yaml").read_text()


@pytest.mark.parametrize("ops", [None, ["SPLIT"], ["GATHER"]], ids=["shipped", "other", "a part"])
def test_it_is_refused_for_other_goldens(checkout, ops):
    text = (checkout / "known.yaml").read_text()
    ran = gated(checkout, "--update-baseline", goldens=ops and examples_folder(checkout / "other", *ops))
    assert ran.status == 2 and "recorded for other goldens" in ran.err
    assert (checkout / "known.yaml").read_text() == text


def test_a_releases_baseline_is_not_emptied_by_other_goldens(checkout):
    shutil.copy(ROOT / "tests" / "format_1" / "baseline.yaml", checkout / "known.yaml")
    ran = gated(checkout, "--update-baseline", goldens=examples_folder(checkout / "other", "NEG"))
    assert ran.status == 2 and "recorded for other goldens" in ran.err


def test_it_is_for_one_model_wherever_that_lies(tmp_path):
    first, second = [golden for golden in shipped("NEG") if golden.tier == "core"][:2]
    for name, golden in (("a", first), ("copy", first), ("b", second)):
        (tmp_path / name).write_bytes(golden.model)
    known = "--baseline", tmp_path / "known.yaml"
    assert check(tmp_path, "reference", "--model", tmp_path / "a", *known, "--update-baseline").status == 0
    assert [check(tmp_path, "reference", "--model", tmp_path / name, *known).status for name in ("copy", "b")] == [0, 2]


def test_an_update_from_some_layers_keeps_the_others_entries(tmp_path):
    (tmp_path / "m.tflite").write_bytes(next(g.model for g in shipped("GRAPH") if g.origin == "graph pad_into_conv"))
    words = backend(tmp_path, "def run(case): return []"), "--model", tmp_path / "m.tflite"
    for part in ("0:2", "1:2"):
        ran = check(tmp_path, *words, "--layers", part, "--baseline", tmp_path / "known.yaml", "--update-baseline")
        ops = sorted(case.partition("-")[0] for case in listed(tmp_path / "known.yaml"))
        assert "Wrote" in ran.out and ops == ["CONV_2D", "GRAPH", "GRAPH", "PAD"]


def test_another_backend_gets_a_note(checkout):
    backend(checkout, REFUSES_INT64, "other")
    ran = gated(checkout, name="other")
    assert ran.status == 0 and "another backend: mine.py:run, not other.py:run" in ran.report["notes"][0]


@pytest.mark.parametrize(
    ("here", "there"),
    [
        ("lib:/a b/libk.so", "lib:libk.so"),
        ("cmd:/venv/bin/python '/a b/p.py' --rom=/x/y.bin", "cmd:python ./p.py --rom=y.bin"),
        ("delegate:../libd.so", "delegate:/opt/libd.so"),
    ],
)
def test_folders_are_no_part_of_a_backends_name(here, there):
    from opgold.conformance.gating.provenance import portable_name

    assert portable_name(here, {}) == portable_name(there, {}) != portable_name(there, {"precision": "low"})


@pytest.mark.parametrize("reason", ["0412", "no", "1.10", "1e3", "12:30", "null", "2026-01-02"])
def test_a_reason_stays_as_typed(tmp_path, reason):
    from opgold.conformance.gating.baseline_file import open_baseline, write_baseline

    path = tmp_path / "known.yaml"
    path.write_text((ROOT / "tests" / "format_1" / "baseline.yaml").read_text().replace("off by one", reason))
    for _ in range(2):
        baseline = open_baseline(path, "standard", "double", "tflite", updating=True)
        assert baseline.cases["GATHER-75755712aa4a"].reason == reason
        write_baseline(path, baseline)


@pytest.mark.parametrize(
    ("runs", "said"),
    [(None, "has no `runs`"), ([{"revision": 1, "selection": {"shard": [1, 0]}}], "is not [I, N]")],
)
def test_runs_that_say_nothing_are_refused(checkout, runs, said):
    path = checkout / "known.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | {"runs": runs}))
    ran = gated(checkout)
    assert ran.status == 2 and said in ran.err


def test_two_shards_update_it_at_once(checkout):
    # Neither answers before both have read the baseline.
    waits = """
    def run(case):
        open(f"{__file__}.{os.getppid()}.here", "w").close()
        while sum(name.endswith(".here") for name in os.listdir(os.path.dirname(__file__))) < 2:
            time.sleep(0.02)
        if case.id[-1] not in "0123":
            raise Refused("no")
        return right(case)
    """
    words = [OPGOLD, "check", "--backend", backend(checkout, waits), "--goldens=cases", "--jobs=1", "--update-baseline"]
    shards = [subprocess.Popen([*words, "--baseline=shared.yaml", f"--shard={i}/2"], cwd=checkout) for i in (1, 2)]
    assert {shard.wait(120) for shard in shards} <= {0, 1}
    subprocess.run([*words, "--baseline=whole.yaml"], cwd=checkout)
    assert listed(checkout / "shared.yaml") == listed(checkout / "whole.yaml") != {}


def shard(folder, index, goldens="cases"):
    path = folder / f"{goldens}{index}.json"
    words = "--goldens", folder / goldens, "--shard", f"{index}/2"
    path.write_text(json.dumps(check(folder, f"{folder}/mine.py:run", *words).report))
    return path


def test_report_updates_it_from_shards_of_the_same_goldens_only(checkout):
    shards = [shard(checkout, index) for index in (1, 2)]
    assert opgold("report", *shards, "--baseline", checkout / "merged.yaml", "--update-baseline").status == 0
    assert (checkout / "merged.yaml").read_text() == (checkout / "known.yaml").read_text()
    examples_folder(checkout / "other", "GATHER", "SPLIT")
    others = [shard(checkout, index, "other") for index in (1, 2)]
    mixed = opgold("report", shards[0], others[1])
    assert mixed.status == 2 and "differ in their goldens" in mixed.err
    foreign = opgold("report", *others, "--baseline", checkout / "known.yaml", "--update-baseline")
    assert foreign.status == 2 and "recorded for other goldens" in foreign.err


def answered(folder, *words):
    """An export, with every valid case answered rightly."""
    opgold("export", folder, "--op", "NEG", *words)
    for golden in shipped("NEG"):
        if (folder / golden.id).exists() and not golden.invalid:
            (folder / golden.id / "output_0.bin").write_bytes(golden.outputs[0].data)
    return folder


def test_shards_exported_to_two_folders_merge(tmp_path):
    for i in (1, 2):
        folder = answered(tmp_path / f"board{i}", "--tier", "core", "--max-cases", 8, "--shard", f"{i}/2")
        opgold("verify", folder, "--json", tmp_path / f"{i}.json")
    ran = opgold("report", "1.json", "2.json", "--json", "all.json", cwd=tmp_path)
    assert ran.status == 0 and "8 pass" in ran.out and "board2" in (tmp_path / "all.json").read_text()


def test_what_was_not_exported_is_not_recorded_as_passed(tmp_path):
    known, other = ("--baseline", tmp_path / "known.yaml"), example("NEG", "past_53_bits")
    folder = answered(tmp_path / "board", "--dtype", "int32", "--tier", "core")
    assert opgold("verify", folder, "--dtype", "int32", "--dtype", "int64", *known, "--update-baseline").status == 0
    ran = check(tmp_path, backend(tmp_path, REFUSES_INT64), "--op", "NEG", "--tier", "core", *known)
    assert (ran.status, ran.verdicts[other.id]) == (0, "unsupported")


def test_a_second_folder_of_goldens_is_refused(checkout):
    ran = opgold("check", "--goldens", checkout / "cases", "--goldens", checkout)
    assert ran.status == 2 and "given twice" in ran.err
