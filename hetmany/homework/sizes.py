"""Run a program at other sizes: its N is set by its input, its argument, or a number in it."""

import ast
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hetmany.homework.judging.case import Case
from hetmany.homework.judging.task import held_to_task
from hetmany.homework.judging.verdict import judge
from hetmany.homework.questions import Role
from hetmany.homework.replay import Fault, FaultKind, Options, Outcome, Replay, SizeResult
from hetmany.homework.replaying import Run
from hetmany.homework.running.record import NESTED_LOOPS, Ending, PrintedLine
from hetmany.homework.running.terminal import as_shown
from hetmany.homework.source import Source
from hetmany.homework.traits import settings_in
from hetmany.text.language import Message, joined, message
from solver import attacks

SMALL_SIZES = (4, 5, 6)  # tried unasked
SMALL_SECONDS = 3
FIXED = message(
    "Its size can't be set: it comes neither from input(), nor from an argument, "
    "nor from one number in its text."
)
Resized = tuple[Source, Options]


def size_of(run: Run) -> int | None:
    case = run.judged.case
    return case.n if case.board else run.judged.result.n or case.traits.size


def resized(run: Run, new: int) -> Resized | None:
    """The program set to another N; None where that can't be done with confidence."""
    source, options, case, old = run.source, run.options, run.judged.case, size_of(run)

    def swapped(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(str(new) if word.strip() == str(old) else word for word in words)

    if not old or not (case.is_alone or run.judged.fault):
        return None
    given = replace(options, arguments=swapped(options.arguments), answers=swapped(options.answers))
    if new == old or (case.traits.reads_arguments and given.arguments != options.arguments):
        return source, given
    nodes = list(ast.walk(source.tree()))
    numbers = [n for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int]
    settings = [node for node in settings_in(nodes) if node in numbers and node.value == old]
    is_asked = "asked" in run.recording.events and given.answers != options.answers
    if is_asked and (_asks_for_n(run) or not settings):
        return source, given
    # range(8) or [0] * 9 elsewhere would stay as it is, and the program would be blamed for it.
    tied = {old - 1, old + 1, 2 * old - 1, 2 * old, 2 * old + 1, old * old, 2**old - 1}
    if not options.sizes:  # nobody asked, so there is more reason for care
        tied |= {old - 2, old + 2, 2 * old - 2, 2 * old + 2, old * old - 1, old * (old - 1) // 2}
    others = {node.value for node in numbers if node not in settings}
    others |= {len(n.elts) for n in nodes if isinstance(n, ast.List | ast.Tuple) and n.elts[3:]}
    has_loop_for_each = any(track.name == NESTED_LOOPS for track in run.recording.tracks)
    is_ambiguous = len(settings) > 1 and old < 4  # N = 1, and probuj(1)
    if (
        not settings
        or is_ambiguous
        or has_loop_for_each
        or others & (tied - {0, 1, 2, 3, 4} | {old} - {1, 2})
    ):
        return None
    lines = [line.encode() for line in source.text.split("\n")]
    for node in sorted(settings, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + b"%d" % new + line[node.end_col_offset :]
    return source._replace(text=b"\n".join(lines).decode()), options


def _asks_for_n(run: Run) -> bool:
    lines = run.judged.case.traits.lines_asking(Role.SIZE)
    return any(line in lines for line, _clock in run.recording.questions)


def as_version(n: int, source: Source, options: Options) -> tuple[object, ...]:
    """The fields of a `trials.Version`."""
    return n, source.text, options.answers, options.arguments


def other_sizes(own: Run, replay: Replay) -> dict[int, Resized]:
    """The program at each further N that it is to be tried at."""
    asked, size = own.options.sizes, size_of(own)
    is_wanted = replay.is_checked and (asked or replay.outcome is Outcome.RIGHT)
    sizes = (asked or SMALL_SIZES) if is_wanted and not own.options.size else ()
    return {n: each for n in sizes if n != size and (each := resized(own, n))}


def with_other_sizes(
    own: Run,
    replay: Replay,
    changed: dict[int, Resized],
    outputs: dict[int, Any],
    examined: Callable[..., Replay],
) -> Replay:
    """The replay with its result at other sizes. The first that is wrong gives it its fault.

    `outputs` are those of unrecorded runs. Only what isn't plainly right needs a closer look.
    """
    asked, size = own.options.sizes, size_of(own)
    results = {size: (replay.outcome, replay.verdict)}
    for n, (source, options) in changed.items():
        if n in outputs and (text := _why_plainly_right(own.judged.case, n, outputs[n])):
            results[n] = Outcome.RIGHT, text
        elif asked or not replay.fault:
            seconds = options.max_seconds if asked else min(options.max_seconds, SMALL_SECONDS)
            causes = options.seeks_causes and not replay.fault
            run = examined(source, replace(options, max_seconds=seconds, seeks_causes=causes), n)
            is_set = run.n in (None, n, size)
            if is_set and (other := _telling(own, run, is_edited=source != own.source)):
                results[n] = other.outcome, other.verdict
                if other.outcome is Outcome.WRONG and not replay.fault:
                    replay = _with_fault_of(other, n, replay)
    return _with_results(replay, {n: results.get(n) for n in asked or changed})


def _why_plainly_right(case: Case, n: int, lines: list[Any]) -> Message | None:
    printed, traits = as_shown(map(PrintedLine._make, lines)), case.traits.at(n)
    judged = held_to_task(judge(Case(n, printed, Ending("finished"), traits, task=case.task)))
    return judged.text if judged.is_certain and not judged.fault and judged.result.n == n else None


def _telling(own: Run, other: Replay, is_edited: bool) -> Replay | None:
    """The run at another size, unless it only shows that we failed to set that size."""
    size, is_meant = size_of(own), _asks_for_n(own) and not is_edited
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


def _with_results(replay: Replay, found: dict[int, tuple[Outcome, Message] | None]) -> Replay:
    """Only sizes that were asked for are listed. The others are at most a note."""
    results = [SizeResult(n, *(each or (Outcome.UNKNOWN, FIXED))) for n, each in found.items()]
    right, unknown = (
        [e for e in results if e.outcome is o] for o in (Outcome.RIGHT, Outcome.UNKNOWN)
    )
    note = None
    if replay.options.sizes:
        replay = replace(replay, sizes=tuple(results))
        if unknown:
            note = message("Not checked for N = {sizes}.", sizes=_listed(unknown))
            note = joined(note, unknown[0].message)
    elif right and not replay.fault:
        note = message("It is right for N = {sizes} too.", sizes=_listed(right))
    return replace(replay, notes=(*replay.notes, note)) if note else replay


def _listed(results: list[SizeResult]) -> str:
    return ", ".join(str(each.n) for each in results)
