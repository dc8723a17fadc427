"""A sentence for each line of the textbook program."""

from hetmany.drawing import theme
from hetmany.text.language import signed
from hetmany.textbook.lines import ProgramLine, Statement, moment_of
from hetmany.textbook.way import Way, either
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from solver import Direction, Step
from solver.stepper import attacks_at, safe_columns

BLUE, GREEN, AMBER, RED = theme.BLUE, theme.GREEN, theme.AMBER, theme.RED
PRINTED = "{printed}"

# The statement and its value give a headline, a detail and a colour. `line_caption` fills them in.
SENTENCES: dict[tuple[Statement, bool | None], tuple[str, str, theme.Colour]] = {
    (Statement.START, None): (
        either("The program is about to start."),
        either("x holds zeros, and a, b and c hold only True."),
        BLUE,
    ),
    (Statement.ENTER, None): (
        either("A call: probuj({w})."),
        either("It will look for a safe square in row {w}."),
        BLUE,
    ),
    (Statement.NEXT_COLUMN, None): (
        either("The loop takes k = {k}."),
        either("It is the turn of square ({square})."),
        BLUE,
    ),
    (Statement.CALL_TEST, None): (
        either("A call: dopuszczalny({square})."),
        either("The if in probuj({w}) waits for its answer."),
        BLUE,
    ),
    (Statement.TEST, True): (
        either("a[{k}], b[{b}] and c[{c}] are all True."),
        either("dopuszczalny({square}) returns True."),
        GREEN,
    ),
    (Statement.IF_SAFE, True): (
        either("The condition is true."),
        either("Square ({square}) is safe, so the if's body runs."),
        GREEN,
    ),
    (Statement.IF_SAFE, False): (
        either("The condition is false."),
        either("The if's body is skipped, and the loop goes on."),
        RED,
    ),
    (Statement.CALL_PLACE, None): (
        either("A call: zapisz({square})."),
        either("It will note the queen in x, a, b and c."),
        GREEN,
    ),
    (Statement.WRITE_X, None): (
        either("x[{w}] becomes {k}."),
        either("The queen of row {w} stands in column {k}."),
        GREEN,
    ),
    (Statement.TAKE_LINES, None): (
        either("a[{k}], b[{b}] and c[{c}] become False."),
        either("Her column and both diagonals are now taken."),
        GREEN,
    ),
    (Statement.PLACED, None): (
        either("zapisz({square}) is done."),
        either("We are back in probuj({w})."),
        GREEN,
    ),
    (Statement.NO_MORE_COLUMNS, None): (
        either("The loop is over."),
        either("Row {w} has no column left to try."),
        AMBER,
    ),
    (Statement.IF_SOLVED, False): (
        either("probuj({below}) gave False."),
        either("So the queen can't stay on ({square})."),
        AMBER,
    ),
    (Statement.CALL_REMOVE, None): (
        either("A call: wymaz({square})."),
        either("A backtrack: it will undo what zapisz did."),
        AMBER,
    ),
    (Statement.CLEAR_X, None): (
        either("x[{w}] becomes 0."),
        either("The queen leaves square ({square})."),
        AMBER,
    ),
    (Statement.FREE_LINES, None): (
        either("a[{k}], b[{b}] and c[{c}] become True."),
        either("Her column and both diagonals are free again."),
        AMBER,
    ),
    (Statement.REMOVED, None): (
        either("wymaz({square}) is done."),
        either("We are back in the loop of probuj({w})."),
        AMBER,
    ),
    (Statement.IF_SOLVED, True): (
        either("probuj({below}) gave True."),
        either("So the whole condition is true in probuj({w}) too."),
        GREEN,
    ),
    (Statement.RETURN_TRUE, True): (
        either("probuj({w}) returns True."),
        either("wymaz doesn't run, so the queen stays."),
        GREEN,
    ),
    (Statement.FINISH, True): (
        either("The program prints x[1:] and ends."),
        PRINTED,
        GREEN,
    ),
    (Statement.FINISH, False): (
        either("probuj(1) gave False."),
        either("The program prints: {printed}"),
        RED,
    ),
    (Statement.IF_LAST_ROW, False): (
        either("w == N is false."),
        either("Row {w} is not the last, so else runs."),
        BLUE,
    ),
    (Statement.IF_LAST_ROW, True): (
        either("w == N is true."),
        either("Every row has its queen."),
        GREEN,
    ),
    (Statement.PRINT, None): (either("The program prints x[1:]."), PRINTED, GREEN),
    (Statement.RUN_OUT, None): (
        either("The loop is over, and so is probuj({w})."),
        either("Row {w} has no column left to try."),
        AMBER,
    ),
    (Statement.COME_BACK, None): (
        either("probuj({below}) is done."),
        either("Everything below square ({square}) has been tried."),
        AMBER,
    ),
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


def _sentences(step: Step, line: ProgramLine) -> tuple[str, str, theme.Colour]:
    match line.statement, line.value:
        case Statement.TEST, False:
            headline = {
                Direction.COLUMN: either("a[{k}] is False: the column is taken."),
                Direction.RISING: either("b[{b}] is False: the diagonal is taken."),
                Direction.FALLING: either("c[{c}] is False: the diagonal is taken."),
            }[attacks_at(line.calls)[0].line.direction]
            return headline, either("dopuszczalny({square}) returns False."), RED
        case Statement.RETURN_FALSE, _:
            detail = either("Row {w} has no safe square.")
            if safe_columns(line.x, step.n):
                detail = either("No square of row {w} led to a solution.")
            return either("probuj({w}) returns False."), detail, AMBER
        case Statement.IF_SOLVED, True if len(line.calls) == step.n:
            detail = either("That settles the or, so probuj(w + 1) is not called.")
            return either("w == N is true."), detail, GREEN
        case Statement.IF_LAST_ROW, True if step.solutions == 1:
            detail = either("The first one has ended. This one goes on to find every solution.")
            return either("Now a changed program runs."), detail, AMBER
        case Statement.ENTER, _ if len(line.calls) > 1:
            detail = either("w == N was false, so probuj({above}) calls it and waits.")
            return either("A call: probuj({w})."), detail, BLUE
    return SENTENCES[line.statement, line.value]
