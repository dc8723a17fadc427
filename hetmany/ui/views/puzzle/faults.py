"""The first thing that goes wrong in the run of an arrangement which the judge has refused.

Each function has a promise to keep, and this names the first that is broken. It changes no verdict.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hetmany.common.moment import Call, Happening
from hetmany.homework.assignment import Task
from hetmany.text.language import Message, counted, message, named
from hetmany.ui.panels.code import call_name
from hetmany.ui.views.puzzle.states import State, cells_of, square_of
from solver import Attack, Direction, Square
from solver.board import attacks_on, held_lines

NOTHING = ("None", "False")  # as a condition, the two are the same


class Slip(NamedTuple):
    """A broken promise, and what to look at on the board."""

    sentence: Message
    square: Square | None = None
    attack: Attack | None = None


def first_slip(states: Sequence[State], task: Task) -> tuple[int, Slip] | None:
    """The slip, after the place of the state in which it shows."""
    entered: list[int] = []  # the places at which the calls on the stack began
    for place, state in enumerate(states):
        if not state.call.function:
            continue
        if state.moment.happening is Happening.EXCEPTION:
            return None
        if state.moment.happening is Happening.CALL:
            entered.append(place)
        for slip in _slips(states[entered[-1] : place + 1], task):
            return place, slip._replace(sentence=slip.sentence.about(call=call_name(state.call)))
        if state.moment.happening is Happening.RETURN:
            entered.pop()
    return None


def _slips(during: Sequence[State], task: Task) -> Iterator[Slip]:
    """What is wrong with a call now. `during` has its states so far, with those of deeper calls."""
    now = during[-1]
    square = square_of(now.call)
    match now.moment.happening, now.call.function:
        case Happening.CALL, "probuj":
            yield from _of_going_on(now)
        case Happening.LINE, "probuj":
            yield from _of_next_row(during)
        case Happening.RETURN, "probuj":
            yield from _of_count(during) if task is Task.COUNT else _of_answer(during)
            yield from _of_giving_up(during, task)
        case Happening.RETURN, "dopuszczalny" if square:
            yield from _of_test(during[0], now.moment.returned, square)
        case Happening.RETURN, "zapisz" if square:
            yield from _of_placing(during[0], now, square)
        case Happening.RETURN, "wymaz" if square:
            yield from _of_lifting(during[0], now, square)


def attack_on(square: Square, state: State) -> Attack | None:
    return next(iter(attacks_on(square, held_lines(sorted(state.queens - {square})))), None)


def _of_test(before: State, value: str | None, square: Square) -> Iterator[Slip]:
    attack = attack_on(square, before)
    if square.column > len(before.x) or before.queens_in(square.column) not in ([], [square]):
        return  # the lists know nothing of columns, so that is for probuj to see to
    if square in before.queens:
        yield Slip(message("{call} asks about a square that already has a queen."), square)
    elif attack and value not in NOTHING:
        text = message("{call} returns {value}, though the queen on {queen} attacks that square.")
        yield Slip(text.about(value=value, queen=named(attack.queen)), square, attack)
    elif not attack and value in NOTHING:
        text = message("{call} returns {value}, though that square is safe.")
        yield Slip(text.about(value=value), square)


def _of_placing(before: State, after: State, square: Square) -> Iterator[Slip]:
    if attack := attack_on(square, before):
        text = message("{call} places a queen on a square that the queen on {queen} attacks.")
        if attack.line.direction is Direction.COLUMN:
            text = message("{call} places a second queen in the column: {queen} still has one.")
        yield Slip(text.about(queen=named(attack.queen)), square, attack)
    if not after.has_in_x(square):
        text = message("After {call}, the list x does not show where this queen stands.")
        yield Slip(text, square)
    for cell in cells_of(square):
        if cell not in after.taken:
            text = message("After {call}, {cell} is True, as if no queen stood there.")
            yield Slip(text.about(cell=cell), square)
    yield from _of_other_cells(before, after, square)


def _of_lifting(before: State, after: State, square: Square) -> Iterator[Slip]:
    if square not in before.queens:
        text = message("{call} is called, but no queen stands on {square}.")
        yield Slip(text.about(square=named(square)), square)
    for cell in cells_of(square):
        if cell in after.taken:
            text = message("After {call}, {cell} is False, as if a queen still stood there.")
            yield Slip(text.about(cell=cell), square)
    yield from _of_other_cells(before, after, square)


def _of_other_cells(before: State, after: State, square: Square) -> Iterator[Slip]:
    for cell in sorted((before.taken ^ after.taken).difference(cells_of(square))):
        text = message("{call} changes {cell}, which is not this square's row or diagonal.")
        yield Slip(text.about(cell=cell), square)


def _of_going_on(now: State) -> Iterator[Slip]:
    column = int(now.call.arguments)
    if now.moment.stack[-2].arguments == now.call.arguments:
        yield Slip(message("{call} calls {call}: the search stays in the same column."))
    elif column > 1 and not now.queens_in(column - 1):
        text = message("{call} is called, though column {column} has no queen.")
        yield Slip(text.about(column=column - 1))


def _of_next_row(during: Sequence[State]) -> Iterator[Slip]:
    """When the loop takes another row, all must have been done about the one before."""
    now = during[-1]
    *_earlier, before, _now = _own(during)
    row = row_of(before.call)
    if row and row != row_of(now.call):
        square = Square(row, int(now.call.arguments))
        yield from _of_skipping(during, square)
        if square in now.queens:
            text = message("The loop goes on to row {row}, but the queen on {square} stays.")
            yield Slip(text.about(row=row + 1, square=named(square)), square)


def _of_skipping(during: Sequence[State], square: Square) -> Iterator[Slip]:
    """A safe square must get its queen, and she must stand while the next column is tried."""
    if attack_on(square, during[0]) or square.column > len(during[0].x):
        return
    with_her = [state for state in during if square in state.queens]
    if not with_her:
        text = message("Square {square} is safe, but the loop goes on and places no queen there.")
        yield Slip(text.about(square=named(square)), square)
    elif square.column < len(during[0].x) and not any(map(_is_entering, with_her)):
        text = message("The loop leaves {square} before the next column has been tried.")
        yield Slip(text.about(square=named(square)), square)


def _of_answer(during: Sequence[State]) -> Iterator[Slip]:
    """Where one solution is sought, a call returns True exactly if the board holds it."""
    value = during[-1].moment.returned
    if value in NOTHING and any(state.is_solved for state in during):
        yield Slip(message("{call} has reached a solution, but it returns {value}.", value=value))
    elif value not in NOTHING and not during[-1].is_solved:
        text = message("{call} returns {value}, though not every column has a queen.")
        yield Slip(text.about(value=value))


def _of_count(during: Sequence[State]) -> Iterator[Slip]:
    """Where they are counted, it returns how many have stood on the board meanwhile."""
    value = during[-1].moment.returned
    reached = len({state.queens for state in during if state.is_solved})
    if value == "None":
        yield Slip(message("{call} ends without returning a number."))
    elif value != str(reached):
        text = counted(
            "{call} returns {value}, though it has reached {count} solution.",
            "{call} returns {value}, though it has reached {count} solutions.",
            reached,
        )
        if not reached:
            text = message("{call} returns {value}, though it has reached no solution.")
        yield Slip(text.about(value=value))


def _of_giving_up(during: Sequence[State], task: Task) -> Iterator[Slip]:
    """A call that doesn't end the whole search must try every row, and leave its column empty."""
    now = during[-1]
    if during[0].is_solved or (task is Task.ONE and now.is_solved):
        return
    column = int(now.call.arguments)
    row = (row_of(now.call) or 0) + 1
    if row <= len(now.x):
        text = message("{call} returns {value} without having tried row {row}.")
        yield Slip(text.about(value=now.moment.returned, row=row), Square(row, column))
    for queen in now.queens_in(column):
        text = message("{call} returns {value}, but its queen on {square} stays.")
        yield Slip(text.about(value=now.moment.returned, square=named(queen)), queen)


def row_of(call: Call) -> int | None:
    """The w of a call; None before its loop has begun."""
    return next((int(each.value) for each in call.variables if each.name == "w"), None)


def _own(during: Sequence[State]) -> list[State]:
    """Without the states of deeper calls."""
    depth = len(during[0].moment.stack)
    return [state for state in during if len(state.moment.stack) == depth]


def _is_entering(state: State) -> bool:
    return state.moment.happening is Happening.CALL and state.call.function == "probuj"
