"""The textbook program a line at a time, worked out from a step alone.

A step owns the lines from its own event up to the next step's. So there is no history to keep:
the line before a step's first is the last line of the step before.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hetmany.common.moment import Call, Happening, Moment, Variable
from hetmany.textbook import ALL_SOLUTIONS, FIRST_SOLUTION
from hetmany.textbook.listing import line_number
from hetmany.textbook.way import Way
from solver import Event, Line, Square, Step
from solver.board import lines_through, squares_of
from solver.stepper import Columns, attacks_at

CALL = Happening.CALL
LINE = Happening.LINE
RETURN = Happening.RETURN
NO_SOLUTION = "Nie istnieje rozwiązanie"  # the program's own words
TEST_TERMS = ("a[k]", "b[w + k]", "c[w - k]")


class Statement(Enum):
    """What has just run: in which function, the code that marks its line, and how."""

    START = "", "", CALL
    FINISH = "", "", LINE
    ENTER = "probuj", "def", CALL
    NEXT_COLUMN = "probuj", "for", LINE
    NO_MORE_COLUMNS = "probuj", "range", LINE
    IF_SAFE = "probuj", "dopuszczalny", LINE
    PLACED = "probuj", "zapisz", LINE
    REMOVED = "probuj", "wymaz", LINE
    CALL_TEST = "dopuszczalny", "def", CALL
    TEST = "dopuszczalny", "return", RETURN
    CALL_PLACE = "zapisz", "def", CALL
    WRITE_X = "zapisz", "x[w]", LINE
    TAKE_LINES = "zapisz", "False", RETURN
    CALL_REMOVE = "wymaz", "def", CALL
    CLEAR_X = "wymaz", "x[w]", LINE
    FREE_LINES = "wymaz", "True", RETURN
    # Only in the program that stops at the first solution.
    IF_SOLVED = "probuj", "or probuj", LINE
    RETURN_TRUE = "probuj", "return True", RETURN
    RETURN_FALSE = "probuj", "return False", RETURN
    # Only in the program that finds them all.
    IF_LAST_ROW = "probuj", "w == N", LINE
    PRINT = "probuj", "print", LINE
    COME_BACK = "probuj", "probuj(w + 1)", LINE
    RUN_OUT = "probuj", "for", RETURN

    def __init__(self, function: str, code: str, happening: Happening) -> None:
        self.function = function
        self.code = code
        self.happening = happening
        self.is_in_helper = function not in ("probuj", "")


class ProgramLine(NamedTuple):
    """The program just after one line."""

    program: Path
    statement: Statement
    calls: Columns  # the k of probuj(1), probuj(2) and so on; 0 before its loop has begun
    x: Columns  # the queens that the list x holds
    recorded: Columns  # the queens that a, b and c hold: for one line, these lag behind x
    value: bool | None = None  # of the condition or the return

    @property
    def square(self) -> Square:
        """The (w, k) of the deepest call."""
        return Square(len(self.calls), self.calls[-1] if self.calls else 0)

    @property
    def nearest_square(self) -> Square:
        """That square or, before its loop has begun, the first that the loop will try."""
        return Square(max(1, self.square.row), max(1, self.square.column))

    @property
    def square_at_hand(self) -> Square | None:
        """The square whose cells this line is about to use, or has used."""
        uses = (Statement.NEXT_COLUMN, Statement.IF_SAFE, Statement.PLACED, Statement.REMOVED)
        return self.square if self.statement.is_in_helper or self.statement in uses else None

    @property
    def refusing(self) -> Line | None:
        """The column or diagonal whose cell has just failed the test."""
        has_failed = self.square_at_hand and self.value is False
        return attacks_at(self.calls)[0].line if has_failed else None

    @property
    def x_written(self) -> int | None:
        """The index in x that this line has assigned to, if any."""
        is_assignment = self.statement in (Statement.WRITE_X, Statement.CLEAR_X)
        return self.square.row if is_assignment else None

    def x_at(self, index: int) -> int:
        """The value of x[index], which is 0 where there is no queen."""
        return self.x[index - 1] if 1 <= index <= len(self.x) else 0

    @property
    def is_found_safe(self) -> bool:
        """Whether the square has passed its test, and is yet to get its queen."""
        after_the_test = (Statement.TEST, Statement.IF_SAFE, Statement.CALL_PLACE)
        return self.statement in after_the_test and self.value is not False


class StepLines(NamedTuple):
    """The lines that one step owns."""

    lines: tuple[ProgramLine, ...]
    settled: int  # the place of the line at which the step's event is complete


@lru_cache(maxsize=16)
def lines_of(step: Step) -> StepLines:
    """The lines of a step's event, and those that lead from it to the next event."""
    # The program that stops at a solution would not go on, so past one the other takes over.
    earlier_solutions = step.solutions - 1 if step.is_solution else step.solutions
    program = ALL_SOLUTIONS if earlier_solutions else FIRST_SOLUTION
    event = tuple(_event(program, step))
    return StepLines((*event, *_after_event(program, step)), len(event) - 1)


def _event(program: Path, step: Step) -> Iterator[ProgramLine]:
    """The lines that refuse the square, place its queen or take her off."""
    path = step.path
    above = path[:-1]
    match step.event:
        case Event.START:
            yield ProgramLine(program, Statement.START, (), (), ())
        case Event.REJECT:
            yield ProgramLine(program, Statement.TEST, path, above, above, False)
            yield ProgramLine(program, Statement.IF_SAFE, path, above, above, False)
        case Event.PLACE:
            yield ProgramLine(program, Statement.WRITE_X, path, path, above)
            yield ProgramLine(program, Statement.TAKE_LINES, path, path, path)
            yield ProgramLine(program, Statement.PLACED, path, path, path)
        case Event.REMOVE:
            yield ProgramLine(program, Statement.CLEAR_X, path, above, path)
            yield ProgramLine(program, Statement.FREE_LINES, path, above, above)
            yield ProgramLine(program, Statement.REMOVED, path, above, above)


