"""What a report needs of a program: its explained verdict, and the figures of its run."""

from hetmany.homework.assignment import Assignment
from hetmany.homework.checks.backtracking import is_shown_by_functions
from hetmany.homework.checks.evidence import Evidence
from hetmany.homework.examine import examined
from hetmany.homework.explain.lines import explained
from hetmany.homework.explain.replays import own_replay
from hetmany.homework.replay.replay import Replay, columns_of
from hetmany.homework.results import Outcome, Verdict


def examined_for_report(
    evidence: Evidence, assignment: Assignment, is_exact: bool
) -> tuple[Verdict, Replay]:
    """The explained verdict, with the program's own run.

    Unless the figures of that run must be exact, a right program like the lesson's isn't traced:
    the trial of its probuj has shown how many solutions it reaches.
    """
    if is_exact:
        evidence.gather_with_trace(assignment)
    verdict = explained(evidence, examined(evidence, assignment))
    findings = evidence.findings
    printed = evidence.first_look(evidence.own, assignment.task).answer.solutions
    is_plain = findings and findings.reached == len(printed) and is_shown_by_functions(evidence)
    if is_plain and not is_exact and verdict.check("result").outcome is Outcome.RIGHT:
        solutions = tuple(map(columns_of, printed))
        return verdict, Replay(evidence.facts.source, verdict.n, solutions=solutions)
    return verdict, own_replay(evidence, verdict)
