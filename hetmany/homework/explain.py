"""Explain a verdict: the line to mend, and the run to step through. No outcome changes here."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hetmany.homework.assignment import FUNCTIONS, Assignment, Task
from hetmany.homework.checks import board, functions
from hetmany.homework.checks.backtracking import is_shown_by_functions
from hetmany.homework.checks.case import Case
from hetmany.homework.checks.evidence import SMALL_SIZES, Evidence
from hetmany.homework.checks.printed import printed_result
from hetmany.homework.checks.result import Judged, closely_judged
from hetmany.homework.child.functions.finding import SEARCH
from hetmany.homework.child.protocol import EXCEPTION, Ending
from hetmany.homework.examine import examined
from hetmany.homework.program.edits.edit import Edit
from hetmany.homework.program.suspects import suspects
from hetmany.homework.program.syntax import calls, lines_of, syntax_error
from hetmany.homework.program.version import Version
from hetmany.homework.reading.question import Says
from hetmany.homework.replay.causes import (
    MOST_CAUSES,
    IsMended,
    causes_of,
    mending_edits,
    proved_causes,
)
from hetmany.homework.replay.replay import Replay, columns_of, replay_of
from hetmany.homework.results import Cause, Check, Fault, FaultKind, Outcome, Verdict
from hetmany.homework.running.run import Run
from hetmany.homework.running.terminal import LAST_LINES
from hetmany.text.language import joined, message

FIRST_LINES = 12
LESSONS_ENDING = "\nif {probuj}(1):\n    print(x[1:])\n"


def explained(evidence: Evidence, verdict: Verdict) -> Verdict:
    """The verdict with the causes of its fault. Its message then names the line to mend first."""
    check = verdict.overall
    if check.outcome in (Outcome.RIGHT, Outcome.UNCHECKED):
        return verdict
    suspected = _suspected(evidence, verdict)
    if not check.fault or check.outcome is Outcome.MISSING:
        return _led_by(suspected or _why_unprinted(evidence, verdict), verdict)
    found = check.fault.cause or _causes(evidence, verdict, check, check.fault)
    return _led_by(_surest_first(found, suspected, check), verdict)


def _why_unprinted(evidence: Evidence, verdict: Verdict) -> Sequence[Cause]:
    """A program like the lesson's that has a print may be one edit from reaching it."""
    is_unprinted = verdict.overall.name == "result" and verdict.outcome is Outcome.MISSING
    if not is_unprinted or not verdict.functions or not verdict.shows_search:
        return ()
    case = _judged(evidence, verdict, None).case
    if case.run.said or not _may_be_mended(case):
        return ()
    return proved_causes(_mending(evidence, verdict, case), {}, evidence.facts)


def _led_by(causes: Sequence[Cause], verdict: Verdict) -> Verdict:
    if not causes:
        return verdict
    check = verdict.overall
    lead = causes[0].message if causes[0].is_proved else None
    effect = check.fault.message if lead and check.fault else check.message
    text = check.message if lead == check.message else joined(lead, effect)
    fault = check.fault and check.fault._replace(message=text, cause=tuple(causes[:MOST_CAUSES]))
    return replace(verdict, overall=check._replace(message=text, fault=fault))


def _suspected(evidence: Evidence, verdict: Verdict) -> list[Cause]:
    """The suspect lines of the function that fails, or else those outside the right ones."""
    found = suspects(evidence.facts)
    if verdict.overall.name in FUNCTIONS:
        node = functions.node_of(evidence, verdict.overall.name)
        return [each for each in found if node and each.line in lines_of(node)]
    spared = _spared_lines(evidence, verdict)
    return [each for each in found if each.line not in spared]


