"""The small edits that would make a faulty program right."""

from dataclasses import replace
from functools import partial

from hetmany.homework.assignment import Task
from hetmany.homework.checks import board, functions
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import SMALL_SIZES, Evidence
from hetmany.homework.checks.printed import printed_result
from hetmany.homework.child.functions.finding import SEARCH
from hetmany.homework.program.edits.edit import Edit
from hetmany.homework.program.syntax import calls, lines_of
from hetmany.homework.program.version import Version
from hetmany.homework.reading.question import Says
from hetmany.homework.replay.causes import (
    IsMended,
    mending_edits,
)
from hetmany.homework.results import Outcome, Verdict
from hetmany.homework.running.run import Run
from hetmany.homework.running.terminal import LAST_LINES

FIRST_LINES = 12


def may_be_mended(case: Case) -> bool:
    """An edit is judged by what is printed, so it can show nothing about a picture."""
    is_in_picture = case.facts.drawing and case.answer.is_right and not case.board_flaw
    prints = any(calls(node, "print", "write", "display") for node in case.facts.nodes)
    return case.facts.may_rerun and prints and not is_in_picture


def edits_that_mend(evidence: Evidence, verdict: Verdict, case: Case) -> list[Edit]:
    """The edits that make it right at its own size, and at the small ones where N can be set."""
    is_mended = partial(_is_mended, evidence, case, _wanted_tasks(verdict.assignment.task, case))
    n = evidence.size or evidence.facts.numbers.size
    versions = _versions(evidence, case.run.version)
    evidence.runs.try_together(versions)
    failing = [each for each in versions if not _passes(evidence, each, is_mended)]
    if not n or not failing:
        return []
    versions = [failing[0], *(each for each in versions if each != failing[0])]
    return mending_edits(evidence.facts, versions, n, is_mended, spared_lines(evidence, verdict))


def _is_mended(evidence: Evidence, faulty: Case, wanted: set[Task], run: Run) -> bool:
    if _starts_wrongly(run, evidence):
        return False
    edited = Case(run, evidence.facts, None)
    is_about_n = run.version.n in (None, edited.answer.n)
    is_right = edited.answer.is_right and printed_result(edited).outcome is Outcome.RIGHT
    keeps_board = not faulty.board_flaw or board.of_case(edited).outcome is Outcome.RIGHT
    return is_about_n and is_right and keeps_board and bool(wanted & edited.answer.tasks_done)


def _starts_wrongly(run: Run, evidence: Evidence) -> bool:
    """A long output is slow to read whole, and a wrong board usually comes early."""
    enough = LAST_LINES + FIRST_LINES
    if len(run.printed) <= enough:
        return False
    start = replace(run, printed=run.printed[:enough], is_all_printed=False)
    return Case(start, evidence.facts, None).answer.says is Says.WRONG_BOARD


def _passes(evidence: Evidence, version: Version, is_mended: IsMended) -> bool:
    run = evidence.runs.trial(version)
    return run is not None and is_mended(run)


def _versions(evidence: Evidence, faulty: Version) -> list[Version]:
    """The smallest first."""
    smaller = filter(None, map(evidence.at, SMALL_SIZES))
    return list(dict.fromkeys([*smaller, evidence.own, faulty]))


def _wanted_tasks(task: Task | None, case: Case) -> set[Task]:
    """Those of which it must do one, so that no edit passes by hiding a result."""
    answer = case.answer
    if task or answer.says is Says.WRONG_COUNT:
        return {task or Task.COUNT}
    if len(answer.solutions) > 1 or len(case.printout.boards) > 2 or answer.says is Says.REPEATS:
        return {Task.ALL} if answer.says is Says.WRONG_BOARD else {Task.ALL, Task.COUNT}
    return {Task.ONE, Task.ALL} if answer.says is Says.WRONG_BOARD else set(Task)


def spared_lines(evidence: Evidence, verdict: Verdict) -> set[int]:
    """Those of dopuszczalny, zapisz and wymaz, where they have passed their own checks."""
    passed = (each.name for each in verdict.functions[:SEARCH] if each.outcome is Outcome.RIGHT)
    nodes = filter(None, (functions.node_of(evidence, name) for name in passed))
    return {line for node in nodes for line in lines_of(node)}
