"""Reports as JUnit XML: a suite per backend and op. Only what fails the gate is a failure."""

from collections.abc import Iterator, Sequence
from xml.etree import ElementTree as Xml

from ..judging.report import Diagnosis, Report, Result
from .console import printable
from .summary import change, unrepeated_groups, unrepeated_line


def junit(reports: Sequence[Report]) -> bytes:
    root = Xml.Element("testsuites", name="opgold")
    for report in reports:
        diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
        for op, results in report.by_op().items():
            suite = Xml.SubElement(root, "testsuite", name=printable(f"{report.backend} {op}"))
            suite.extend(_testcase(report, result, diagnoses.get(result.id)) for result in results)
            _count(suite)
        if whole := [*_whole_run(report)]:
            suite = Xml.SubElement(root, "testsuite", name=printable(report.backend))
            suite.extend(whole)
            _count(suite)
    _count(root)
    # Jenkins's xUnit schema has no such total.
    del root.attrib["skipped"]
    Xml.indent(root)
    return bytes(Xml.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _count(element: Xml.Element) -> None:
    for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(total, str(sum(1 for _ in element.iter(tag))))


def _whole_run(report: Report) -> Iterator[Xml.Element]:
    """What bears on the gate and is no one case's result."""

    def testcase(group: str, name: str, tag: str, message: str, text: str = "") -> Xml.Element:
        case = Xml.Element("testcase", classname=group, name=printable(name))
        Xml.SubElement(case, tag, message=printable(message)).text = printable(text) or None
        return case

    if report.stopped:
        yield testcase("opgold", "the run is complete", "error", report.stopped)
    if not report.counts()["pass"]:
        yield testcase("opgold", "some case passes", "failure", "no case passed")
    for title, breakdowns in unrepeated_groups(report).items():
        for each in breakdowns:
            tag, message = "skipped" if each.known else "error", f"{each.verdict}: {each.detail}"
            yield testcase(
                "opgold.unrepeated", each.case, tag, message, f"{title}\n{unrepeated_line(each)}\n{each.log}"
            )
    for layer in report.untested:
        tag = "failure" if report.strict else "skipped"
        yield testcase("opgold.untested", layer.layer, tag, f"untested: {layer.op}: {layer.reason}")


def _testcase(report: Report, result: Result, diagnosis: Diagnosis | None) -> Xml.Element:
    case = Xml.Element(
        "testcase", classname=printable(f"opgold.{result.op}"), name=printable(f"{result.id} {result.layer}".strip())
    )
    message = printable(f"{result.verdict}{change(report, result)}: {result.detail}")
    if report.gates(result):
        tag = "error" if result.verdict in ("error", "crash", "timeout", "missing") else "failure"
        lines = [
            *result.question,
            *(diagnosis.sentences() if diagnosis else ()),
            f"rerun: {report.rerun_of(result)}",
        ]
        Xml.SubElement(case, tag, type=result.verdict, message=message).text = printable("\n".join(lines))
    elif result.verdict != "pass":
        standing = f"{result.standing} ({printable(result.reason)}) " if result.reason else f"{result.standing} "
        Xml.SubElement(case, "skipped", message=(standing if result.standing else "") + message)
    if result.log and result.verdict != "pass":
        Xml.SubElement(case, "system-out").text = printable(result.log)
    return case
