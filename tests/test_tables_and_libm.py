"""No golden that TFLite reads from a table may depend on the last bit of the libm that filled it."""

import math

import pytest
from commands import stored_whole

from opgold.conformance.semantics.reference_bridge import run_reference


@pytest.mark.parametrize("ulps", [-1, 1])
@pytest.mark.parametrize("op", ["ELU", "GELU", "LOGISTIC", "TANH"])
def test_another_libm_gives_the_same_codes(op, ulps, monkeypatch):
    goldens = [golden for golden in stored_whole(op) if golden.outputs[0].quant]
    assert goldens
    # The first run imports the reference, whose constant tables must not see the other libm.
    run_reference(goldens[0].case())
    for name in ("exp", "expm1", "erfc", "tanh"):
        exact = getattr(math, name)
        monkeypatch.setattr(math, name, lambda x, exact=exact: exact(x) * (1 + ulps * 2**-23))
    assert [g.id for g in goldens if run_reference(g.case())[0].data != g.outputs[0].data] == []
