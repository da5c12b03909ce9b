import base64
import json
import shlex
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ways_in import EXAMPLES, example, goldens, in_worker

from opgold.conformance.backends import command, program
from opgold.conformance.backends.command_protocol import Malformed, parse_reply, request
from opgold.conformance.judging.verdict import BackendFailure
from opgold.spec.errors import InputError, Refused

# It refuses every case but the one that it is told to misbehave on.
SCRIPT = """
import json, os, subprocess, sys, time
input()
print('{"protocol": 1}', flush=True)
served = 0
for line in sys.stdin:
    id = json.loads(line)["id"]
    reply = json.dumps({"id": id, "refused": id})
    if id == sys.argv[1]:
        exec(sys.argv[2])
    served += 1
    print(reply, end="\\r\\n", flush=True)
"""


def python(*words):
    return shlex.join([sys.executable, "-S", "-c", *words])


def three_cases():
    return [example("GATHER", name) for name in ("rows", "batch_of_one", "no_indices")]


def test_the_example_drives_litert():
    backend = "cmd:" + shlex.join([sys.executable, str(EXAMPLES / "cmd_backend/tflite_backend.py"), "ai_edge_litert"])
    strings = next(golden for golden in goldens("GATHER") if golden.dtype == "string" and golden.tier == "core")
    largest = max((golden for golden in goldens("SPLIT") if golden.dtype == "int8"), key=lambda g: g.inputs[1].size)
    cases = [*three_cases(), strings, largest, example("GATHER", "index_past_the_end")]
    assert [found.verdict for found in in_worker(backend, cases)] == ["pass"] * len(cases)


def test_a_request_holds_no_answer():
    golden = example("GATHER", "rows")
    line = request(golden.case())
    assert base64.b64encode(golden.outputs[0].data) not in line
    assert json.loads(line)["outputs"] == [{"name": "output", "type": "FLOAT32", "shape": [3, 2], "quant": None}]
    assert set(json.loads(line)) == {"id", "op", "attrs", "inputs", "outputs", "model"}


@pytest.mark.parametrize(
    ("deed", "verdict", "said"),
    [
        ("print('<b>debug</b>')", "error", "'<b>debug</b>'"),
        ("reply = reply.replace(id, 'other')", "error", "its id is not"),
        ("reply = json.dumps({'id': id, 'error': 'no memory'})", "error", "no memory"),
        ("reply += '\\nan afterthought'", "unsupported", ""),
        ("print('dying', file=sys.stderr, flush=True); os.abort()", "crash", "SIGABRT dying"),
        ("sys.exit(0)", "crash", "status 0"),
        ("subprocess.Popen(['sleep', '60']); os._exit(3)", "crash", "status 3"),
        ("os.close(1); time.sleep(60)", "crash", "closed its output"),
        ("served and os.abort()", "unsupported", ""),
    ],
)
def test_one_case_does_not_touch_the_others(deed, verdict, said):
    cases = three_cases()
    before, found, after = in_worker("cmd:" + python(SCRIPT, cases[1].id, deed), cases)
    assert found.verdict == verdict
    assert said in f"{found.detail} {found.log}"
    assert (before.detail, after.detail) == (cases[0].id, cases[2].id)


def test_a_hang_is_a_timeout():
    cases = three_cases()[:2]
    found = in_worker("cmd:" + python(SCRIPT, cases[0].id, "time.sleep(60)"), cases, timeout=2)
    assert [each.verdict for each in found] == ["timeout", "unsupported"]


def test_an_endless_reply_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(program, "MAX_REPLY_BYTES", 1 << 20)
    case = three_cases()[0].case()
    run = command.start(python(SCRIPT, case.id, "while True: sys.stdout.write('x' * 9999)"), {})
    with pytest.raises(Malformed, match="longer than the limit"):
        run(case)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "no command"),
        ("'unclosed", "cannot split"),
        ("./absent; true", "cannot run ./absent;"),
        (python("pass"), "ended with status 0"),
        (python("print('hello')"), "is 'hello'"),
        (python("print('{\"protocol\": 2}')"), "speaks protocol 2"),
    ],
)
def test_a_program_that_cannot_start(words, message):
    with pytest.raises(InputError, match=message):
        command.start(words, {})


JSON = st.recursive(st.none() | st.integers() | st.text(max_size=4), st.lists, max_leaves=4)
OUTPUT = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["INT8", "FLOAT32", "STRING", "BOOL", "int8", "VOID"]),
        "shape": st.lists(st.integers(-1, 3) | st.integers(), max_size=3),
        "data": st.binary(max_size=12).map(lambda data: base64.b64encode(data).decode()) | JSON,
    }
)
REPLY = st.fixed_dictionaries(
    {"id": st.just("ID")}, optional={"outputs": st.lists(OUTPUT, max_size=2) | JSON, "refused": JSON, "error": JSON}
)


@given(st.binary() | REPLY.map(lambda reply: json.dumps(reply).encode()))
def test_any_line_is_an_answer_or_malformed(line):
    try:
        arrays = parse_reply(line, "ID")
    except Malformed as error:
        assert str(error).startswith("malformed reply ")
    except Refused as refusal:
        assert str(refusal) == json.loads(line)["refused"]
    except BackendFailure:
        assert isinstance(json.loads(line)["error"], str)
    else:
        assert [list(array.shape) for array in arrays] == [output["shape"] for output in json.loads(line)["outputs"]]


@given(st.binary(max_size=16), st.integers(0, 8))
def test_data_must_fill_its_shape(data, length):
    output = {"type": "INT16", "shape": [length], "data": base64.b64encode(data).decode()}
    line = json.dumps({"id": "ID", "outputs": [output]}).encode()
    if len(data) == 2 * length:
        assert parse_reply(line, "ID")[0].tobytes() == data
    else:
        with pytest.raises(Malformed):
            parse_reply(line, "ID")


def test_deep_nesting_is_malformed():
    with pytest.raises(Malformed):
        parse_reply(b'{"x":' + b"[" * 100_000, "ID")
