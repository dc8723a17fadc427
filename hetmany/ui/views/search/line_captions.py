"""A sentence for each line of the textbook program."""

from hetmany.drawing.theme import AMBER, BLUE, GREEN, RED
from hetmany.text.language import signed
from hetmany.textbook.lines import ProgramLine, Statement, printed_by
from hetmany.textbook.way import Way, either
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from solver import Direction, Step
from solver.stepper import safe_columns

# By the statement that has just run, and the value of its condition or return.
CAPTIONS: dict[tuple[Statement, bool | None], Caption] = {
    (Statement.START, None): Caption(
        either("The program is about to start."),
        either("x holds zeros, and a, b and c hold only True."),
        BLUE,
    ),
    (Statement.ENTER, None): Caption(
        either("A call: probuj({w})."), either("It will look for a safe square in row {w}."), BLUE
    ),
    (Statement.NEXT_COLUMN, None): Caption(
        either("The loop takes k = {k}."), either("It is the turn of square ({square})."), BLUE
    ),
    (Statement.CALL_TEST, None): Caption(
        either("A call: dopuszczalny({square})."),
        either("The if in probuj({w}) waits for its answer."),
        BLUE,
    ),
    (Statement.TEST, True): Caption(
        either("a[{k}], b[{b}] and c[{c}] are all True."),
        either("dopuszczalny({square}) returns True."),
        GREEN,
    ),
    (Statement.IF_SAFE, True): Caption(
        either("The condition is true."),
        either("Square ({square}) is safe, so the if's body runs."),
        GREEN,
    ),
    (Statement.IF_SAFE, False): Caption(
        either("The condition is false."),
        either("The if's body is skipped, and the loop goes on."),
        RED,
    ),
    (Statement.CALL_PLACE, None): Caption(
        either("A call: zapisz({square})."),
        either("It will note the queen in x, a, b and c."),
        GREEN,
    ),
    (Statement.WRITE_X, None): Caption(
        either("x[{w}] becomes {k}."), either("The queen of row {w} stands in column {k}."), GREEN
    ),
    (Statement.TAKE_LINES, None): Caption(
        either("a[{k}], b[{b}] and c[{c}] become False."),
        either("Her column and both diagonals are now taken."),
        GREEN,
    ),
    (Statement.PLACED, None): Caption(
        either("zapisz({square}) is done."), either("We are back in probuj({w})."), GREEN
    ),
    (Statement.NO_MORE_COLUMNS, None): Caption(
        either("The loop is over."), either("Row {w} has no column left to try."), AMBER
    ),
    (Statement.RETURN_FALSE, False): Caption(
        either("probuj({w}) returns False."), either("Row {w} has no safe square."), AMBER
    ),
    (Statement.IF_SOLVED, False): Caption(
        either("probuj({below}) gave False."),
        either("So the queen can't stay on ({square})."),
        AMBER,
    ),
    (Statement.CALL_REMOVE, None): Caption(
        either("A call: wymaz({square})."),
        either("A backtrack: it will undo what zapisz did."),
        AMBER,
    ),
    (Statement.CLEAR_X, None): Caption(
        either("x[{w}] becomes 0."), either("The queen leaves square ({square})."), AMBER
    ),
    (Statement.FREE_LINES, None): Caption(
        either("a[{k}], b[{b}] and c[{c}] become True."),
        either("Her column and both diagonals are free again."),
        AMBER,
    ),
    (Statement.REMOVED, None): Caption(
        either("wymaz({square}) is done."), either("We are back in the loop of probuj({w})."), AMBER
    ),
    (Statement.IF_SOLVED, True): Caption(
        either("probuj({below}) gave True."),
        either("So the whole condition is true in probuj({w}) too."),
        GREEN,
    ),
    (Statement.RETURN_TRUE, True): Caption(
        either("probuj({w}) returns True."), either("wymaz doesn't run, so the queen stays."), GREEN
    ),
    (Statement.FINISH, True): Caption(
        either("The program prints x[1:] and ends."), "{printed}", GREEN
    ),
    (Statement.FINISH, False): Caption(
        either("probuj(1) gave False."), either("The program prints: {printed}"), RED
    ),
    (Statement.IF_LAST_ROW, False): Caption(
        either("w == N is false."), either("Row {w} is not the last, so else runs."), BLUE
    ),
    (Statement.IF_LAST_ROW, True): Caption(
        either("w == N is true."), either("Every row has its queen."), GREEN
    ),
    (Statement.PRINT, None): Caption(either("The program prints x[1:]."), "{printed}", GREEN),
    (Statement.RUN_OUT, None): Caption(
        either("The loop is over, and so is probuj({w})."),
        either("Row {w} has no column left to try."),
        AMBER,
    ),
    (Statement.COME_BACK, None): Caption(
        either("probuj({below}) is done."),
        either("Everything below square ({square}) has been tried."),
        AMBER,
    ),
}

# For the lines at which that is not enough to go by.
INNER_CALL = Caption(
    either("A call: probuj({w})."),
    either("w == N was false, so probuj({above}) calls it and waits."),
    BLUE,
)
NOTHING_WORKED = Caption(
    either("probuj({w}) returns False."), either("No square of row {w} led to a solution."), AMBER
)
LAST_QUEEN_STANDS = Caption(
    either("w == N is true."), either("That settles the or, so probuj(w + 1) is not called."), GREEN
)
PROGRAM_CHANGES = Caption(
    either("Now a changed program runs."),
    either("The first one has ended. This one goes on to find every solution."),
    AMBER,
)
REFUSALS = {
    Direction.COLUMN: either("a[{k}] is False: the column is taken."),
    Direction.RISING: either("b[{b}] is False: the diagonal is taken."),
    Direction.FALLING: either("c[{c}] is False: the diagonal is taken."),
}


def line_caption(step: Step, line: ProgramLine, way: Way) -> Caption:
    """What a line has just done, in the language in use."""
    if line.statement is Statement.FINISH and line.value is None:
        return narration.end_caption(step)
    headline, detail, colour = _wording(step, line)
    values = _values(line, way)
    return Caption(way.say(headline, **values), way.say(detail, **values), colour)


def _wording(step: Step, line: ProgramLine) -> Caption:
    """A line's caption as it is written here: in English, by rows, and with {names} in it."""
    match line.statement, line.value:
        case Statement.ENTER, _ if len(line.calls) > 1:
            return INNER_CALL
        case Statement.TEST, False if line.refusing:
            detail = either("dopuszczalny({square}) returns False.")
            return Caption(REFUSALS[line.refusing.direction], detail, RED)
        case Statement.RETURN_FALSE, _ if safe_columns(line.x, step.n):
            return NOTHING_WORKED
        case Statement.IF_SOLVED, True if len(line.calls) == step.n:
            return LAST_QUEEN_STANDS
        case Statement.IF_LAST_ROW, True if step.solutions == 1:
            return PROGRAM_CHANGES
    return CAPTIONS[line.statement, line.value]


def _values(line: ProgramLine, way: Way) -> dict[str, object]:
    """What the {names} in a caption stand for."""
    w, k = way.square(line.square)
    argument, loop_variable = line.square
    return {
        "square": f"{w}, {k}",
        "b": w + k,
        "c": signed(w - k),
        "printed": "".join(printed_by(line)),
        # These go by their names in the program by rows, as the sentences do.
        "w": argument,
        "k": loop_variable,
        "above": argument - 1,
        "below": argument + 1,
    }