def _surest_first(found: Sequence[Cause], suspected: list[Cause], check: Check) -> list[Cause]:
    """An edit that mends the program is surer than a suspect, which has the plainer words."""
    lines = {each.line for each in suspected}
    is_edited = check.name not in FUNCTIONS[:SEARCH] and any(each.is_proved for each in found)
    if is_edited and not any(each.line in lines for each in found):
        return list(found)
    others = [each for each in found if each.line not in lines and each.message != check.message]
    return [*suspected, *others] if suspected else list(found)


def _causes(evidence: Evidence, verdict: Verdict, check: Check, fault: Fault) -> tuple[Cause, ...]:
    """A function that fails alone says most. Otherwise edits are tried."""
    located = _in_functions(verdict)
    if located and fault.kind is not FaultKind.EXCEPTION:
        return located
    if check.name == FUNCTIONS[SEARCH] and _is_only_said(check):
        return _in_uncalled_probuj(evidence)
    if fault.areas or _is_only_said(check):
        return ()
    case = _judged(evidence, verdict, check.n).case
    edits = _mending(evidence, verdict, case) if _may_be_mended(case) else []
    is_in_a_right_function = not edits and fault.line in _spared_lines(evidence, verdict)
    if is_in_a_right_function and not _suspected(evidence, verdict):
        return _at_the_call(case.ending, evidence.size)
    return causes_of(fault, case.search, edits, evidence.facts)


def _at_the_call(ending: Ending, n: int | None) -> tuple[Cause, ...]:
    """The line that gave a right function a square that is off the board."""
    details = ending.details if ending.reason == EXCEPTION else {}
    if not details.get("caller") or not details["index"]:
        return ()
    if all(1 <= number <= (n or 0) for number in details["arguments"][-1]):
        return ()  # the square is on the board, so a list is too short
    numbers = ", ".join(map(str, details["arguments"][-1]))
    call = f"{details['function']}({numbers})"
    line = details["caller"]
    text = message("Check the numbers in line {line}, which calls {call}.", line=line, call=call)
    return (Cause(line, text, is_proved=True),)


def _in_functions(verdict: Verdict) -> tuple[Cause, ...]:
    faults = [each.fault for each in verdict.functions if each.outcome is Outcome.WRONG]
    return tuple(cause for fault in faults if fault for cause in fault.cause)


def _in_uncalled_probuj(evidence: Evidence) -> tuple[Cause, ...]:
    """With the lesson's ending added, an unfinished program has a result that edits can mend."""
    node = functions.node_of(evidence, FUNCTIONS[SEARCH])
    if not node or not evidence.findings or evidence.findings.called_at:
        return ()
    source = evidence.facts.source
    text = source.text + LESSONS_ENDING.format(probuj=node.name)
    finished = Evidence(source._replace(text=text), evidence.facts.setup)
    fault = explained(finished, examined(finished, Assignment())).fault
    return tuple(each for each in fault.cause if each.line in lines_of(node)) if fault else ()


def _may_be_mended(case: Case) -> bool:
    """An edit is judged by what is printed, so it can show nothing about a picture."""
    is_in_picture = case.facts.drawing and case.answer.is_right and not case.board_flaw
    prints = any(calls(node, "print", "write", "display") for node in case.facts.nodes)
    return case.facts.may_rerun and prints and not is_in_picture


def _judged(evidence: Evidence, verdict: Verdict, n: int | None) -> Judged:
    version = (evidence.at(n) if n else None) or evidence.own
    return closely_judged(evidence, version, verdict.assignment.task)


def _mending(evidence: Evidence, verdict: Verdict, case: Case) -> list[Edit]:
    """The edits that make it right at its own size, and at the small ones where N can be set."""
    is_mended = partial(_is_mended, evidence, case, _wanted_tasks(verdict.assignment.task, case))
    n = evidence.size or evidence.facts.numbers.size
    versions = _versions(evidence, case.run.version)
    evidence.runs.try_together(versions)
    failing = [each for each in versions if not _passes(evidence, each, is_mended)]
    if not n or not failing:
        return []
    versions = [failing[0], *(each for each in versions if each != failing[0])]
    return mending_edits(evidence.facts, versions, n, is_mended, _spared_lines(evidence, verdict))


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


