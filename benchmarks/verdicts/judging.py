"""The product's verdict on a program, and how it compares with the truth."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from benchmarks.verdicts.truth import Truth
from hetmany.homework.assignment import Assignment, Limits, Setup
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import evidence_of, examined
from hetmany.homework.explain import explained
from hetmany.homework.program.source import Pasted
from hetmany.homework.results import Outcome, Verdict

SETUP = Setup(limits=Limits(seconds=5))


def checks_of(program: str | Path, assignment: Assignment) -> tuple[Verdict, Evidence]:
    origin = Pasted("moje.py", program) if isinstance(program, str) else program
    evidence = evidence_of(origin, SETUP)
    return examined(evidence, assignment), evidence


def verdict_on(text: str, assignment: Assignment) -> tuple[Verdict, Evidence]:
    """With the causes of its fault."""
    verdict, evidence = checks_of(text, assignment)
    return explained(evidence, verdict), evidence


def is_false(truth: Truth, outcome: Outcome) -> bool:
    said = outcome.marked.value
    return truth is not Truth.NEITHER and said not in (truth.value, "unknown")


def print_score(name: str, pairs: Iterable[tuple[Truth, Outcome]]) -> None:
    counts = Counter((truth, outcome.marked) for truth, outcome in pairs)
    parts = []
    for truth, true, false in (
        (Truth.RIGHT, Outcome.RIGHT, Outcome.WRONG),
        (Truth.WRONG, Outcome.WRONG, Outcome.RIGHT),
    ):
        found = [counts[truth, each] for each in (true, false, Outcome.UNKNOWN)]
        parts.append(
            "{:4} {}: {:4} so, {} not so, {:3} unknown".format(sum(found), truth.value, *found)
        )
    print(f"{name:13}", " |".join(parts))
