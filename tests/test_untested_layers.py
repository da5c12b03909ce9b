"""Layers of a model that no case covers."""

from xml.etree import ElementTree

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from commands import check, example, opgold
from flatbuffers import Builder


def model(path, custom):
    """A NEG, and that many custom layers behind it."""
    tree = schema.ModelT.InitFromPackedBuf(example("NEG", "floats").model, 0)
    graph = tree.subgraphs[0]
    code = schema.BuiltinOperator.CUSTOM
    tree.operatorCodes.append(schema.OperatorCodeT(deprecatedBuiltinCode=code, builtinCode=code, customCode=b"<Mine>"))
    for number in range(custom):
        graph.tensors.append(schema.TensorT(shape=graph.tensors[0].shape, name=f"mine{number}"))
        outputs = np.array([len(graph.tensors) - 1], np.int32)
        graph.operators.append(schema.OperatorT(opcodeIndex=1, inputs=graph.outputs, outputs=outputs))
        graph.outputs = outputs
    tree.signatureDefs, builder = None, Builder()
    builder.Finish(tree.Pack(builder), file_identifier=b"TFL3")
    path.write_bytes(builder.Output())
    return "--model", path


@pytest.mark.parametrize(("words", "status", "tag"), [([], 0, "skipped"), (["--strict"], 1, "failure")])
def test_every_report_has_them_and_strict_fails_on_them(tmp_path, words, status, tag):
    files = {kind: tmp_path / f"out.{kind}" for kind in ("junit", "html", "markdown")}
    words = [*words, *(f"--{kind}={path}" for kind, path in files.items())]
    ran = check(tmp_path, "reference", *model(tmp_path / "m.tflite", 5), *words)
    assert (ran.status, len(ran.report["untested"])) == (status, 5)
    assert "1 pass; 5 layers untested" in ran.out.splitlines()[-1] and ran.out.count("Not tested") == 1
    assert len(ElementTree.parse(files["junit"]).findall(f".//testcase[@classname='opgold.untested']/{tag}")) == 5
    for kind in ("html", "markdown"):
        assert "mine0" in files[kind].read_text() and "<Mine>" not in files[kind].read_text()
    assert opgold("report", tmp_path / "report.json").status == status


def test_the_list_is_empty_where_there_is_none(tmp_path):
    ran = check(tmp_path, "reference", *model(tmp_path / "m.tflite", 0), "--strict")
    assert (ran.status, ran.report["untested"]) == (0, [])
