"""A Stage for each of the lesson's functions. It shows the failure, and never the mended line."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from hetmany.homework.errors import explained, meant_name
from hetmany.homework.replay import FUNCTIONS, Outcome, Replay, Stage, Witness
from hetmany.homework.replaying import Run, replay_of
from hetmany.homework.running.record import Ending
from hetmany.homework.running.statements import syntax_error
from hetmany.homework.running.trials import Trial
from hetmany.homework.stages.bench import SEARCH
from hetmany.homework.stages.probing import Finding, findings
from hetmany.text.language import Message, joined, message, named
from hetmany.text.writing import excerpt
from solver import Square, results, solutions
from solver.board import attacks_on, held_lines
from solver.symmetry import family

SIZES = range(4, 13)  # of boards on which the functions are tried
RIGHT, WRONG, UNKNOWN, MISSING = Outcome
PASSED = (
    message("It refuses exactly the attacked squares."),
    message("After it, the squares that the new queen attacks are refused."),
    message("After it, all is as it was before that queen was placed."),
    message("It finds a solution."),
)
UNTRIED = {
    "missing": message("The program has no such function."),
    "empty": message("This function is still empty."),
    "cannot": message("Can't tell: in this program it can't be tried alone."),
    "waits": message("It can be tried once the functions before it work."),
    "empty board": message("It works on an empty board. To try it further, zapisz must work."),
    "pair": message("It does not work together with zapisz. Either may be at fault."),
}
FAILED = {
    "accepts": message(
        "{call} returns {value}, not False, though the queen on {queen} attacks there."
    ),
    "refuses": message("{call} returns {value}, not True, though that square is safe."),
    "nothing": message("{call} returns nothing (None), but should return True."),
    "raises": message("{call} stops with an error at line {line}."),
    "endless": message("{call} does not end."),
    "no solution": message("{call} returns {value}, and has found no solution."),
    "unnoticed": message(
        "{call} reaches a solution, but does not stop there, and returns {value}."
    ),
}


def stage_trials(run: Run) -> list[Trial]:
    """The trial of its functions, if there are any to try."""
    n, spelt = run.size, run.judged.case.traits.lesson_functions
    if not spelt or not n or n not in SIZES:
        return []
    return [partial(findings, run.version(n), spelt, family(next(results(solutions(n)))))]


def with_stages(run: Run, replay: Replay, sent: Any) -> Replay:
    """The replay with its stages, if it has any. `sent` is from `probing.findings`, or None."""
    spelt = run.judged.case.traits.lesson_functions
    if not spelt:
        return replay
    untried = [("cannot" if name else "missing",) for name in spelt]
    found, by_columns, called_at = sent or (untried, False, -1)
    nodes = {n.name: n for n in ast.walk(run.source.tree()) if isinstance(n, ast.FunctionDef)}
    stages = []
    for place, finding in enumerate(Finding(*each) for each in found):
        stage = _stage(place, finding, run.size or 0, by_columns, is_called=called_at != 0)
        if stage.outcome is WRONG and replay.outcome is RIGHT:  # a right result is never convicted
            stage = Stage(stage.name, UNKNOWN, UNTRIED["cannot"])
        if stage.outcome is WRONG and run.options.lines and called_at >= 0:
            stage = stage._replace(trial=_trial(run, place, finding, called_at))
        if node := nodes.get(spelt[place]):
            stage = stage._replace(lines=range(node.lineno, (node.end_lineno or 0) + 1))
        stages.append(stage)
    replay = replace(replay, stages=tuple(_with_causes(stages, replay)))
    has_no_result = not replay.is_checked and run.judged.case.has_ended and sent
    return replace(replay, verdict=_unfinished(replay.stages)) if has_no_result else replay


def _stage(place: int, finding: Finding, n: int, by_columns: bool, is_called: bool) -> Stage:
    name = FUNCTIONS[place]
    if finding.what == "right":
        return Stage(name, RIGHT, PASSED[place])
    if text := UNTRIED.get(finding.what):
        return Stage(name, MISSING if finding.what in ("missing", "empty") else UNKNOWN, text)
    outcome, text = WRONG, FAILED[finding.what]
    *queens, asked = (
        Square(choice, line) if by_columns else Square(line, choice)
        for line, choice in enumerate((*finding.queens, finding.choice), start=1)
    )
    attack = next(iter(attacks_on(asked, held_lines(queens))), None) if finding.choice else None
    *before, call = finding.calls
    if finding.what == "raises":
        ending = Ending(*finding.gave)
        is_unwritten = ending.facts["type"] == "NameError" and not meant_name(ending.facts)
        is_unfilled = not is_called and (index := ending.facts.get("index")) and not index[2]
        outcome = UNKNOWN if is_unwritten or is_unfilled else WRONG  # arrays may be yet to come
        text = joined(text.about(call=call, line=ending.line or 1), explained(ending))
    else:
        queen = attack and named(attack.queen)
        text = text.about(call=call, value=excerpt(finding.gave or ""), queen=queen)
    text = joined(before and message("First we call {calls}.", calls=", ".join(before)), text)
    witness = Witness(n, tuple(queens), (asked,) * bool(finding.choice))
    return Stage(name, outcome, text, witness=witness if place != SEARCH else None)


def _trial(run: Run, place: int, finding: Finding, called_at: int) -> Replay | None:
    """A run that makes the failing calls in the place of the program's first one, and ends."""
    lines, indent, at = list(run.source.lines), "", len(run.source.lines)
    if called_at:
        statements = (n for n in ast.walk(run.source.tree()) if isinstance(n, ast.stmt))
        at = max(each.lineno for each in statements if each.lineno <= called_at) - 1
        indent = lines[at].removesuffix(lines[at].lstrip())
    lines[at:at] = [indent + text for text in (*finding.calls, "raise SystemExit")]
    version = run.version(run.size or 0)._replace(text="\n".join(lines))
    if syntax_error(version.text):  # there may be no room for them, as before an `elif`
        return None
    shown = replay_of(run.again(version, max_seconds=1, task=None))
    is_search = place == SEARCH or finding.what == "raises"  # or it can't "give up"
    return shown if is_search else replace(shown, fault=None)


