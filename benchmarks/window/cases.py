"""Where keys are timed: a line for each state of a view."""

from benchmarks.window import puzzle
from benchmarks.window.keys import Case

DEEP = 3_000_000  # a step with most of a 32 × 32 board filled
CASES = (
    Case("Search: code", step=100),
    Case("Search: code", n=32, step=DEEP),
    Case("Search: tree", step=100, opening="tab"),
    Case("Search: tree", n=32, step=DEEP, opening="tab"),
    Case("Search: board", step=100, opening="tab tab"),
    Case("Search: board", n=32, step=DEEP, opening="tab tab"),
    Case("Search: lines", step=100, opening="i"),
    Case("Search: lines", n=32, step=DEEP, opening="i"),
    Case("Search: whole tree", n=5, opening="tab", timed="right " * 150 + "left " * 150),
    Case("Search: Space", timed="space " * 75 + "home"),
    Case("Classic", step=100, opening="k"),
    Case("Place them", opening="2", timed="h right down space space"),
    Case("Place them", n=32, opening="2", timed="h right down space space"),
    Case("What next?", opening="3", timed="pagedown"),
    Case("What next?", n=32, step=DEEP, opening="3", timed="pagedown"),
    Case("Solutions", opening="4", timed="right space"),
    Case("Solutions: pages", n=12, opening="4", timed="pagedown"),
    Case("Compare", opening="5"),
    Case("Lesson", opening="0", timed="pagedown " * 53 + "pageup " * 53),
    *puzzle.CASES,
    Case("To another panel", step=100, timed="tab"),
    Case("To another view or the help", step=100, opening="2 3 4 5 1", timed="2 3 4 5 1 f1 f1"),
)
