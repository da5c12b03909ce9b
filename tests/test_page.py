"""The HTML report in a real browser: findings, maps, colours, filters and the statement."""

import hashlib
import json
import shutil
from importlib.metadata import version

import numpy as np
import pytest
from commands import backend, check, opgold
from msgspec.structs import asdict, replace
from playwright.sync_api import sync_playwright
from test_reports import HOSTILE

from opgold.conformance.judging.damage import damage_of
from opgold.conformance.judging.report import read_report
from opgold.conformance.reports.statement import statement
from opgold.goldens.selection import Selection
from opgold.spec.target import Limits, Range, Target
from opgold.spec.tensor import Tensor

SOURCE = f"""
def run(case):
    if case.op == "GATHER" and case.inputs[0].type == "BOOL":
        print({HOSTILE!r})
        raise ValueError({HOSTILE!r})
    if case.inputs[0].type == "STRING":
        raise Refused({HOSTILE!r})
    try:
        (output,) = right(case)
    except Refused:
        return [np.zeros(1)]
    if case.op == "RELU" and output.dtype == "int8" and output.ndim == 2 and min(output.shape) > 1:
        output = output.copy()
        output[:, -1] ^= 64
    return [output]

class Loading:
    def load(self, case):
        calls = iter(case.calls)
        return lambda feeds: run(case.during(next(calls)))

loading = Loading()
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    name = backend(folder, SOURCE)
    return folder, check(folder, name, "--op", "GATHER", "--op", "RELU", "--html", folder / "report.html")


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, run):
    with browser.new_context(viewport={"width": 1200, "height": 800}) as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto((run[0] / "report.html").as_uri())
        yield page
        assert not errors and all(url.startswith("file:") and url.endswith(".html") for url in requests)


def headlines(page):
    return page.locator(".finding:visible > summary > :nth-child(2)").all_text_contents()


def test_it_opens_on_the_findings_and_maps_the_wrong_elements(page, run):
    assert [line.partition(":")[0] for line in headlines(page)] == [
        finding["summary"].partition(":")[0] for finding in run[1].report["findings"]
    ]
    first, drawn = page.locator(".finding").first, page.locator(".map svg:visible").first
    assert "RELU" in headlines(page)[0] and first.bounding_box()["y"] < page.locator(".matrix").bounding_box()["y"]
    whole, red = drawn.bounding_box(), drawn.locator("path.s4").bounding_box()
    columns = int(drawn.get_attribute("viewBox").split()[2])
    assert whole["y"] + whole["height"] < 800 and columns > 1
    assert page.locator(".map:visible").count() > 1, "larger cases are mapped too"
    last_column = (whole["x"] + whole["width"] * (columns - 1) / columns, whole["width"] / columns, whole["height"])
    assert (red["x"], red["width"], red["height"]) == pytest.approx(last_column, abs=1)


def test_wrong_answers_breakdowns_and_unchecked_input_differ_in_colour(page):
    def colour(selector, name):
        return page.locator(selector).first.evaluate(f"element => getComputedStyle(element).{name}")

    assert len({colour(f".finding.{kind}", "borderLeftColor") for kind in ("wrong", "broken", "unchecked")}) == 3
    cells = [f'tr[data-op="{op}"] [data-type="{dtype}"]' for op, dtype in (("RELU", "int8"), ("GATHER", "float32"))]
    keys = [".key.wrong", ".key.unchecked"]
    assert [colour(cell, "backgroundColor") for cell in cells] == [colour(key, "backgroundColor") for key in keys]


def test_it_filters_by_op_type_and_tier(page):
    every = headlines(page)
    page.select_option("[name=op]", "RELU")
    assert headlines(page) and all("RELU" in line for line in headlines(page))
    assert page.locator(".matrix tbody tr:visible").count() == 1
    page.click("[type=reset]")
    page.locator('.matrix tr[data-op="GATHER"]').wait_for()
    assert headlines(page) == every
    page.select_option("[name=tier]", "invalid")
    assert every[-1] in headlines(page) and every[0] not in headlines(page)
    page.select_option("[name=tier]", "core")
    page.select_option("[name=type]", "bool")
    assert len(headlines(page)) == 1 and "ValueError" in headlines(page)[0]
    page.select_option("[name=op]", "RELU")
    assert not headlines(page) and page.inner_text(".status").startswith("0 of ")


def test_a_cell_leads_to_its_cases_and_a_backend_s_text_stays_text(page):
    for dtype in ("bool", "string"):
        page.click("[type=reset]")
        page.click(f'tr[data-op="GATHER"] [data-type="{dtype}"] a')
        assert "<script>document.title='taken'</script><img src=x>" in page.inner_text("main")
    assert page.title() != "taken" and page.locator("main script, img").count() == 0


def test_of_many_ops_the_table_shows_those_of_the_findings_until_asked(page, run, tmp_path):
    report = dict(run[1].report)
    passed = run[1].rows("pass")[0]
    report["results"] = [*report["results"], *({**passed, "id": f"OP{n}-0", "op": f"OP{n}"} for n in range(30))]
    (tmp_path / "many.json").write_text(json.dumps(report))
    opgold("report", tmp_path / "many.json", "--html", tmp_path / "many.html")
    page.goto((tmp_path / "many.html").as_uri())
    rows = page.locator(".matrix tbody th:visible")
    assert rows.all_inner_texts() == ["GATHER", "RELU"]
    page.select_option("[name=op]", "OP7")
    assert rows.all_inner_texts() == ["OP7"]
    page.select_option("[name=op]", "")
    page.check(".whole input")
    assert rows.count() == 32
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_a_run_under_a_target_has_a_statement_that_a_baseline_does_not_flatter(page, run, tmp_path):
    def stated(types, *words, name="loading"):
        (tmp_path / "npu.yaml").write_text(f"format: 1\nops: [RELU]\ntypes: [{types}]\nordinary: true")
        files = "--html", tmp_path / "page.html", "--markdown", tmp_path / "page.md"
        ran = check(tmp_path, f"{run[0]}/mine.py:{name}", "--target", tmp_path / "npu.yaml", *files, *words)
        page.goto((tmp_path / "page.html").as_uri())
        return ran, dict(zip(*(page.locator(f".statement {tag}").all_inner_texts() for tag in ("dt", "dd"))))

    assert page.locator(".statement").count() == 0
    ran, said = stated("float32")
    assert [*said] == ["Backend", "Versions", "Target", "Profile", "Cases", "Result"]
    assert said["Result"] == f"Conforms. {len(ran.verdicts)} pass." and said["Backend"] == "mine.py:loading"
    assert said["Target"].startswith("npu.yaml: the ops RELU; the types float32")
    assert hashlib.sha256((run[0] / "mine.py").read_bytes()).hexdigest()[:16] in said["Versions"]
    assert f"opgold {version('opgold')}" in said["Versions"] and "| Conforms." in (tmp_path / "page.md").read_text()
    result = stated("float32", "--dtype", "float32", name="run")[1]["Result"]
    assert result.startswith("Conforms in the part") and "--dtype float32" in result and "could not be put" in result
    ran, said = stated("int8", "--baseline", tmp_path / "known.yaml", "--update-baseline")
    assert ran.status == 0 and said["Result"].startswith("Does not conform")


def test_the_statement_leaves_out_no_term_of_a_target(run):
    report = read_report(run[0] / "report.json")

    def said(target):
        return statement(replace(report, selection=Selection(target=target)))["Target"]

    def changed(kind):
        others = {
            "max_rank": 4,
            "max_shape": {"x": (7, None)},
            "options": {"x": Range(max=2)},
            "limits": {"x": Limits()},
        }
        for name, value in asdict(kind()).items():
            yield kind(**{name: not value if isinstance(value, bool) else others.get(name, ("x",))})

    targets = [Target(), *changed(Target), *(Target(limits={"x": limits}) for limits in changed(Limits))]
    assert len({*map(said, targets)}) == len(targets)
    assert any(said(target).endswith("in X, x at most 2") for target in targets)


def test_a_map_keeps_the_axes_that_tell_the_place_and_loses_no_wrong_element():
    tensor = Tensor("output", "FLOAT32", ()).holding(np.ones((2, 50, 3, 1000), np.float32))

    def damage(*place):
        bad = np.zeros(tensor.shape, bool)
        bad[place] = True
        return damage_of(tensor, np.where(bad, np.float32(0.5), np.float32(1)), bad.ravel())

    corner = damage(1, slice(None), slice(None), slice(500, None))
    assert (corner.axes, corner.grid) == ((0, 3), ("0" * 32, "0" * 16 + "4" * 16))
    assert (corner.share, corner.error) == (0.25, 0.5)
    lone = damage(0, 49, 2, 999)
    assert "".join(lone.grid) == "0" * (16 * 32 - 1) + "1" and lone.strips == {0: "10", 2: "001"}
