"""A run as the pupil steps through it: the lines of the puzzle alone, each with its caption."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.common.moment import Happening
from hetmany.drawing import theme
from hetmany.drawing.theme import Colour
from hetmany.text.language import Message, joined, message, named
from hetmany.ui.panels.code import call_name
from hetmany.ui.views.puzzle.faults import NOTHING, attack_on, row_of
from hetmany.ui.views.puzzle.states import State, square_of
from solver import Attack, Square

MOST_CALLS_NAMED = 4  # that fit on a line


class Said(NamedTuple):
    """A caption that follows a change of language."""

    headline: Message
    detail: Message
    colour: Colour = theme.BLUE


class Step(NamedTuple):
    state: State
    said: Said
    line: int | None = None  # that has just run, in the puzzle's own numbering
    waiting: int | None = None  # the line that has made this call
    square: Square | None = None  # that it is about
    attack: Attack | None = None


def steps_of(states: Sequence[State], lines: range) -> Iterator[tuple[int, Step]]:
    """A step for each state in which one of these lines of the program has run, after its place."""
    for place, state in enumerate(states):
        line = own_number(state.call.line, lines)
        if line and state.call.function:
            step = _described(states[place - 1], state, line)
            if state.moment.happening is Happening.CALL:
                step = step._replace(waiting=own_number(state.moment.stack[-2].line, lines))
            yield place, step


def own_number(line: int, lines: range) -> int | None:
    """The puzzle's number for a line of the whole program; None if it is not among these."""
    return lines.index(line) + 1 if line in lines else None


def _described(before: State, now: State, line: int) -> Step:
    """A line that has called a function is described by that call, which has just returned."""
    has_called = before.moment.happening is Happening.RETURN
    is_plain = now.moment.happening is Happening.LINE
    subject = before if has_called and is_plain else now
    headline, colour = _headline(before, subject, line)
    square = square_of(subject.call)
    is_test = subject.call.function == "dopuszczalny"
    attack = attack_on(square, now) if square and is_test and subject.moment.returned else None
    if not square and (row := row_of(now.call)):
        square = Square(row, int(now.call.arguments))
    return Step(now, Said(headline, _whereabouts(now), colour), line, None, square, attack)


def _headline(before: State, now: State, line: int) -> tuple[Message, Colour]:
    call = call_name(now.call)
    value = now.moment.returned
    match now.moment.happening:
        case Happening.CALL:
            return message("{call} is called.", call=call), theme.BLUE
        case Happening.EXCEPTION:
            return message("Line {line} raises an exception.", line=line), theme.RED
        case Happening.RETURN if now.call.function in ("zapisz", "wymaz"):
            return _of_move(now)
        case Happening.RETURN:
            colour = theme.AMBER if value in (*NOTHING, "0") else theme.GREEN
            return message("{call} returns {value}.", call=call, value=value), colour
    if changes := ", ".join(_changes(before, now)):
        return message("Line {line}: now {changes}.", line=line, changes=changes), theme.BLUE
    return message("Line {line} has run.", line=line), theme.BLUE


def _of_move(now: State) -> tuple[Message, Colour]:
    """What is on its square once zapisz or wymaz has ended, whatever should be there."""
    square = square_of(now.call)
    assert square
    text = message("After {call}, square {square} is empty.")
    colour = theme.AMBER
    if square in now.queens:
        text = message("After {call}, a queen stands on {square}.")
        colour = theme.BLUE
    return text.about(call=call_name(now.call), square=named(square)), colour


def _changes(before: State, now: State) -> Iterator[str]:
    yield from (f"{each.name} = {each.value}" for each in now.call.variables if each.changed)
    for k, (old, new) in enumerate(zip(before.x, now.x, strict=True), start=1):
        if old != new:
            yield f"x[{k}] = {new}"
    yield from (f"{cell} = {cell not in now.taken}" for cell in sorted(before.taken ^ now.taken))


def _whereabouts(now: State) -> Message:
    """The calls on the stack, and under them the variables of the deepest."""
    calls = [call_name(call) for call in now.moment.stack[1:]]
    if len(calls) > MOST_CALLS_NAMED:
        calls = ["⋯", *calls[-MOST_CALLS_NAMED:]]
    values = ", ".join(f"{each.name} = {each.value}" for each in now.call.variables)
    return joined(" → ".join(calls), values, by="\n")
