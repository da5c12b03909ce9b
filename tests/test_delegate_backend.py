import pytest
from ways_in import EXAMPLES, example, goldens, in_worker, opgold, selecting, shared_library

from opgold.conformance.backends.registry import resolve


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    path = shared_library(tmp_path_factory.mktemp("c") / "delegate.so", EXAMPLES / "delegate" / "delegate.c")
    return f"delegate:{path}"


def test_only_a_node_that_it_takes_can_pass(backend):
    taken, left = in_worker(backend, [example("ADD", "nan_stays"), example("ADD", "row_and_column")])
    assert (taken.verdict, left.verdict, left.detail) == ("pass", "unsupported", "the delegate left ADD to the CPU")


def altered(folder, *changes):
    source = (EXAMPLES / "delegate" / "delegate.c").read_text()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    (folder / "altered.c").write_text(source)
    return f"delegate:{shared_library(folder / 'altered.so', folder / 'altered.c', '-I', EXAMPLES / 'delegate', '-w')}"


FAILS_TO_INVOKE = "  const Adder *adder = node->state;", "  const Adder *adder = node->state;\n  return 1;"
FAILS_TO_PREPARE = [FAILS_TO_INVOKE, (".invoke = invoke,", ".prepare = invoke, .invoke = invoke,")]


@pytest.mark.parametrize("changes", [[FAILS_TO_INVOKE], FAILS_TO_PREPARE], ids=["invoke", "prepare"])
def test_failing_after_a_claim_is_an_error(tmp_path, changes):
    cases = [example("ADD", "nan_stays"), example("ADD", "row_and_column")]
    assert [outcome.verdict for outcome in in_worker(altered(tmp_path, *changes), cases)] == ["error", "unsupported"]


def test_failing_after_a_claim_refuses_an_invalid_case(tmp_path):
    any_op = ("if (found->op != BUILTIN_ADD", "if (0) if (0"), ("if (!fits(", "if (0) if (!fits(")
    invalid = [golden for golden in goldens("GATHER") if golden.invalid and golden.model]
    outcomes = in_worker(altered(tmp_path, *any_op, FAILS_TO_INVOKE), invalid)
    assert {outcome.verdict for outcome in outcomes} == {"pass"}
    assert any("(adder) failed" in outcome.detail for outcome in outcomes)


def test_options_reach_it(backend, capsys):
    check = ("check", "--backend", backend, *selecting(example("ADD", "nan_stays")), "--backend-option")
    assert opgold(*check, "fault=subtract") == 1
    assert "1 wrong" in capsys.readouterr().out
    assert opgold(*check, "colour=red") == 2
    assert "the only option is fault=subtract" in capsys.readouterr().err


def test_a_library_that_is_no_delegate(tmp_path, capsys):
    kernel = shared_library(tmp_path / "kernel.so", EXAMPLES / "c_kernel" / "kernel.c")
    assert opgold("check", "--backend", f"delegate:{kernel}", "--op", "ADD") == 2
    assert "does not export tflite_plugin_create_delegate" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["delegate:any.so", "litert-gpu"])
def test_it_may_own_a_device(name):
    assert resolve(name).owns_device
