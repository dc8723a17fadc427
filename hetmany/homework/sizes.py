"""Run a program at other sizes: its N is set by its input, its argument, or a number in it."""

import ast
from collections.abc import Callable
from dataclasses import replace

from hetmany.homework.replay import Options, Outcome, Replay, SizeResult
from hetmany.homework.replaying import Run, replay_of
from hetmany.homework.source import Source
from hetmany.homework.traits import settings_in
from hetmany.text.language import joined, message

FIXED = message(
    "Its size can't be set: it comes neither from input(), nor from an argument, "
    "nor from one number in its text."
)


def with_other_sizes(own: Run, replay: Replay, examined: Callable[..., Replay]) -> Replay:
    """The replay with its result at each size. The first that is wrong gives it its fault."""
    size = replay.n or own.judged.case.traits.size
    has_asked, results = "asked" in own.recording.events, []
    for n in own.options.sizes:
        options = replace(own.options, sizes=(), seeks_causes=not replay.fault)
        is_free = size and n != size and own.judged.case.is_alone
        changed = resized(own.source, options, has_asked, size, n) if size and is_free else None
        other = examined(*changed, n) if changed else replay_of(own) if n == size else None
        if other is None or (changed and other.n not in (None, n)):
            results.append(SizeResult(n, Outcome.UNKNOWN, FIXED))
            continue
        results.append(SizeResult(n, other.outcome, other.verdict))
        if other.outcome is Outcome.WRONG and not replay.fault:
            replay = _with_fault_of(other, n, replay)
    if unknown := [each for each in results if each.outcome is Outcome.UNKNOWN]:
        note = message("Not checked for N = {sizes}.", sizes=", ".join(str(e.n) for e in unknown))
        replay = replace(replay, notes=(*replay.notes, joined(note, unknown[0].message)))
    return replace(replay, sizes=tuple(results))


def _with_fault_of(other: Replay, n: int, own: Replay) -> Replay:
    assert other.fault
    text = joined(message("It goes wrong for N = {n}.", n=n), other.fault.message)
    fault = other.fault._replace(message=text)
    shown = replace(other, fault=fault, verdict=text, options=own.options)
    return replace(own, fault=fault, verdict=text, certain=True, faulty_size=shown)


def resized(
    source: Source, options: Options, has_asked: bool, old: int, new: int
) -> tuple[Source, Options] | None:
    """None where it can't be done with confidence."""

    def swapped(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(str(new) if word.strip() == str(old) else word for word in words)

    nodes = list(ast.walk(source.tree()))
    numbers = [n for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int]
    settings = [node for node in settings_in(nodes) if node in numbers and node.value == old]
    if str(old) in map(str.strip, options.arguments):
        return source, replace(options, arguments=swapped(options.arguments))
    if has_asked and str(old) in map(str.strip, options.answers) and not settings:
        return source, replace(options, answers=swapped(options.answers))
    # range(8) or [0] * 9 elsewhere would stay as it is, and the program would be blamed for it.
    tied = {old - 1, old + 1, 2 * old - 1, 2 * old, 2 * old + 1, old * old} - {0, 1, 2, 3, 4}
    others = {node.value for node in numbers if node not in settings}
    if not settings or others & (tied | {old} - {1, 2}):
        return None
    lines = [line.encode() for line in source.text.split("\n")]
    for node in sorted(settings, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = b"%b%d%b" % (
            line[: node.col_offset],
            new,
            line[node.end_col_offset :],
        )
    answers = swapped(options.answers)
    return source._replace(text=b"\n".join(lines).decode()), replace(options, answers=answers)
