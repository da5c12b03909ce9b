"""Case files, written and answered."""

import textwrap

from commands import ROOT

from opgold.conformance.casefile.answering import answered
from opgold.conformance.casefile.reading import read_case_file

EXAMPLES = ROOT / "examples/case_file"


def case_file(folder, text):
    path = folder / "mine.yaml"
    path.write_text("format: 1\n" + textwrap.dedent(text).lstrip("\n"))
    return path


def answers(path):
    return list(answered(read_case_file(path), "standard", lambda: None))


def goldens_of(path):
    return [each.golden for each in answers(path)]
