"""Runs that are interrupted or given up, or meet trouble that is not the backend's."""

import json
import os
import resource
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from commands import OPGOLD, backend, check, example, examples_folder, opgold
from in_pytest import run_pytest, suite

from opgold.goldens.reader import GoldenSet

HANGS = "def run(case):\n    time.sleep(600)"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return "--goldens", examples_folder(tmp_path_factory.mktemp("goldens"), "GATHER")


def started(folder, *words):
    # A shell starts its background jobs with Ctrl-C ignored, and that would be inherited.
    return subprocess.Popen(
        [OPGOLD, *map(str, words)],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_failure_shows_at_once_and_an_interrupted_run_reports_it(tmp_path, small, number):
    source = """
    valid = []
    def run(case):
        outputs = right(case)
        valid.append(case.id)
        len(valid) == 3 and time.sleep(20)
        return outputs if len(valid) == 1 else []
    """
    files = "--json=r.json", "--junit=r.xml", "--baseline=k.yaml", "--update-baseline"
    run = started(tmp_path, "check", "--backend", backend(tmp_path, source), *small, "--jobs=1", *files)
    assert "is wrong" in run.stderr.readline()
    for _ in range(2):  # As `timeout` does it.
        run.send_signal(number)
    out, _ = run.communicate(timeout=60)
    assert run.returncode == 130 and "1 wrong" in out and "not complete" in out.splitlines()[-1]
    assert {row["verdict"] for row in json.loads((tmp_path / "r.json").read_text())["results"]} == {
        "pass",
        "wrong",
        "missing",
    }
    assert ElementTree.parse(tmp_path / "r.xml").find(".//testcase[@name='the run is complete']/error") is not None
    assert opgold("report", "r.json", "--baseline=k.yaml", "--update-baseline", cwd=tmp_path).status == 1
    assert not (tmp_path / "k.yaml").exists()


def test_a_signal_while_the_backend_shuts_down_loses_nothing(tmp_path, small):
    source = """
    import atexit
    atexit.register(lambda: (os.kill(int(open("pid").read()), signal.SIGTERM), time.sleep(1)))
    run = right
    """
    run = started(tmp_path, "check", "--backend", backend(tmp_path, source), *small, "--jobs=1")
    (tmp_path / "pid").write_text(str(run.pid))
    out, _ = run.communicate(timeout=60)
    assert run.returncode == 130 and "pass. The run is not complete" in out


def test_an_interrupted_fuzz_saves_what_it_found(tmp_path):
    source = """
    calls = []
    def run(case):
        calls.append(case.id)
        if len(calls) == 30:
            os.kill(int(open("pid").read()), signal.SIGTERM)
            time.sleep(600)
        right(case)
        return []
    """
    run = started(tmp_path, "fuzz", "--backend", backend(tmp_path, source), "--op=NEG", "--seed=1", "--out=found")
    (tmp_path / "pid").write_text(str(run.pid))
    out, _ = run.communicate(timeout=120)
    assert run.returncode == 130 and "not complete" in out
    assert GoldenSet(tmp_path / "found").entries("NEG")[0].id in out


def test_a_backend_that_only_hangs_is_given_up(tmp_path):
    ran = check(tmp_path, backend(tmp_path, HANGS), "--op", "NEG", "--tier", "core", "--timeout", 0.1)
    assert (ran.status, len(ran.rows("timeout"))) == (1, 8) and "given up" in ran.out.splitlines()[-1]


def test_fuzz_and_pytest_give_it_up_too(tmp_path):
    words = "--backend", backend(tmp_path, HANGS), "--op", "NEG", "--timeout", "0.1"
    fuzzed = opgold("fuzz", *words, "--seed", 1, cwd=tmp_path)
    assert fuzzed.status == 1 and "given up" in fuzzed.out
    assert "given up" in run_pytest(suite(tmp_path, hangs=" ".join([*words, "--max-cases", "12"]))).stdout


def test_one_that_hangs_on_the_first_op_alone_is_not(tmp_path):
    folder = examples_folder(tmp_path / "cases", "GATHER")
    name = backend(tmp_path, "def run(case):\n    case.op == 'GATHER' and time.sleep(600)\n    return right(case)")
    ran = check(tmp_path, name, "--goldens", examples_folder(folder, "NEG", "SPLIT"), "--timeout", 0.5)
    assert not ran.report["stopped"] and {row["op"] for row in ran.rows("timeout")} == {"GATHER"}


@pytest.mark.parametrize("closed", [(0,), (0, 1, 2)])
def test_closed_standard_streams_change_no_verdict(tmp_path, small, closed):
    command = [OPGOLD, "check", "--backend", "reference", *small, "--json", tmp_path / "r.json"]
    assert subprocess.run(command, preexec_fn=lambda: [os.close(stream) for stream in closed]).returncode == 0


def test_no_room_for_temporary_files_is_exit_2(small):
    ran = opgold("check", *small, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)))
    assert ran.status == 2 and "no room for temporary files" in ran.err


@pytest.mark.parametrize(
    ("deed", "said"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))", "no room for temporary files"),
        ("os.kill(os.getppid(), 9), time.sleep(600)", "a process of opgold's own was killed by SIGKILL"),
    ],
    ids=["disk fills", "keeper killed"],
)
def test_our_trouble_during_a_run_is_no_verdict_and_loses_none(tmp_path, small, deed, said):
    source = f"""
    import resource
    calls = []
    def run(case):
        calls.append(case.id)
        if len(calls) == 6:
            time.sleep(0.5)
            {deed}
        return right(case)
    """
    ran = check(tmp_path, backend(tmp_path, source), *small)
    assert ran.status == 2 and said in ran.err and set(ran.verdicts.values()) == {"pass", "missing"}


def test_a_killed_pool_process_ends_the_command(tmp_path):
    (tmp_path / "pool.py").write_text("""
import signal
from opgold.conformance.cli.parallel import in_order
if __name__ == "__main__":
    list(in_order(signal.raise_signal, [signal.SIGCONT, signal.SIGKILL], jobs=2))
""")
    done = subprocess.run([sys.executable, tmp_path / "pool.py"], capture_output=True, text=True, timeout=60)
    assert "InputError: a process of opgold's own was killed" in done.stderr


def judging_with(folder, deed):
    """A right backend, in a worker whose own judging does that first."""
    source = f"""
    from opgold.conformance.judging import verdict
    from opgold.spec.errors import InputError
    judge, run = verdict.judge, right
    def judging(*arguments):
        {deed}
        return judge(*arguments)
    verdict.judge = judging
    """
    return backend(folder, source), "--case", example("NEG", "floats").id


def test_goldens_found_damaged_while_judging_are_exit_2(tmp_path):
    ran = check(tmp_path, *judging_with(tmp_path, "raise InputError('its answer is not the witnessed one')"))
    assert ran.status == 2 and "not the witnessed one" in ran.err


def test_the_backends_own_input_error_stays_its_verdict(tmp_path):
    name = backend(tmp_path, "from opgold.spec.errors import InputError\ndef run(case):\n    raise InputError('mine')")
    assert [*check(tmp_path, name, "--case", example("NEG", "floats").id).verdicts.values()] == ["error"]


def test_slow_judging_is_no_timeout(tmp_path):
    assert check(tmp_path, *judging_with(tmp_path, "time.sleep(2)"), "--timeout", 1).status == 0
