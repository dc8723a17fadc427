"""A sentence for each line of the textbook program."""

from hetmany.drawing.theme import AMBER, BLUE, GREEN, RED, Colour
from hetmany.text.language import signed
from hetmany.textbook.lines import ProgramLine, Statement, moment_of
from hetmany.textbook.way import Way, either
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from solver import Direction, Step
from solver.stepper import attacks_at, safe_columns

REFUSALS = {
    Direction.COLUMN: either("a[{k}] is False: the column is taken."),
    Direction.RISING: either("b[{b}] is False: the diagonal is taken."),
    Direction.FALLING: either("c[{c}] is False: the diagonal is taken."),
}


def line_caption(step: Step, line: ProgramLine, way: Way) -> Caption:
    if line.statement is Statement.FINISH and line.value is None:
        return narration.end_caption(step)
    headline, detail, colour = _sentences(step, line)
    w, k = way.square(line.square)
    values = {
        "square": f"{w}, {k}",
        **{"b": w + k, "c": signed(w - k), "printed": "".join(moment_of(line, way).output)},
        # The call's argument and its loop's variable, by their names in going by rows.
        **dict(zip("wk", line.square, strict=True)),
        **{"above": line.square.row - 1, "below": line.square.row + 1},
    }
    return Caption(way.say(headline, **values), way.say(detail, **values), colour)


def _sentences(step: Step, line: ProgramLine) -> tuple[str, str, Colour]:
    """A headline, a detail and a colour for each statement and its value."""
    match line.statement, line.value:
        case Statement.START, _:
            headline, colour = either("The program is about to start."), BLUE
            detail = either("x holds zeros, and a, b and c hold only True.")
        case Statement.ENTER, _ if len(line.calls) > 1:
            headline, colour = either("A call: probuj({w})."), BLUE
            detail = either("w == N was false, so probuj({above}) calls it and waits.")
        case Statement.ENTER, _:
            headline, colour = either("A call: probuj({w})."), BLUE
            detail = either("It will look for a safe square in row {w}.")
        case Statement.NEXT_COLUMN, _:
            headline, colour = either("The loop takes k = {k}."), BLUE
            detail = either("It is the turn of square ({square}).")
        case Statement.CALL_TEST, _:
            headline, colour = either("A call: dopuszczalny({square})."), BLUE
            detail = either("The if in probuj({w}) waits for its answer.")
        case Statement.TEST, True:
            headline, colour = either("a[{k}], b[{b}] and c[{c}] are all True."), GREEN
            detail = either("dopuszczalny({square}) returns True.")
        case Statement.TEST, False:
            headline, colour = REFUSALS[attacks_at(line.calls)[0].line.direction], RED
            detail = either("dopuszczalny({square}) returns False.")
        case Statement.IF_SAFE, True:
            headline, colour = either("The condition is true."), GREEN
            detail = either("Square ({square}) is safe, so the if's body runs.")
        case Statement.IF_SAFE, False:
            headline, colour = either("The condition is false."), RED
            detail = either("The if's body is skipped, and the loop goes on.")
        case Statement.CALL_PLACE, _:
            headline, colour = either("A call: zapisz({square})."), GREEN
            detail = either("It will note the queen in x, a, b and c.")
        case Statement.WRITE_X, _:
            headline, colour = either("x[{w}] becomes {k}."), GREEN
            detail = either("The queen of row {w} stands in column {k}.")
        case Statement.TAKE_LINES, _:
            headline, colour = either("a[{k}], b[{b}] and c[{c}] become False."), GREEN
            detail = either("Her column and both diagonals are now taken.")
        case Statement.PLACED, _:
            headline, colour = either("zapisz({square}) is done."), GREEN
            detail = either("We are back in probuj({w}).")
        case Statement.NO_MORE_COLUMNS, _:
            headline, colour = either("The loop is over."), AMBER
            detail = either("Row {w} has no column left to try.")
        case Statement.RETURN_FALSE, _ if safe_columns(line.x, step.n):
            headline, colour = either("probuj({w}) returns False."), AMBER
            detail = either("No square of row {w} led to a solution.")
        case Statement.RETURN_FALSE, _:
            headline, colour = either("probuj({w}) returns False."), AMBER
            detail = either("Row {w} has no safe square.")
        case Statement.IF_SOLVED, False:
            headline, colour = either("probuj({below}) gave False."), AMBER
            detail = either("So the queen can't stay on ({square}).")
        case Statement.CALL_REMOVE, _:
            headline, colour = either("A call: wymaz({square})."), AMBER
            detail = either("A backtrack: it will undo what zapisz did.")
        case Statement.CLEAR_X, _:
            headline, colour = either("x[{w}] becomes 0."), AMBER
            detail = either("The queen leaves square ({square}).")
        case Statement.FREE_LINES, _:
            headline, colour = either("a[{k}], b[{b}] and c[{c}] become True."), AMBER
            detail = either("Her column and both diagonals are free again.")
        case Statement.REMOVED, _:
            headline, colour = either("wymaz({square}) is done."), AMBER
            detail = either("We are back in the loop of probuj({w}).")
        case Statement.IF_SOLVED, True if len(line.calls) == step.n:
            headline, colour = either("w == N is true."), GREEN
            detail = either("That settles the or, so probuj(w + 1) is not called.")
        case Statement.IF_SOLVED, True:
            headline, colour = either("probuj({below}) gave True."), GREEN
            detail = either("So the whole condition is true in probuj({w}) too.")
        case Statement.RETURN_TRUE, True:
            headline, colour = either("probuj({w}) returns True."), GREEN
            detail = either("wymaz doesn't run, so the queen stays.")
        case Statement.FINISH, True:
            headline, colour = either("The program prints x[1:] and ends."), GREEN
            detail = "{printed}"
        case Statement.FINISH, False:
            headline, colour = either("probuj(1) gave False."), RED
            detail = either("The program prints: {printed}")
        case Statement.IF_LAST_ROW, False:
            headline, colour = either("w == N is false."), BLUE
            detail = either("Row {w} is not the last, so else runs.")
        case Statement.IF_LAST_ROW, True if step.solutions == 1:
            headline, colour = either("Now a changed program runs."), AMBER
            detail = either("The first one has ended. This one goes on to find every solution.")
        case Statement.IF_LAST_ROW, True:
            headline, colour = either("w == N is true."), GREEN
            detail = either("Every row has its queen.")
        case Statement.PRINT, _:
            headline, colour = either("The program prints x[1:]."), GREEN
            detail = "{printed}"
        case Statement.RUN_OUT, _:
            headline, colour = either("The loop is over, and so is probuj({w})."), AMBER
            detail = either("Row {w} has no column left to try.")
        case Statement.COME_BACK, _:
            headline, colour = either("probuj({below}) is done."), AMBER
            detail = either("Everything below square ({square}) has been tried.")
    return headline, detail, colour
