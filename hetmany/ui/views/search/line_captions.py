"""A sentence for each line of the textbook program."""

from hetmany.drawing import theme
from hetmany.text.language import Message, _, message, signed
from hetmany.textbook.lines import ProgramLine, Statement, moment_of
from hetmany.ui.panels import narration
from hetmany.ui.panels.widgets import Caption
from solver import Direction, Step
from solver.stepper import attacks_at, safe_columns

BLUE, GREEN, AMBER, RED = theme.BLUE, theme.GREEN, theme.AMBER, theme.RED
PRINTED = Message("{printed}")

# The statement and its value give a headline, a detail and a colour. See `_values` for the names.
SENTENCES: dict[tuple[Statement, bool | None], tuple[Message, Message, theme.Colour]] = {
    (Statement.START, None): (
        message("The program is about to start."),
        message("x holds zeros, and a, b and c hold only True."),
        BLUE,
    ),
    (Statement.ENTER, None): (
        message("A call: probuj({w})."),
        message("It will look for a safe square in row {w}."),
        BLUE,
    ),
    (Statement.NEXT_COLUMN, None): (
        message("The loop takes k = {k}."),
        message("It is the turn of square ({w}, {k})."),
        BLUE,
    ),
    (Statement.CALL_TEST, None): (
        message("A call: dopuszczalny({w}, {k})."),
        message("The if in probuj({w}) waits for its answer."),
        BLUE,
    ),
    (Statement.TEST, True): (
        message("a[{k}], b[{b}] and c[{c}] are all True."),
        message("dopuszczalny({w}, {k}) returns True."),
        GREEN,
    ),
    (Statement.IF_SAFE, True): (
        message("The condition is true."),
        message("Square ({w}, {k}) is safe, so the if's body runs."),
        GREEN,
    ),
    (Statement.IF_SAFE, False): (
        message("The condition is false."),
        message("The if's body is skipped, and the loop goes on."),
        RED,
    ),
    (Statement.CALL_PLACE, None): (
        message("A call: zapisz({w}, {k})."),
        message("It will note the queen in x, a, b and c."),
        GREEN,
    ),
    (Statement.WRITE_X, None): (
        message("x[{w}] becomes {k}."),
        message("The queen of row {w} stands in column {k}."),
        GREEN,
    ),
    (Statement.TAKE_LINES, None): (
        message("a[{k}], b[{b}] and c[{c}] become False."),
        message("Her column and both diagonals are now taken."),
        GREEN,
    ),
    (Statement.PLACED, None): (
        message("zapisz({w}, {k}) is done."),
        message("We are back in probuj({w})."),
        GREEN,
    ),
    (Statement.NO_MORE_COLUMNS, None): (
        message("The loop is over."),
        message("Row {w} has no column left to try."),
        AMBER,
    ),
    (Statement.IF_SOLVED, False): (
        message("probuj({below}) gave False."),
        message("So the queen can't stay on ({w}, {k})."),
        AMBER,
    ),
    (Statement.CALL_REMOVE, None): (
        message("A call: wymaz({w}, {k})."),
        message("A backtrack: it will undo what zapisz did."),
        AMBER,
    ),
    (Statement.CLEAR_X, None): (
        message("x[{w}] becomes 0."),
        message("The queen leaves square ({w}, {k})."),
        AMBER,
    ),
    (Statement.FREE_LINES, None): (
        message("a[{k}], b[{b}] and c[{c}] become True."),
        message("Her column and both diagonals are free again."),
        AMBER,
    ),
    (Statement.REMOVED, None): (
        message("wymaz({w}, {k}) is done."),
        message("We are back in the loop of probuj({w})."),
        AMBER,
    ),
    (Statement.IF_SOLVED, True): (
        message("probuj({below}) gave True."),
        message("So the whole condition is true in probuj({w}) too."),
        GREEN,
    ),
    (Statement.RETURN_TRUE, True): (
        message("probuj({w}) returns True."),
        message("wymaz doesn't run, so the queen stays."),
        GREEN,
    ),
    (Statement.FINISH, True): (
        message("The program prints x[1:] and ends."),
        PRINTED,
        GREEN,
    ),
    (Statement.FINISH, False): (
        message("probuj(1) gave False."),
        message("The program prints: {printed}"),
        RED,
    ),
    (Statement.IF_LAST_ROW, False): (
        message("w == N is false."),
        message("Row {w} is not the last, so else runs."),
        BLUE,
    ),
    (Statement.IF_LAST_ROW, True): (
        message("w == N is true."),
        message("Every row has its queen."),
        GREEN,
    ),
    (Statement.PRINT, None): (message("The program prints x[1:]."), PRINTED, GREEN),
    (Statement.RUN_OUT, None): (
        message("The loop is over, and so is probuj({w})."),
        message("Row {w} has no column left to try."),
        AMBER,
    ),
    (Statement.COME_BACK, None): (
        message("probuj({below}) is done."),
        message("Everything below square ({w}, {k}) has been tried."),
        AMBER,
    ),
}


def line_caption(step: Step, line: ProgramLine) -> Caption:
    is_last_row = len(line.calls) == step.n
    match line.statement, line.value:
        case Statement.TEST, False:
            return _refusal(line)
        case Statement.RETURN_FALSE, _:
            return _giving_up(step, line)
        case Statement.IF_SOLVED, True if is_last_row:
            detail = _("That settles the or, so probuj(w + 1) is not called.")
            return Caption(_("w == N is true."), detail, GREEN)
        case Statement.IF_LAST_ROW, True if step.solutions == 1:
            return swap_caption()
        case Statement.FINISH, None:
            return narration.end_caption(step)
        case Statement.ENTER, _ if len(line.calls) > 1:
            detail = _("w == N was false, so probuj({above}) calls it and waits.")
            headline = _("A call: probuj({w}).").format(w=len(line.calls))
            return Caption(headline, detail.format(above=len(line.calls) - 1), BLUE)
    headline_text, detail_text, colour = SENTENCES[line.statement, line.value]
    values = _values(line)
    return Caption(str(headline_text.about(**values)), str(detail_text.about(**values)), colour)


def swap_caption() -> Caption:
    detail = _("The first one has ended. This one goes on to find every solution.")
    return Caption(_("Now a changed program runs."), detail, AMBER)


def _values(line: ProgramLine) -> dict[str, object]:
    w, k = line.square
    printed = "".join(moment_of(line).output)
    return {"w": w, "k": k, "b": w + k, "c": signed(w - k), "below": w + 1, "printed": printed}


def _refusal(line: ProgramLine) -> Caption:
    headline = {
        Direction.COLUMN: _("a[{k}] is False: the column is taken."),
        Direction.RISING: _("b[{b}] is False: the diagonal is taken."),
        Direction.FALLING: _("c[{c}] is False: the diagonal is taken."),
    }[attacks_at(line.calls)[0].line.direction]
    detail, values = _("dopuszczalny({w}, {k}) returns False."), _values(line)
    return Caption(headline.format(**values), detail.format(**values), RED)


def _giving_up(step: Step, line: ProgramLine) -> Caption:
    if safe_columns(line.x, step.n):
        detail = _("No square of row {w} led to a solution.")
    else:
        detail = _("Row {w} has no safe square.")
    w = len(line.calls)
    return Caption(_("probuj({w}) returns False.").format(w=w), detail.format(w=w), AMBER)