def _after_event(program: Path, step: Step) -> Iterator[ProgramLine]:
    """The lines up to the next step's event."""
    path = step.path
    if step.is_solution:
        yield from _past_solution(program, path)
    elif step.event in (Event.START, Event.PLACE):
        if program == ALL_SOLUTIONS:
            yield ProgramLine(program, Statement.IF_LAST_ROW, path, path, path, False)
        yield ProgramLine(program, Statement.ENTER, (*path, 0), path, path)
        yield from _trying(program, (*path, 1))
    elif path[-1] < step.n:
        yield from _trying(program, (*path[:-1], path[-1] + 1))
    else:
        yield from _leaving_row(program, path)


def _trying(program: Path, path: Columns) -> Iterator[ProgramLine]:
    """The lines that try a square, until its test says no or zapisz is called."""
    line = ProgramLine(program, Statement.NEXT_COLUMN, path, path[:-1], path[:-1])
    yield line
    yield line._replace(statement=Statement.CALL_TEST)
    if not attacks_at(path):
        yield line._replace(statement=Statement.TEST, value=True)
        yield line._replace(statement=Statement.IF_SAFE, value=True)
        yield line._replace(statement=Statement.CALL_PLACE)


def _leaving_row(program: Path, path: Columns) -> Iterator[ProgramLine]:
    """The lines from the end of a row's loop to the backtrack, or to the program's end."""
    above = path[:-1]
    if program == FIRST_SOLUTION:
        yield ProgramLine(program, Statement.NO_MORE_COLUMNS, path, above, above)
        yield ProgramLine(program, Statement.RETURN_FALSE, path, above, above, False)
        waiting = Statement.IF_SOLVED
        value = False
    else:
        yield ProgramLine(program, Statement.RUN_OUT, path, above, above)
        waiting = Statement.COME_BACK
        value = None
    if above:
        yield ProgramLine(program, waiting, above, above, above, value)
        yield ProgramLine(program, Statement.CALL_REMOVE, above, above, above)
    else:
        yield ProgramLine(program, Statement.FINISH, (), (), (), value)


def _past_solution(program: Path, path: Columns) -> Iterator[ProgramLine]:
    """The first program's returns and its print, and then the other's way on from a solution."""
    if program == FIRST_SOLUTION:
        for row in range(len(path), 0, -1):
            yield ProgramLine(program, Statement.IF_SOLVED, path[:row], path, path, True)
            yield ProgramLine(program, Statement.RETURN_TRUE, path[:row], path, path, True)
        yield ProgramLine(program, Statement.FINISH, (), path, path, True)
    yield ProgramLine(ALL_SOLUTIONS, Statement.IF_LAST_ROW, path, path, path, True)
    yield ProgramLine(ALL_SOLUTIONS, Statement.PRINT, path, path, path)
    yield ProgramLine(ALL_SOLUTIONS, Statement.CALL_REMOVE, path, path, path)


def moment_of(line: ProgramLine, way: Way) -> Moment:
    """The stack after a line. Its output is only what that line prints: more needs a history."""
    statement = line.statement
    program = line.program
    stack = [Call("", "", line_number(program, "", ""), ())]
    for square in squares_of(line.calls[:-1]):
        stack.append(_call(program, "probuj", "probuj(w + 1)", square, way))
    if statement.is_in_helper:
        stack.append(_call(program, "probuj", statement.function, line.square, way))
    if statement.function:
        stack.append(_call(program, statement.function, statement.code, line.square, way))
    returned = str(line.value) if statement.happening is RETURN else None
    return Moment(statement.happening, tuple(stack), returned, printed_by(line))


@lru_cache(maxsize=256)  # from one line to the next, only the deepest calls change
def _call(program: Path, function: str, code: str, square: Square, way: Way) -> Call:
    """A call that works on a square, at the function's first line with this code in it."""
    w, k = way.square(square)
    values = {"w": w, "k": k}
    if function == "probuj":
        arguments = str(square.row)
        names = way.pair("w", "k")  # its argument, and then its loop's variable
    else:
        arguments = f"{w}, {k}"
        names = ("w", "k")
    variables = tuple(Variable(name, str(values[name])) for name in names if values[name])
    return Call(function, arguments, line_number(program, function, code), variables)


def printed_by(line: ProgramLine) -> tuple[str, ...]:
    """What a line prints: one line of text, or none."""
    if line.statement is Statement.FINISH and line.value is False:
        return (NO_SOLUTION,)
    if line.statement in (Statement.FINISH, Statement.PRINT) and line.x:
        return (str(list(line.x)),)
    return ()


def terms_of(line: ProgramLine) -> dict[str, bool | None]:
    """The terms of the line's `and` or `or`, with None for those that Python never evaluated."""
    if line.statement is Statement.IF_SOLVED:
        is_last_row = bool(line.value) and line.calls == line.x
        return {"w == N": is_last_row, "probuj(w + 1)": None if is_last_row else line.value}
    if line.statement is not Statement.TEST:
        return {}
    taken = {attack.line for attack in attacks_at(line.calls)}
    terms: dict[str, bool | None] = {}
    for term, tested in zip(TEST_TERMS, lines_through(line.square), strict=False):
        terms[term] = tested not in taken if all(terms.values()) else None
    return terms
