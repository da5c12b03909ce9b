"""Reports as JUnit XML: a suite per backend and op. Only what fails the gate is a failure."""

from collections.abc import Sequence
from xml.etree import ElementTree as Xml

from ..judging.report import Diagnosis, Report, Result
from .console import printable


def junit(reports: Sequence[Report]) -> bytes:
    root = Xml.Element("testsuites", name="opgold")
    for report in reports:
        diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
        for op, results in report.by_op().items():
            suite = Xml.SubElement(root, "testsuite", name=printable(f"{report.backend} {op}"))
            suite.extend(_testcase(report, result, diagnoses.get(result.id)) for result in results)
            _count(suite)
        if not report.counts()["pass"]:
            suite = Xml.SubElement(root, "testsuite", name=printable(report.backend))
            gate = Xml.SubElement(suite, "testcase", classname="opgold", name="some case passes")
            Xml.SubElement(gate, "failure", message="no case passed")
            _count(suite)
    _count(root)
    Xml.indent(root)
    return bytes(Xml.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _count(element: Xml.Element) -> None:
    for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(total, str(sum(1 for _ in element.iter(tag))))


def _testcase(report: Report, result: Result, diagnosis: Diagnosis | None) -> Xml.Element:
    case = Xml.Element(
        "testcase", classname=printable(f"opgold.{result.op}"), name=printable(f"{result.id} {result.layer}".strip())
    )
    message = printable(f"{result.verdict}: {result.detail}")
    if report.gates(result):
        tag = "error" if result.verdict in ("error", "crash", "timeout", "missing") else "failure"
        lines = [
            *result.question,
            *(diagnosis.sentences() if diagnosis else ()),
            f"rerun: {report.rerun} --case {result.id}",
        ]
        Xml.SubElement(case, tag, type=result.verdict, message=message).text = printable("\n".join(lines))
    elif result.verdict != "pass":
        standing = f"{result.standing} ({printable(result.reason)}) " if result.reason else f"{result.standing} "
        Xml.SubElement(case, "skipped", message=(standing if result.standing else "") + message)
    if result.log and result.verdict != "pass":
        Xml.SubElement(case, "system-out").text = printable(result.log)
    return case
