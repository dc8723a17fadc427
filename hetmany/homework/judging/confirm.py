"""From a recording to a judgement: read the result, and find the board that bears it out."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hetmany.homework.finding.choice import Candidate, FoundBoard, boards_of
from hetmany.homework.judging.case import Case
from hetmany.homework.judging.result import RIGHT, Says
from hetmany.homework.judging.verdict import Judgement, judge
from hetmany.homework.replay import Options
from hetmany.homework.running.record import Ending, Recording, Track
from hetmany.homework.traits import Traits

MOST_BOARDS = 3  # tried, in looking for one that a right result confirms


def judgement_of(
    found: Sequence[Candidate], recording: Recording, traits: Traits, options: Options
) -> Judgement:
    """Judge the run with the likeliest board that its result confirms, or else with none.

    Of several searches in one run, the verdict is about the first faulty one, or the largest.
    """
    run = Case(
        traits.size,
        recording.printed,
        recording.ending,
        traits,
        is_all_printed=recording.is_all_printed,
        has_window="window" in recording.events,
        task=options.task,
        errors=recording.errors,
    )
    tried = (_with_board(run, c, recording.tracks, options.max_moves) for c in found[:MOST_BOARDS])
    best = next(filter(None, tried), None)
    if best and _is_confirmed(best):
        return best
    alone = judge(run)
    if not best:
        return alone
    if alone.result.says in (*RIGHT, Says.SOME):
        return next((each for each in tried if each and _is_confirmed(each)), alone)
    disagrees = best.case.n != traits.size and alone.result.says > Says.UNCLEAR
    return alone if disagrees and not best.fault else best


def _is_confirmed(judged: Judgement) -> bool:
    """Does the board reach solutions, or end with none, as the result says?"""
    has_solutions, says = bool(judged.case.reached), judged.result.says
    if says is Says.RIGHT_DENIAL or (says is Says.RIGHT_COUNT and not judged.result.number):
        return not has_solutions
    is_its_size = judged.result.n in (None, judged.case.n)
    is_cut = not judged.case.is_followed and says in RIGHT and not judged.case.followed_attacks
    return is_its_size and (has_solutions or is_cut)


def _with_board(
    run: Case, chosen: Candidate, tracks: Sequence[Track], most: int, complete: bool = False
) -> Judgement | None:
    boards = list(boards_of(chosen, tracks, run.traits, most, complete))
    every = list(map(judge, _searches(run, boards, most)))
    if not (best := max(every, key=_interest, default=None)):
        return None
    is_right, tree = best.result.says in RIGHT and best.case.is_solvable, best.case.tree
    if is_right and tree and max(tree.depth) == tree.n - 1 and not complete:
        return _with_board(run, chosen, tracks, most, complete=True)  # the last is only printed
    alike = (each for each in every if each.case.n == best.case.n)  # find one, then count all
    return best._replace(done=frozenset(task for each in alike for task in each.done))


def _searches(run: Case, boards: Sequence[FoundBoard], most: int) -> Iterator[Case]:
    """A case for each search, with what was printed from its start to the start of the next."""
    starts = [0, *(board.tree.clocks[0] for board in boards[1:]), sys.maxsize]
    for board, start, end in zip(boards, starts, starts[1:], strict=False):
        is_last = board is boards[-1]
        is_long = len(board.track.changes) >= most
        is_cut = is_last and (is_long or run.ending.followed_until is not None)
        yield replace(
            run,
            n=board.tree.n,
            printed=[line for line in run.printed if start <= line.clock < end],
            ending=run.ending if is_last else Ending("finished"),
            board=board,
            is_alone=len(boards) == 1,
            is_followed=not board.tree.cut_short and not is_cut,
        )


def _interest(judged: Judgement) -> tuple[int, ...]:
    """A key to choose the search that the verdict is about. A silent self-test comes last."""
    assert judged.case.board
    tree = judged.case.board.tree
    speaks = judged.result.says is not Says.NOTHING or not judged.case.has_ended
    if judged.fault:
        return (speaks, 2, tree.n > 3)
    return (speaks, not judged.is_certain, tree.n, len(tree.steps))
