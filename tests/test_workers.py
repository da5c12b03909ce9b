"""Backends that misbehave as processes."""

import os
import signal
import subprocess
import time

import pytest
from commands import OPGOLD, backend, check, example, examples_folder, shipped


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return "--goldens", examples_folder(tmp_path_factory.mktemp("goldens"), "GATHER")


@pytest.mark.parametrize(
    "habit",
    [
        "os.write(1, b'x' * 30_000_000)",
        "os.write(2, bytes(range(256)))",
        "os.fork()",
        "os.fork() or (time.sleep(600), os._exit(0))",
        "[os.dup2(os.open(os.devnull, os.O_RDONLY), stream) for stream in (0, 1, 2)]",
        "sys.stdin.read()",
        "os.chdir('/')",
    ],
)
def test_bad_habits_change_no_verdict(tmp_path, small, habit):
    ran = check(tmp_path, backend(tmp_path, f"def run(case):\n    {habit}\n    return right(case)"), *small)
    assert (ran.status, set(ran.verdicts.values())) == (0, {"pass"})
    assert max(len(row.get("log", "")) for row in ran.report["results"]) < 5000


def test_closing_every_descriptor_is_a_crash_of_that_case(tmp_path, small):
    case = example("GATHER", "past_32_bits")
    source = f"def run(case):\n    case.id == {case.id!r} and os.closerange(0, 256)\n    return right(case)"
    ran = check(tmp_path, backend(tmp_path, source), *small)
    assert {id: verdict for id, verdict in ran.verdicts.items() if verdict != "pass"} == {case.id: "crash"}


def test_a_leaking_worker_is_replaced(tmp_path, small):
    source = """
    kept = []
    def run(case):
        if len(kept) < 2 and not os.path.exists(__file__ + ".leaked"):
            kept.append(bytearray(b"x") * (600 << 20))
        if len(kept) == 2:
            open(__file__ + ".leaked", "w").close()
        print(os.getpid())
        return right(case)
    """
    ran = check(tmp_path, backend(tmp_path, source), *small)
    assert set(ran.verdicts.values()) == {"pass"}
    assert len({row["log"] for row in ran.report["results"]}) == 2


@pytest.mark.parametrize(
    ("source", "said"),
    [("import absent_thing", "absent_thing"), ("os.abort()", "SIGABRT"), ("sys.exit(0)", "SystemExit")],
)
def test_dying_on_import_is_exit_2(tmp_path, small, source, said):
    ran = check(tmp_path, backend(tmp_path, source), *small)
    assert ran.status == 2 and "could not start" in ran.err and said in ran.err


def test_start_up_does_not_count_against_the_timeout(tmp_path, small):
    ran = check(tmp_path, backend(tmp_path, "time.sleep(4)\nrun = right"), *small, "--timeout", 3)
    assert ran.status == 0


def test_jobs_change_no_verdict(tmp_path):
    doomed = {golden.id for golden in shipped("GATHER")[::100]}
    name = backend(
        tmp_path,
        f"def run(case):\n    case.id in {doomed} and os.abort()\n    time.sleep(0.002)\n    return right(case)",
    )
    one, three = (check(tmp_path, name, "--op", "GATHER", "--jobs", jobs) for jobs in (1, 3))
    assert one.verdicts == three.verdicts
    assert {row["id"] for row in three.rows("crash")} == doomed & three.verdicts.keys()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_process(tmp_path, small, number):
    pids = tmp_path / "pids"
    source = f"""
    import subprocess
    def run(case):
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        helper = subprocess.Popen(["sleep", "600"])
        open({str(pids)!r}, "w").write(f"{{os.getppid()}} {{os.getpid()}} {{helper.pid}}")
        time.sleep(600)
    """
    command = [OPGOLD, "check", "--backend", backend(tmp_path, source), "--jobs", "1", *map(str, small)]
    # A shell starts its background jobs with Ctrl-C ignored, and that would be inherited.
    run = subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    wait_until(lambda: pids.exists() and pids.read_text())
    os.kill(run.pid, number)
    assert b"Traceback" not in run.communicate(timeout=60)[1]
    wait_until(lambda: not any(map(is_running, pids.read_text().split())))