def _spared_lines(evidence: Evidence, verdict: Verdict) -> set[int]:
    """Those of dopuszczalny, zapisz and wymaz, where they have passed their own checks."""
    passed = (each.name for each in verdict.functions[:SEARCH] if each.outcome is Outcome.RIGHT)
    nodes = filter(None, (functions.node_of(evidence, name) for name in passed))
    return {line for node in nodes for line in lines_of(node)}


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


def own_replay(evidence: Evidence, verdict: Verdict) -> Replay:
    """The program's run as it is, wherever its fault shows."""
    check = _of_whole_program(verdict)
    return _replay(evidence, _judged(evidence, verdict, None), None if check.n else check.fault)


def faulty_replay(evidence: Evidence, verdict: Verdict) -> Replay:
    """The run in which its fault shows, which may be at another size."""
    check = _of_whole_program(verdict)
    return _replay(evidence, _judged(evidence, verdict, check.n), check.fault)


def replay_at(evidence: Evidence, verdict: Verdict, n: int) -> Replay:
    """Its run at another size, with the fault that this run has."""
    judged = _judged(evidence, verdict, n)
    return _replay(evidence, judged, judged.check.fault)


def _of_whole_program(verdict: Verdict) -> Check:
    """The check whose fault shows in a run. One that is only left out shows in none."""
    check = verdict.overall
    if check.outcome is Outcome.WRONG and check.fault and not _is_only_said(check):
        return check
    result = verdict.check("result")
    return result if result.outcome is not Outcome.MISSING else result._replace(fault=None)


def _is_only_said(check: Check) -> bool:
    """Is its fault one that no run of the program shows?"""
    return check.does_another_task and check.name != "result"


def _replay(evidence: Evidence, judged: Judged, fault: Fault | None) -> Replay:
    case = judged.case
    n = judged.n if case.answer.says.is_a_result else None
    fault = fault and _placed(fault, case)
    return replay_of(evidence.facts.source, case.run, case.search, n, case.answer.solutions, fault)


def _placed(fault: Fault, case: Case) -> Fault:
    """A fault that was found with no tracer, at its place in the traced run."""
    if fault.step or not case.search:
        return fault
    printed = (line for line in case.run.printed if line.line == fault.line)
    line = next(printed, None) if fault.clock else None
    return fault._replace(
        step=case.moves_by(line) if line else case.all_moves, clock=line and line.clock
    )


def replay_of_calls(evidence: Evidence, name: str) -> Replay | None:
    """A run that makes the calls on which a function fails, and ends. None if none can be made."""
    findings = evidence.findings
    if not findings or not evidence.function_version or findings.called_at < 0:
        return None
    version, n = evidence.function_version
    finding = findings.functions[FUNCTIONS.index(name)]
    text = _with_calls(evidence, version.text, finding.calls, findings.called_at)
    has_no_room = syntax_error(text)  # as before an `elif`
    if not finding.calls or has_no_room:
        return None
    judged = closely_judged(evidence, version._replace(text=text, n=n), None)
    has_own_fault = name == FUNCTIONS[SEARCH] or finding.what == "raises"  # or it can't "give up"
    return _replay(evidence, judged, judged.check.fault if has_own_fault else None)


def _with_calls(evidence: Evidence, text: str, made: Sequence[str], called_at: int) -> str:
    """The program with these calls in the place of its own first one, or at its end."""
    lines = text.removesuffix("\n").split("\n")
    at = len(lines)
    indent = ""
    if called_at:
        statements = (node for node in evidence.facts.own_nodes if isinstance(node, ast.stmt))
        at = max(each.lineno for each in statements if each.lineno <= called_at) - 1
        indent = lines[at].removesuffix(lines[at].lstrip())
    lines[at:at] = [indent + each for each in (*made, "raise SystemExit")]
    return "\n".join(lines)
