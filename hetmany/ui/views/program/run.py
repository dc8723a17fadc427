"""A finished run, made ready to be shown."""

import re
from dataclasses import dataclass

from hetmany.drawing.shapes import Runs
from hetmany.homework.replay import Pasted, Replay
from hetmany.textbook import BY_COLUMNS
from hetmany.textbook.listing import plain_source
from hetmany.ui.views.program.colouring import coloured
from hetmany.ui.views.program.move_index import MoveIndex, index_moves
from solver.work import Work

BUNDLED = Pasted("hetmany.py", plain_source(BY_COLUMNS))
EMPTY_BOARD = 8  # shown where a program has no board that fits the window


@dataclass(frozen=True, eq=False)
class Run:
    replay: Replay
    index: MoveIndex
    source: tuple[str, ...]  # with its tabs made spaces
    colours: tuple[Runs, ...]  # for each line of the source

    @property
    def is_bundled(self) -> bool:
        return self.replay.program == BUNDLED

    @property
    def has_lessons_names(self) -> bool:
        """`x[k] = w` says in the lesson's own words that the list holds a row for each column."""
        store = re.compile(rf"\s*{re.escape(self.replay.board or '')}\[k\] *= *w\b")
        return any(map(store.match, self.source))


def prepared(replay: Replay) -> Work[Run]:
    index = yield from index_moves(replay.moves)
    source = tuple(line.expandtabs(4) for line in replay.source)
    return Run(replay, index, source, (yield from coloured(source)))
