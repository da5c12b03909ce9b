import flatbuffers
import pytest

from opgold.conformance.semantics.recipes import with_inputs
from opgold.conformance.tflite import builder
from opgold.goldens.reader import GoldenSet
from opgold.spec.nodes import program_of


class Library(flatbuffers.Builder):
    def finish(self, root, identifier):
        self.Finish(root, file_identifier=identifier)
        return bytes(self.Output())


@pytest.mark.parametrize("op", ["GRAPH", "FULLY_CONNECTED", "DENSIFY", "LSTM", "RESHAPE", "BUCKETIZE", "GATHER"])
def test_it_writes_the_bytes_that_the_library_writes(op, monkeypatch):
    entries = [entry for entry in GoldenSet().entries(op) if entry.size < 100_000 and not entry.invalid]
    programs = [program_of(with_inputs(entry.load()).case()) for entry in entries[:: len(entries) // 40 + 1]]
    ours = [builder.build_model(program) for program in programs]
    monkeypatch.setattr(builder, "FlatWriter", Library)
    assert ours == [builder.build_model(program) for program in programs]
    assert len(ours) > 10
