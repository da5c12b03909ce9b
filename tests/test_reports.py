"""JUnit, Markdown and HTML reports, and merging shards."""

import json
from xml.etree import ElementTree

import pytest
from commands import backend, check, opgold

HOSTILE = "</pre><script>document.title='taken'</script><img src=x> ]]> | [a](b) \x1b[31m\0"
SOURCE = f"""
def run(case):
    if case.inputs[0].type == "STRING":
        raise Refused({HOSTILE!r})
    if case.inputs[0].type == "BOOL":
        print({HOSTILE!r})
        raise ValueError({HOSTILE!r})
    outputs = right(case)
    return [outputs[0].astype("int32").astype("int64")] if outputs[0].dtype == "int64" else outputs
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    files = [word for kind in ("junit", "html", "markdown") for word in (f"--{kind}", folder / f"report.{kind}")]
    return folder, check(folder, backend(folder, SOURCE), "--op", "GATHER", *files)


def test_junit_counts_match_and_text_stays_text(run):
    folder, ran = run
    root = ElementTree.parse(folder / "report.junit").getroot()
    assert root.attrib.keys() == {"name", "tests", "failures", "errors"}, "all that Jenkins's xUnit schema allows"
    counts = [*(int(root.get(name)) for name in ("tests", "failures", "errors")), int(root[0].get("skipped"))]
    assert counts == [len(ran.verdicts), *(len(ran.rows(verdict)) for verdict in ("wrong", "error", "unsupported"))]
    assert min(counts) > 0 and root.find(".//script") is None
    assert "<script>" in root.find(".//error").get("message")


def test_the_terminal_and_markdown_get_no_markup_from_a_backend(run):
    folder, ran = run
    summary = (folder / "report.markdown").read_text()
    assert "input\\_via\\_int32" in summary and "taken" in summary
    assert "<script" not in summary and "[a](b)" not in summary
    assert "\x1b" not in ran.out + summary and "<script>" in ran.out


@pytest.fixture(scope="module")
def shards(run):
    folder, _ = run
    paths = [folder / f"shard{index}.json" for index in (1, 2, 3)]
    for index, path in enumerate(paths, 1):
        opgold("check", "--backend", f"{folder}/mine.py:run", "--op", "GATHER", "--shard", f"{index}/3", "--json", path)
    return paths


def test_shards_merge_into_the_whole_run(run, shards, tmp_path):
    merged = opgold("report", *shards, "--json", tmp_path / "merged.json")
    results = json.loads((tmp_path / "merged.json").read_text())["results"]
    assert merged.status == 1 and [(row["id"], row["verdict"]) for row in results] == sorted(run[1].verdicts.items())


def test_a_missing_or_repeated_shard_is_an_error(shards):
    missing, repeated = opgold("report", shards[0], shards[2]), opgold("report", *shards, shards[0])
    assert (missing.status, repeated.status) == (2, 2)
    assert "shard 2/3" in missing.err and "both shard 1/3" in repeated.err


def test_backends_stand_side_by_side(shards, tmp_path):
    check(tmp_path, "reference", "--op", "GATHER", "--op", "SPLIT", "--max-cases", 5)
    ran = opgold("report", tmp_path / "report.json", *shards, "--html", tmp_path / "both.html")
    findings, ops, _ = ran.out.split("\n\n")
    header, gather, split = ops.splitlines()
    assert "mine.py:run: 2 findings" in findings and "64-bit integers are narrowed" in findings
    assert "reference" in header and "mine.py" in header and " fail, " in gather and split.endswith("·")
    assert (tmp_path / "both.html").read_text().count('<table class="matrix">') == 2


@pytest.mark.parametrize(
    ("text", "said"),
    [("", "is no report file"), ('{"format": 2}', "unknown report format 2"), ("[" * 100_000, "is no report file")],
    ids=["empty", "format", "deep"],
)
def test_a_file_that_is_no_report_is_refused(tmp_path, text, said):
    (tmp_path / "report.json").write_text(text)
    ran = opgold("report", tmp_path / "report.json")
    assert ran.status == 2 and said in ran.err
