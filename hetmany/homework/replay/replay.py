"""A traced run, ready to be stepped through."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hetmany.homework.program.source import Source
from hetmany.homework.replay.finding.moves import RecordedMove, RecordedMoves
from hetmany.homework.replay.lines import Lines
from hetmany.homework.replay.search import Search
from hetmany.homework.results import Cause, Fault
from hetmany.homework.running.run import Run
from solver import Square

Columns = tuple[int, ...]  # a column for each row, from 1


@dataclass(frozen=True)
class Replay:
    source: Source  # as it was run
    n: int | None = None  # None where neither a board nor the output shows it
    moves: Sequence[RecordedMove] = ()
    solutions: tuple[Columns, ...] = ()  # in the order found
    placements: int = 0  # how many of the moves place a queen
    fault: Fault | None = None  # that shows in this run
    lines: Lines | None = None
    board: str | None = None  # the variable that the moves come from
    first: tuple[int, int] = (1, 1)  # the top left square, in the program's own numbers
    set_to: int | None = None  # the N that we gave it
    by_columns: bool = False  # its list holds a row for each column

    @cached_property
    def fault_moment(self) -> int | None:
        return self.lines.moment_of_fault(self.fault) if self.lines and self.fault else None

    def moment_of(self, cause: Cause) -> int | None:
        """Where to look at a line that is to be mended."""
        if not self.lines or cause.moment is not None:
            return cause.moment if self.lines else None
        return self.lines.near(cause.line, self.fault_moment or 0)


def replay_of(
    source: Source,
    run: Run,
    search: Search | None,
    n: int | None,
    printed: Sequence[Sequence[Square]],
    fault: Fault | None,
) -> Replay:
    """`n` and the `printed` solutions stand in where no search was followed to its end."""
    source = source._replace(text=run.version.text)
    if not search:
        lines = Lines(run, ()) if run.chunks else None
        return Replay(
            source,
            n,
            solutions=tuple(map(columns_of, printed)),
            fault=fault,
            lines=lines,
            set_to=run.version.n,
        )
    tree = search.tree
    if search.has_ended and search.is_followed and not fault:
        tree.clear_abandoned()
    reached = list(map(tree.queens, tree.solutions))
    is_cut_short = not search.is_followed and len(printed) > len(reached)
    return Replay(
        source,
        tree.n,
        RecordedMoves(tree),
        solutions=tuple(map(columns_of, printed if is_cut_short else reached)),
        placements=sum(move > 0 for move in tree.moves),
        fault=fault,
        lines=Lines(run, tree.clocks),
        board=search.board.track.name,
        first=tree.numbering[1:],
        set_to=run.version.n,
        by_columns=search.board.is_indexed and search.facts.goes_by_columns,
    )


def columns_of(queens: Sequence[Square]) -> Columns:
    return tuple(column for _row, column in sorted(queens))
