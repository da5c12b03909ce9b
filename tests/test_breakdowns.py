"""Nothing bad is retried away: breakdowns that do not recur, those of controls, and known failures that get worse."""

import json
import shlex
import sys
from xml.etree import ElementTree

import pytest
from commands import backend, check, example, examples_folder, listed, opgold, shipped
from in_pytest import run_pytest, suite

WEARS_OUT = """
served = []
def run(case):
    served.append(case.id)
    if len(served) == int(os.environ.get("LASTS", 4)):
        {deed}
    return right(case)
"""
CRASHES = WEARS_OUT.format(deed="os.abort()")
CRASHES_ON_VALID = "def run(case):\n    right(case)\n    os.abort()"
CASE = example("GATHER", "past_32_bits")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return "--goldens", examples_folder(tmp_path_factory.mktemp("goldens"), "GATHER")


def test_an_unrepeated_crash_fails_the_run_in_every_report(tmp_path, small):
    files = {kind: tmp_path / f"out.{kind}" for kind in ("junit", "html", "markdown")}
    ran = check(tmp_path, backend(tmp_path, CRASHES), *small, *(f"--{kind}={path}" for kind, path in files.items()))
    ids, first = list(ran.verdicts), ran.report["unrepeated"][0]
    assert (ran.status, set(ran.verdicts.values())) == (1, {"pass"})
    assert (first["case"], first["verdict"], first["after"]) == (ids[3], "crash", ids[:3])
    for text in (ran.out, *(path.read_text() for path in files.values())):
        assert "SIGABRT" in text and ids[2] in text and "did not recur" in text
    assert ElementTree.parse(files["junit"]).getroot().get("errors") == str(len(ran.report["unrepeated"]))
    assert opgold("report", tmp_path / "report.json").status == 1


def test_an_unrepeated_hang_fails_the_run(tmp_path, small):
    source = WEARS_OUT.format(deed="time.sleep(600)").replace("4))", "9))")
    ran = check(tmp_path, backend(tmp_path, source), *small, "--timeout", 2)
    assert (ran.status, [each["verdict"] for each in ran.report["unrepeated"]]) == (1, ["timeout"])


def test_a_stale_reply_fails_the_run(tmp_path, small):
    (tmp_path / "stale.py").write_text("""
import json, sys
input(); print('{"protocol": 1}', flush=True)
first = None
for line in sys.stdin:
    first = first or json.loads(line)["id"]
    print(json.dumps({"id": first, "refused": "no"}), flush=True)
""")
    ran = check(tmp_path, f"cmd:{shlex.join([sys.executable, '-S', str(tmp_path / 'stale.py')])}", *small)
    assert len(ran.report["unrepeated"]) == len(ran.verdicts) - 1
    assert all(each["verdict"] == "error" and "its id is not" in each["detail"] for each in ran.report["unrepeated"])


def test_a_baseline_allows_it_whichever_case_it_strikes(tmp_path, small, monkeypatch):
    words = backend(tmp_path, CRASHES), *small, "--baseline", tmp_path / "known.yaml", "--strict"
    recorded = check(tmp_path, *words, "--update-baseline")
    monkeypatch.setenv("LASTS", "99")
    assert check(tmp_path, *words, "--update-baseline").report["unrepeated"] == []
    monkeypatch.setenv("LASTS", "3")
    later = [check(tmp_path, *words, "--shard", shard) for shard in ("1/2", "2/2")]
    assert [ran.status for ran in (recorded, *later)] == [0, 0, 0]
    struck = {ran.report["unrepeated"][0]["case"] for ran in later}
    assert struck - {recorded.report["unrepeated"][0]["case"]}
    assert check(tmp_path, backend(tmp_path, CRASHES_ON_VALID), *words[1:]).status == 1, (
        "one that recurs is not allowed"
    )


def test_an_unrepeated_crash_fails_fuzz(tmp_path):
    words = "--backend", backend(tmp_path, CRASHES), "--op", "NEG", "--cases", 10, "--seed", 1
    ran = opgold("fuzz", *words, cwd=tmp_path)
    assert ran.status == 1 and "did not recur" in ran.out and "SIGABRT" in ran.out


