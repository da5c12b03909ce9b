"""Only a backend that does what TFLite does is told that TFLite is wrong too."""

from commands import backend, check, opgold

from opgold.conformance.judging.outcome import Outcome
from opgold.conformance.running.protocol import Settings
from opgold.spec.loader import load_spec

OP = "LOCAL_RESPONSE_NORMALIZATION"
NORMALIZES = """
def run(case):
    right(case)
    x, a = case.inputs[0].array.astype(float), case.attrs
    before, after = {window}
    sums = np.zeros_like(x)
    for c in range(x.shape[-1]):
        sums[..., c] = (x[..., max(c - before, 0) : c + after + 1] ** 2).sum(-1)
    return [(x * (a["bias"] + a["alpha"] * sums) ** -a["beta"]).astype("float32")]
"""
IGNORES_RADIUS = NORMALIZES.format(window="10**6, 10**6")
LIKE_TFLITE = NORMALIZES.format(window='a["radius"], a["radius"] - 1')


def recorded(folder, source):
    words = backend(folder, source), "--op", OP
    plain = check(folder, *words)
    check(folder, *words, "--baseline", folder / "known.yaml", "--update-baseline")
    return plain, (folder / "known.yaml").read_text()


def test_a_backends_own_bug_is_not_laid_on_tflite(tmp_path):
    ran, baseline = recorded(tmp_path, LIKE_TFLITE)
    assert "TFLite is wrong here too (window_end_excluded)" in ran.out
    assert "TFLite's own divergence window_end_excluded" in baseline
    # The same baseline again: the claim must go from the cases that stay wrong in another way.
    ran, baseline = recorded(tmp_path, IGNORES_RADIUS)
    assert ran.rows("wrong") and not any("divergences" in row for row in ran.report["results"])
    assert "TFLite" not in ran.out and "TFLite" not in baseline


class Answering:
    """A runner whose backend has one outcome for every case under a divergence."""

    def __init__(self, outcome):
        self.outcome = outcome

    def run(self, tasks):
        return enumerate(self.outcome if task.golden.divergences else Outcome("pass") for task in tasks)

    def take_unrepeated(self):
        return []


def test_fuzz_excuses_tflite_for_nothing_else(monkeypatch):
    from opgold.conformance.corpus import fuzzing
    from opgold.conformance.running.patience import Patience

    monkeypatch.setattr(fuzzing, "MAX_SHRINK_SECONDS", 0)
    fuzzer = fuzzing.Fuzzer(load_spec(OP), Answering(Outcome("crash")), Settings(), [], True, Patience())
    tally = fuzzer.run(seed=1, deadline=float("inf"), enough=20)
    assert tally.findings and not tally.diverging


def test_fuzz_excuses_tflite_for_what_it_is_known_to_do(tmp_path):
    ran = opgold("fuzz", "--backend", "litert-ref", "--op", OP, "--cases", 20, "--seed", 1, cwd=tmp_path)
    assert ran.status == 0 and "diverge by window_end_excluded" in ran.out
