"""The elementwise and shape ops' divergences excuse what TFLite does on their worked examples, and nothing else."""

import numpy as np
import pytest

from opgold.conformance.corpus.candidate import Candidate
from opgold.conformance.corpus.oracle import Oracle, unexplained
from opgold.conformance.faults.excuses import same_as_tflite
from opgold.conformance.judging.verdict import judge
from opgold.generators.examples import worked_examples
from opgold.spec.loader import family_of, load_spec, spec_files
from opgold.spec.origin import Origin

FAMILIES = ("activations", "binary", "logic", "quantization", "shape", "unary")


@pytest.fixture(scope="module")
def goldens():
    specs = [load_spec(op) for op in spec_files() if family_of(op) in FAMILIES]
    candidates = [
        Candidate(spec, worked.case, Origin.parse(worked.label))
        for spec in specs
        for worked in worked_examples(spec)
        if spec.divergences and worked.answer
    ]
    return list({candidate.id: candidate.golden() for candidate in candidates if candidate.divergences}.values())


def test_tflite_does_what_the_divergences_say(goldens):
    with Oracle() as oracle:
        witnessed = oracle.witnessed(goldens)
    assert sum("tflite-ref" in golden.dissent for golden in witnessed) > len(goldens) / 2
    assert [(golden.id, golden.dissent) for golden in witnessed if unexplained(golden)] == []


def test_another_wrong_answer_is_not_called_tflites(goldens):
    for golden in goldens:
        right = golden.outputs[0].view()
        if right.size:
            wrong = ~right if right.dtype == bool else np.full_like(right, 42)
            outcome = judge(golden, [wrong], "standard", "double")
            assert outcome.verdict == "wrong"
            assert not same_as_tflite(golden, outcome), golden.id
