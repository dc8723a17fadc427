"""Where the puzzle's keys are timed."""

from functools import partial

from benchmarks.window.keys import Case
from benchmarks.window.loop import Frames, finishing_work
from hetmany.actions import OpenPuzzle, Select
from hetmany.ui.views.puzzle.keys import Take
from hetmany.ui.views.puzzle.rounds import ROUNDS
from hetmany.window.window import Window


def building(number: int, window: Window) -> Frames:
    """Take a right answer's lines, in a round that gives their indents."""
    window.do(OpenPuzzle())
    window.do(Select(number - 1))
    for piece in ROUNDS[number - 1].topic.answers[0]:
        window.do(Take(piece.text))
    yield from finishing_work(window)


THERE_AND_BACK = "right " * 90 + "left " * 90
CASES = (
    Case("Puzzle: arranging", 4, opening="6 z" + " tab" * 8, timed="space right down down left"),
    Case("Puzzle: to another round", 4, opening="6 z", timed="tab"),
    Case("Puzzle: run, and cancel", 4, timed="return escape", setting_up=partial(building, 1)),
    Case("Puzzle: probuj's run", 4, 0, "return", THERE_AND_BACK, partial(building, 1)),
    Case("Puzzle: the functions' run", 4, 0, "return", THERE_AND_BACK, partial(building, 4)),
)
