"""What every page has around its exercises: a title, the pupil's name, headings and a footer."""

from hetmany.export.worksheet.paper import END, HEADING, LEFT, RIGHT, SMALL, THICK, TITLE, Paper
from hetmany.text.language import NO_BREAK_SPACE, _, ngettext
from hetmany.textbook.way import Way

# Heights on the page.
RULE = 20
NAME_LINE = 29
FOOTER = 286


def start_page(paper: Paper, group: str, options: str) -> None:
    """Begin a page. `options` make the key again as well as the sheets, so only it shows them."""
    paper.new_page()
    paper.label(LEFT, RULE - 5, paper.title, TITLE)
    paper.label(RIGHT, RULE - 5, group, TITLE, END)
    paper.line((LEFT, RULE), (RIGHT, RULE), THICK)
    if paper.is_key:
        text = _("The options that make these sheets again: {options}")
        paper.label(LEFT, FOOTER, text.format(options=options), SMALL)


def name_line(paper: Paper, points: int) -> None:
    """Blanks for the pupil's name, class and points."""
    x = paper.label(LEFT, NAME_LINE, _("Full name:")) + 2
    paper.blank(x, NAME_LINE, 116 - x)
    x = paper.label(120, NAME_LINE, _("Class:")) + 2
    paper.blank(x, NAME_LINE, 15)
    x = paper.label(154, NAME_LINE, _("Points:")) + 2
    paper.blank(x, NAME_LINE, 15)
    paper.label(RIGHT, NAME_LINE, f"/ {points}", at=END)


def heading(paper: Paper, top: float, number: int, title: str, points: int) -> float:
    """An exercise's number, title and points. Returns where the exercise starts."""
    text = _("Exercise {number}. {title}").format(number=number, title=title)
    worth = ngettext("{count} point", "{count} points", points).format(count=points)
    paper.label(LEFT, top + 8, text, HEADING)
    paper.label(RIGHT, top + 8, worth, at=END)
    return top + 11.5


def how_to_show(n: int, way: Way, *steps: int) -> str:
    """The keys of the window that open the search at these steps."""
    jumps = (NO_BREAK_SPACE.join(("G", str(step), "Enter")) for step in steps)
    return way.say(
        "In the window: Search (key 1), N = {n} (+ or −), by rows (C changes that), then {keys}.",
        n=n,
        keys="; ".join(jumps),
    )
