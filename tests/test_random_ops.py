"""Any sound generator passes the goldens of the random ops, and wrong distributions do not."""

import math

import numpy as np
import pytest
from commands import backend, check, opgold, shipped
from msgspec.structs import replace
from programs import blank, tensor

from opgold.conformance.judging import distributions
from opgold.conformance.judging.compare import compare
from opgold.conformance.offline.answers import judge_folder
from opgold.conformance.offline.case_folder import call_folder, output_file
from opgold.conformance.semantics.recipes import in_full
from opgold.conformance.tflite.builder import build_model
from opgold.spec.program import Graph, Node, Program

OPS = UNIFORM, NORMAL, MULTINOMIAL = "RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL", "MULTINOMIAL"


@pytest.fixture(scope="module")
def calls():
    return {
        op: [call for golden in shipped(op) if not golden.invalid for call in in_full(golden).calls()] for op in OPS
    }


def by_gumbel(golden, rng, working=np.float32, temperature=1):
    """Another method than the reference's."""
    logits = golden.inputs[0].view().astype(working).astype(float) / temperature
    samples = range(golden.outputs[0].shape[1])
    if logits.shape[1] > 1000:
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.array([rng.choice(len(row), len(samples), p=row / row.sum()) for row in weights])
    return (logits[:, None] + rng.gumbel(size=(len(logits), len(samples), logits.shape[1]))).argmax(axis=2)


def sound(golden, rng, working=np.float32):
    output = golden.outputs[0]
    if golden.op == MULTINOMIAL:
        return by_gumbel(golden, rng, working).astype(output.dtype)
    draw = rng.random if golden.op == UNIFORM else rng.standard_normal
    return draw(output.shape, np.float32).astype(working).astype(np.float32)


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize(("profile", "working"), [("standard", np.float32), ("fp16", np.float16)])
def test_another_generator_passes(calls, op, profile, working):
    rng = np.random.default_rng(0)
    assert [m for g in calls[op] for _ in range(3) if (m := compare(g, [sound(g, rng, working)], profile))] == []


@pytest.mark.parametrize("op", OPS)
def test_the_reference_has_the_distribution_itself(calls, op):
    assert [m for g in calls[op] if (m := distributions.unlikely(g, [g.outputs[0].view()], "standard"))] == []


@pytest.mark.parametrize("op", OPS)
def test_exact_asks_for_the_numbers_where_seeds_fix_them(calls, op):
    rng = np.random.default_rng(0)
    large = [golden for golden in calls[op] if golden.outputs[0].size > 200]
    verdicts = {(any(g.attrs.values()), bool(compare(g, [sound(g, rng)], "exact"))) for g in large}
    assert verdicts == {(True, True), (False, False)}


def in_tiles(values, size):
    return np.resize(values.ravel()[:size], values.shape)


def smoothed(values):
    return (values + 0.2 * np.roll(values, 1)) / np.float32(math.hypot(1, 0.2))


@pytest.mark.parametrize(
    ("op", "wrong"),
    [
        (UNIFORM, lambda x, *_: np.floor(x * 256) / 256),
        (UNIFORM, lambda x, *_: x * 0.995),
        (UNIFORM, lambda x, *_: x.astype(np.float16)),
        (UNIFORM, lambda x, *_: in_tiles(x, 65_536)),
        (NORMAL, lambda x, *_: x * 1.06),
        (NORMAL, lambda x, *_: x + 0.05),
        (NORMAL, lambda x, *_: x.clip(-3, 3)),
        (NORMAL, lambda x, *_: smoothed(x)),
        (MULTINOMIAL, lambda _, golden, rng: by_gumbel(golden, rng, temperature=1.3)),
        (MULTINOMIAL, lambda x, *_: np.sort(x, axis=1) % 256),
    ],
)
def test_a_wrong_distribution_fails_without_a_seed(calls, op, wrong):
    rng = np.random.default_rng(0)
    unseeded = [golden for golden in calls[op] if golden.recipe and not any(golden.attrs.values())]
    assert any(compare(g, [wrong(sound(g, rng), g, rng).astype(g.outputs[0].dtype)]) for g in unseeded)


