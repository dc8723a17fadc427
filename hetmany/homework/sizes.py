"""Run a program at other sizes: its N is set by its input, its argument, or a number in it."""

import ast
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hetmany.homework.judging.case import Case
from hetmany.homework.judging.verdict import held_to_task, judge
from hetmany.homework.replay import Fault, FaultKind, Outcome, Replay, SizeResult
from hetmany.homework.replaying import Run, controlled, replay_of
from hetmany.homework.running.record import NESTED_LOOPS, Ending, PrintedLine
from hetmany.homework.running.terminal import as_shown
from hetmany.homework.running.trials import Version
from hetmany.homework.traits import Role, settings_in
from hetmany.text.language import Message, joined, message
from solver import attacks

SMALL_SIZES = (4, 5, 6)  # tried unasked
SMALL_SECONDS = 3
FIXED = message(
    "Its size can't be set: it comes neither from input(), nor from an argument, "
    "nor from one number in its text."
)


def resized(run: Run, new: int) -> Version | None:
    """The program set to another N; None where that can't be done with confidence."""
    own, case, old = run.version(new), run.judged.case, run.size

    def swapped(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(str(new) if word.strip() == str(old) else word for word in words)

    if not old or not (case.is_alone or run.judged.fault):
        return None
    given = own._replace(arguments=swapped(own.arguments), answers=swapped(own.answers))
    if new == old or (case.traits.reads_arguments and given.arguments != own.arguments):
        return given
    nodes = list(ast.walk(run.source.tree()))
    numbers = [n for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int]
    settings = [node for node in settings_in(nodes) if node in numbers and node.value == old]
    is_asked = "asked" in run.recording.events and given.answers != own.answers
    if is_asked and (_asks_for_n(run) or not settings):
        return given
    # range(8) or [0] * 9 elsewhere would stay as it is, and the program would be blamed for it.
    tied = {old - 1, old + 1, 2 * old - 1, 2 * old, 2 * old + 1, old * old, 2**old - 1}
    if not run.options.sizes:  # nobody asked, so there is more reason for care
        tied |= {old - 2, old + 2, 2 * old - 2, 2 * old + 2, old * old - 1, old * (old - 1) // 2}
    others = {node.value for node in numbers if node not in settings}
    others |= {len(n.elts) for n in nodes if isinstance(n, ast.List | ast.Tuple) and n.elts[3:]}
    has_loop_for_each = any(track.name == NESTED_LOOPS for track in run.recording.tracks)
    is_ambiguous = len(settings) > 1 and old < 4  # N = 1, and probuj(1)
    is_tied = others & (tied - {0, 1, 2, 3, 4} | {old} - {1, 2})
    if not settings or is_ambiguous or has_loop_for_each or is_tied:
        return None
    lines = [line.encode() for line in own.text.split("\n")]
    for node in sorted(settings, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + b"%d" % new + line[node.end_col_offset :]
    return own._replace(text=b"\n".join(lines).decode())


def _asks_for_n(run: Run) -> bool:
    lines = run.judged.case.traits.lines_asking(Role.SIZE)
    return any(line in lines for line, _clock in run.recording.questions)


def other_sizes(own: Run, replay: Replay) -> list[Version]:
    """The program at each further N that it is to be tried at."""
    asked = own.options.sizes
    is_wanted = replay.is_checked and (asked or replay.outcome is Outcome.RIGHT)
    sizes = (asked or SMALL_SIZES) if is_wanted and not own.options.size else ()
    return [version for n in sizes if n != own.size and (version := resized(own, n))]


def with_other_sizes(
    own: Run,
    replay: Replay,
    versions: list[Version],
    outputs: dict[int, Any],
    with_causes: Callable[[Run, Replay], Replay],
) -> Replay:
    """The replay with its result at other sizes. The first that is wrong gives it its fault.

    `outputs` are those of unrecorded runs. Only what isn't plainly right needs a closer look.
    """
    asked, limit = own.options.sizes, own.options.max_seconds
    found = {own.size: (replay.outcome, replay.verdict)}
    for version in versions:
        n = version.n
        if n in outputs and (text := _why_plainly_right(own.judged.case, n, outputs[n])):
            found[n] = Outcome.RIGHT, text
        elif asked or not replay.fault:
            seconds = limit if asked else min(limit, SMALL_SECONDS)
            run = controlled(own.again(version, max_seconds=seconds))
            other = replay_of(run) if replay.fault else with_causes(run, replay_of(run))
            if telling := _telling(own, version, other):
                found[n] = telling.outcome, telling.verdict
                if telling.outcome is Outcome.WRONG and not replay.fault:
                    replay = _with_fault_of(telling, n, replay)
    sizes = asked or [version.n for version in versions]
    results = [SizeResult(n, *found.get(n, (Outcome.UNKNOWN, FIXED))) for n in sizes]
    return _with_results(replay, results)


def _why_plainly_right(case: Case, n: int, lines: list[Any]) -> Message | None:
    printed, traits = as_shown(map(PrintedLine._make, lines)), case.traits.at(n)
    judged = held_to_task(judge(Case(n, printed, Ending("finished"), traits, task=case.task)))
    return judged.text if judged.is_certain and not judged.fault and judged.result.n == n else None


def _telling(own: Run, version: Version, other: Replay) -> Replay | None:
    """The run at another size, unless it only shows that we failed to set that size."""
    size, is_meant = own.size, _asks_for_n(own) and version.text == own.source.text
    if other.n not in (None, version.n, size):
        return None
    if other.n == size or (other.solutions and len(other.solutions[0]) == size):
        if not is_meant:
            return None
        line = min(own.judged.case.traits.lines_asking(Role.SIZE))
        text = message(
            "Line {line} asks for N, but the program still solves N = {n}.", line=line, n=size
        )
        fault = Fault(FaultKind.WRONG_SOLUTION, line, text, 0, moment=0)
        return replace(other, fault=fault, verdict=text, certain=True)
    is_excused = not (is_meant or own.options.sizes) and _may_be_our_doing(other)
    return other if other.is_checked and not is_excused else None


def _may_be_our_doing(other: Replay) -> bool:
    """It broke down, or it has a fixed first queen, for whom our N has no solution."""
    if (fault := other.fault) and fault.kind is FaultKind.GAVE_UP and fault.square:
        return any(attacks([other.moves[0].square, fault.square]))
    return bool(fault and fault.kind in (FaultKind.EXCEPTION, FaultKind.TIMEOUT))


def _with_fault_of(other: Replay, n: int, own: Replay) -> Replay:
    assert other.fault
    text = joined(message("It goes wrong for N = {n}.", n=n), other.fault.message)
    fault = other.fault._replace(message=text)
    shown = replace(other, fault=fault, verdict=text, options=own.options)
    return replace(own, fault=fault, verdict=text, certain=True, faulty_size=shown)


def _with_results(replay: Replay, results: list[SizeResult]) -> Replay:
    """Only sizes that were asked for are listed. The others are at most a note."""
    asked = replay.options.sizes
    noted = [e for e in results if e.outcome is (Outcome.UNKNOWN if asked else Outcome.RIGHT)]
    sizes, notes = ", ".join(str(each.n) for each in noted), replay.notes
    if noted and asked:
        notes += (joined(message("Not checked for N = {sizes}.", sizes=sizes), noted[0].message),)
    elif noted and not replay.fault:
        notes += (message("It is right for N = {sizes} too.", sizes=sizes),)
    return replace(replay, notes=notes, sizes=tuple(results) if asked else ())
