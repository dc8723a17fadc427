"""One step of the search, in words and in counters."""

from hetmany.drawing import theme
from hetmany.text.language import _, grouped, named, ngettext
from hetmany.text.writing import write_columns
from hetmany.textbook.way import Way
from hetmany.ui.bindings import Do, key_cap
from hetmany.ui.panels.widgets import Caption
from hetmany.ui.settings import WITHOUT_SCRIPT, Settings
from solver import Attack, Direction, Event, Step
from solver.stepper import Columns, safe_columns


def narrate(step: Step, way: Way, settings: Settings = WITHOUT_SCRIPT) -> Caption:
    """What happened at a step, and why."""
    if step.square is None:
        return Caption(_("The board is empty."), what_to_press(settings))
    if step.is_solution:
        return solution_caption(step.solutions, step.columns)
    if step.is_end:
        return end_caption(step)
    if step.event is Event.REJECT:
        return attack_caption(way.attack(step.attacks[0]))
    square = way.named(step.square)
    row = step.square.row + 1
    if step.event is Event.PLACE:
        detail = way.say("We place a queen and go on to row {row}.", row=row)
        return Caption(_("Square {square} is safe.").format(square=square), detail, theme.GREEN)
    if row > step.n:
        detail = _("That solution is noted, so we look for the next.")
    elif safe_columns(step.path, step.n):
        detail = way.say("Every square of row {row} has been tried.", row=row)
    else:
        detail = way.say("Dead end: row {row} has no safe square.", row=row)
    headline = _("Backtrack: the queen leaves {square}.").format(square=square)
    return Caption(headline, detail, theme.AMBER)


def what_to_press(settings: Settings) -> str:
    """How to begin, with the keys that the script has for it."""
    hints = {
        Do.FORWARD: _("Press {key} for a step."),
        Do.NEXT_SOLUTION: _("{key} shows a solution."),
    }
    said = []
    for action, hint in hints.items():
        if keys := settings.keys_for(action):
            said.append(hint.format(key=key_cap(keys[0])))
    return " ".join(said)


def solution_caption(number: int, columns: Columns) -> Caption:
    headline = _("Solution no. {number}").format(number=grouped(number))
    return Caption(headline, write_columns(columns), theme.GREEN)


def no_solution_caption(n: int) -> Caption:
    detail = _("On a {n} × {n} board, some two queens always attack each other.")
    return Caption(_("There is no solution"), detail.format(n=n), theme.RED)


def end_caption(step: Step) -> Caption:
    if not step.solutions:
        return no_solution_caption(step.n)
    detail = ngettext("It found {count} solution.", "It found {count} solutions.", step.solutions)
    return Caption(_("The search is over."), detail.format(count=grouped(step.solutions)))


def attack_caption(attack: Attack) -> Caption:
    headline = _("Square {square} is attacked.").format(square=named(attack.target))
    detail = {
        Direction.ROW: _("The queen on {square} is in the same row."),
        Direction.COLUMN: _("The queen on {square} is in the same column."),
    }.get(attack.line.direction, _("The queen on {square} is on the same diagonal."))
    return Caption(headline, detail.format(square=named(attack.queen)), theme.RED)


def waiting_caption(steps_passed: int) -> Caption:
    detail = ngettext(
        "{count} step so far. Esc cancels.", "{count} steps so far. Esc cancels.", steps_passed
    )
    return Caption(_("Searching…"), detail.format(count=grouped(steps_passed)), theme.BLUE)


def move_counters(placements: int, backtracks: int, solutions: int) -> list[tuple[int, str]]:
    return [
        (placements, ngettext("placement", "placements", placements)),
        (backtracks, ngettext("backtrack", "backtracks", backtracks)),
        (solutions, ngettext("solution", "solutions", solutions)),
    ]
