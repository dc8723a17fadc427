"""The searches of a traced run. A right result must bear out the variable that holds them."""

import sys
from collections.abc import Iterator, Sequence

from hetmany.homework.child.protocol import IDLE_WINDOW
from hetmany.homework.program.facts import Facts
from hetmany.homework.reading.question import Answer, is_solvable
from hetmany.homework.replay.finding.choice import (
    FoundBoard,
    PossibleBoard,
    boards_of,
    possible_boards,
)
from hetmany.homework.replay.finding.history import Hints
from hetmany.homework.replay.search import Search
from hetmany.homework.running.run import Run

MOST_BOARDS = 3  # tried, in looking for one that a right result confirms


def searches_in(run: Run, facts: Facts, answer: Answer) -> list[Search]:
    """Those of the likeliest board. `answer` is what the output says when it is read alone."""
    numbers = facts.numbers.told(run.version.n)
    hints = Hints(
        numbers.size,
        numbers.settings,
        numbers.every,
        facts.decides,
        facts.enumerates,
        facts.is_random,
    )
    likely = possible_boards(run.tracks, hints, facts.setup.variable)[:MOST_BOARDS]
    found = filter(None, (_searches_of(each, run, facts, hints, answer) for each in likely))
    if answer.is_right_so_far and not facts.setup.variable:
        found = filter(lambda searches: _bear_out(searches, answer), found)
    return next(found, [])


def _bear_out(searches: list[Search], answer: Answer) -> bool:
    """Does one reach solutions, or end with none, as the result says?"""
    if not is_solvable(answer.n):
        return any(not each.reached for each in searches)
    fitting = (each for each in searches if answer.n in (None, each.n))
    return any(each.reached or not (each.is_followed or each.followed_attacks) for each in fitting)


def _searches_of(
    chosen: PossibleBoard, run: Run, facts: Facts, hints: Hints, answer: Answer
) -> list[Search]:
    most = facts.setup.limits.moves
    boards = list(boards_of(chosen, run.tracks, hints, most, adds_last_queen=False))
    is_one_short = any(
        max(each.tree.depth) == each.tree.n - 1 == (answer.n or 0) - 1 for each in boards
    )
    if is_one_short and answer.is_right and is_solvable(answer.n):  # the last is only printed
        boards = list(boards_of(chosen, run.tracks, hints, most, adds_last_queen=True))
    return list(_with_their_output(boards, run, facts))


def _with_their_output(boards: Sequence[FoundBoard], run: Run, facts: Facts) -> Iterator[Search]:
    starts = [0, *(board.tree.clocks[0] for board in boards[1:]), sys.maxsize]
    for board, start, end in zip(boards, starts, starts[1:], strict=False):
        is_last = board is boards[-1]
        is_long = len(board.track.changes) >= facts.setup.limits.moves
        is_cut = is_last and (is_long or run.ending.followed_until is not None)
        yield Search(
            board,
            run,
            facts,
            printed=[line for line in run.printed if start <= line.clock < end],
            is_alone=len(boards) == 1,
            is_last=is_last,
            is_followed=not board.tree.is_cut_short and not is_cut,
            has_ended=not is_last or run.has_finished or _only_draws_now(board, run, facts),
        )


def _only_draws_now(board: FoundBoard, run: Run, facts: Facts) -> bool:
    """Is its window idle since the search is over, and not since it waits for somebody?"""
    may_wait = facts.drawing and facts.drawing.may_wait
    return run.ending.reason == IDLE_WINDOW and bool(board.tree.full or not may_wait)