@pytest.mark.parametrize(("trials", "chance"), [(1, 0.5), (40, 0.5), (300, 2**-14), (300, 0.03), (900, 0.9)])
def test_the_counts_that_fail_are_as_rare_as_stated(trials, chance):
    def fails(hits):
        counts = distributions.Counts(np.array([hits]), trials, np.array([chance]), str)
        return distributions._far_off([counts], 1, 0)

    failing = [k for k in range(trials + 1) if fails(k)]
    risk = sum(math.comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in failing)
    assert risk < distributions.FALSE_ALARMS / 4 and bool(failing) == (trials > 1)


def test_a_run_of_all_stored_cases_stays_below_one_in_a_million(calls):
    assert sum(map(len, calls.values())) * distributions.FALSE_ALARMS < 1e-6


@pytest.mark.parametrize("ulps", [-2, 2])
def test_no_hashed_answer_depends_on_the_last_bits_of_libm(monkeypatch, ulps):
    def shifted(function):
        return lambda x: function(x) * (1 + ulps * 2**-52)

    for name in ("log", "sin", "cos", "exp"):
        monkeypatch.setattr(math, name, shifted(getattr(math, name)))
    recipes = [golden for op in (NORMAL, MULTINOMIAL) for golden in shipped(op) if golden.recipe]
    # It raises where an answer has another hash.
    assert recipes and all(in_full(golden).outputs[0].data for golden in recipes)


RESEEDING = """
class Backend:
    def load(self, case):
        kept = np.random.default_rng(1)
        shapes = iter(call.outputs[0].shape for call in case.calls)
        return lambda feeds: [({generator}).random(next(shapes), np.float32)]
run = Backend()
"""


def test_a_generator_must_go_on_from_call_to_call(tmp_path):
    words = "--op", UNIFORM, "--tier", "core"
    assert check(tmp_path, backend(tmp_path, RESEEDING.format(generator="kept")), *words).status == 0
    ran = check(tmp_path, backend(tmp_path, RESEEDING.format(generator="np.random.default_rng(1)"), "anew"), *words)
    assert ran.status == 1 and all("did not go on" in row["detail"] for row in ran.rows("wrong"))


@pytest.mark.parametrize(("seeds", "verdict"), [((1, 2, 3), "pass"), ((1, 2, 2), "wrong")])
def test_so_must_that_of_a_device_that_answers_in_files(tmp_path, seeds, verdict):
    golden = next(g for g in shipped(UNIFORM) if g.later_calls and g.outputs[0].size > 3)
    for number, seed in enumerate(seeds):
        (folder := call_folder(tmp_path, number)).mkdir(exist_ok=True)
        sound(golden, np.random.default_rng(seed)).tofile(folder / output_file(0))
    assert judge_folder(tmp_path, golden, "standard", "double").verdict == verdict


def test_a_model_that_adds_noise_has_each_layer_tested_and_no_false_alarm(tmp_path):
    tensors = blank("x", [9, 9]), tensor("dims", [9, 9], "INT32", constant=True), blank("n", [9, 9]), blank("y", [9, 9])
    nodes = Node(NORMAL, {"seed": 0, "seed2": 0}, (1,), (2,)), Node("MAXIMUM", {}, (0, 2), (3,))
    (tmp_path / "m.tflite").write_bytes(build_model(Program((Graph(tensors, nodes, (0,), (3,)),))))
    ran = check(tmp_path, "litert", "--model", tmp_path / "m.tflite")
    assert ran.status == 0 and ran.report["untested"] == [] and len(ran.rows("pass")) == 2
    assert "may draw other numbers" in " ".join(ran.out.split())


def test_a_c_export_says_that_it_leaves_them_out(tmp_path):
    ran = opgold("export", tmp_path / "c", "--format", "c", "--op", UNIFORM, "--op", "SKIP_GRAM")
    assert ran.status == 0 and f"Left out {len(shipped(UNIFORM))} cases of random ops" in ran.out


def test_a_line_whose_distribution_does_not_fit_its_tensors_is_refused(calls):
    with pytest.raises(ValueError, match="multinomial needs"):
        replace(calls[UNIFORM][0], compare="multinomial", later_calls=()).validate()