def test_an_unrepeated_crash_fails_pytest_unless_the_baseline_allows_it(tmp_path, small):
    check(tmp_path, backend(tmp_path, CRASHES), *small, "--baseline", tmp_path / "known.yaml", "--update-baseline")
    mark = f"--backend mine.py:run --goldens {small[1]}"
    out = run_pytest(suite(tmp_path, bare=mark, gated=f"{mark} --baseline known.yaml")).stdout
    assert "FAILED test_mine.py::test_bare" in out and "did not recur" in out and "::test_gated" not in out


def test_a_controls_crash_counts_though_it_is_not_selected(tmp_path, small):
    words = backend(tmp_path, CRASHES_ON_VALID), *small, "--tier", "invalid"
    ran = check(tmp_path, *words, "--junit", tmp_path / "junit.xml")
    assert (ran.status, set(ran.verdicts.values())) == (1, {"pass"})
    assert {row["verdict"] for row in ran.report["controls"]} == {"crash"}
    assert "as a control" in ElementTree.parse(tmp_path / "junit.xml").find(".//error").get("message")
    known = "--baseline", tmp_path / "known.yaml"
    assert check(tmp_path, *words, *known, "--update-baseline").status == 0
    check(tmp_path, "reference", *words[1:], *known, "--update-baseline")
    assert check(tmp_path, *words, *known).status == 1, "once mended, it is allowed no more"


def test_a_controls_crash_counts_in_pytest(tmp_path, small):
    backend(tmp_path, CRASHES_ON_VALID)
    done = run_pytest(suite(tmp_path, invalid=f"--backend mine.py:run --goldens {small[1]} --tier invalid"))
    assert done.returncode == 1 and "its control GATHER-" in done.stdout


def test_a_controls_crash_counts_offline(tmp_path):
    invalid = next(golden for golden in shipped("GATHER") if golden.invalid and "tflite" in golden.dialects)
    opgold("export", tmp_path, "--case", invalid.id)
    (tmp_path / invalid.id / "result.txt").write_text("refused")
    (tmp_path / invalid.invalid.control / "result.txt").write_text("crash")
    ran = opgold("verify", tmp_path)
    assert ran.status == 1 and "1 control broke down" in ran.out


def test_pytest_fails_when_no_case_passes(tmp_path, small):
    backend(tmp_path, "def run(case):\n    raise Refused('no device')")
    backend(
        tmp_path, f"def run(case):\n    if case.id != {CASE.id!r}: raise Refused('no')\n    return right(case)", "one"
    )
    marks = {name: f"--backend {name}.py:run --goldens {small[1]}" for name in ("mine", "one")}
    out = run_pytest(suite(tmp_path, **marks)).stdout
    assert "FAILED test_mine.py::test_mine" in out and "1 failed, 1 passed" in out


def doing(folder, deed):
    return backend(folder, f"def run(case):\n    if case.id == {CASE.id!r}: {deed}\n    return right(case)")


def test_a_known_wrong_that_now_crashes_fails_under_strict(tmp_path, small):
    known = *small, "--baseline", tmp_path / "known.yaml"
    check(tmp_path, doing(tmp_path, "return []"), *known, "--update-baseline")
    lenient, strict = (check(tmp_path, doing(tmp_path, "os.abort()"), *known, *more) for more in ([], ["--strict"]))
    assert (lenient.status, strict.status) == (0, 1)
    assert f"{CASE.id} (wrong, now crash)" in lenient.out and "was wrong in the baseline" in strict.out


def test_repeated_runs_mark_a_case_unstable_for_good(tmp_path, small):
    path = tmp_path / "known.yaml"
    for name, deed in (("a.json", "return []"), ("b.json", "pass")):
        (tmp_path / name).write_text(json.dumps(check(tmp_path, doing(tmp_path, deed), *small).report))
    assert opgold("report", "a.json", "b.json", "--baseline", path, "--update-baseline", cwd=tmp_path).status == 0
    assert check(tmp_path, doing(tmp_path, "pass"), *small, "--baseline", path, "--update-baseline").status == 0
    assert {case: verdict for case, (verdict, _) in listed(path).items()} == {CASE.id: "unstable"}
    for deed in ("os.abort()", "raise Refused('no')"):
        assert check(tmp_path, doing(tmp_path, deed), *small, "--baseline", path, "--strict").status == 0
