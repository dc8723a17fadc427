"""The product's verdict on a program's text."""

from hetmany.homework.assignment import Assignment, Limits, Setup
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import evidence_of, examined
from hetmany.homework.explain import explained
from hetmany.homework.program.source import Pasted
from hetmany.homework.results import Verdict

SETUP = Setup(limits=Limits(seconds=5))


def checks_of(text: str, assignment: Assignment) -> tuple[Verdict, Evidence]:
    evidence = evidence_of(Pasted("moje.py", text), SETUP)
    return examined(evidence, assignment), evidence


def verdict_on(text: str, assignment: Assignment) -> tuple[Verdict, Evidence]:
    """With the causes of its fault."""
    verdict, evidence = checks_of(text, assignment)
    return explained(evidence, verdict), evidence
