import flatbuffers
import pytest
from ai_edge_litert import schema_py_generated as schema

from opgold.conformance.semantics.recipes import with_inputs
from opgold.conformance.tflite.builder import build_model
from opgold.goldens.reader import GoldenSet
from opgold.spec.nodes import program_of

OPS = "GRAPH FULLY_CONNECTED DENSIFY LSTM RESHAPE BUCKETIZE WHILE STABLEHLO_SCATTER TFLITE_DETECTION_POSTPROCESS"


@pytest.fixture
def rewritten(monkeypatch):
    """A model as the library writes what it has read. Its generated code would not align the buffers."""
    pack = schema.BufferT.Pack

    def aligned(buffer, builder):
        if buffer.data is not None:
            builder.Prep(16, len(buffer.data))
        return pack(buffer, builder)

    def rewrite(model):
        builder = flatbuffers.Builder()
        builder.Finish(schema.ModelT.InitFromPackedBuf(model).Pack(builder), file_identifier=b"TFL3")
        return bytes(builder.Output())

    monkeypatch.setattr(schema.BufferT, "Pack", aligned)
    return rewrite


@pytest.mark.parametrize("op", OPS.split())
def test_it_writes_the_bytes_that_the_library_writes(op, rewritten):
    entries = [entry for entry in GoldenSet().entries(op) if entry.size < 100_000 and not entry.invalid]
    models = [build_model(program_of(with_inputs(e.load()).case())) for e in entries[:: len(entries) // 40 + 1]]
    assert models == [*map(rewritten, models)]
    assert len(models) > 10