def _with_causes(stages: list[Stage], replay: Replay) -> Iterator[Stage]:
    """Edits that mend the whole program show where the fault is, better than our trials do."""
    causes = [each for each in (replay.fault.cause if replay.fault else ()) if each.is_proved]
    homes = {next((s.name for s in stages if each.line in s.lines), None) for each in causes}
    if stages[0].message == UNTRIED["pair"] and homes == {stages[0].name}:
        test = stages[1]._replace(name=stages[0].name, lines=stages[0].lines)
        stages = [
            test,
            Stage(FUNCTIONS[1], UNKNOWN, UNTRIED["waits"], stages[1].lines),
            *stages[2:],
        ]
    is_settled = any(each.outcome in (WRONG, MISSING) for each in stages)
    for stage in stages:
        if homes == {stage.name} and not is_settled:
            text = message("The program's result is wrong, and line {line} can mend it.")
            yield stage._replace(outcome=WRONG, message=text.about(line=causes[0].line))
        elif homes == {None} and stage.outcome is WRONG:
            text = message("It can be tried once line {line} is mended.", line=causes[0].line)
            yield Stage(stage.name, UNKNOWN, text, stage.lines)
        else:
            yield stage


def _unfinished(stages: Sequence[Stage]) -> Message:
    """The verdict on a program that has no result yet."""
    names = {each.outcome: each.name for each in reversed(stages)}
    if WRONG in names:
        return message("The function {name} does not work as it should yet.", name=names[WRONG])
    if MISSING in names:
        return message("The program is not finished. Next comes {name}.", name=names[MISSING])
    return message("The program is not finished: it must call probuj, and print the result.")
