"""From a record to a replay: find the board, walk its moves, judge them."""

import gc
import pickle
import sys
from collections.abc import Iterator
from pathlib import Path

from hetmany.replay.finding.choice import Attempt, Candidate, attempts, candidates
from hetmany.replay.finding.search import Search, walk
from hetmany.replay.judging.case import Case
from hetmany.replay.judging.verdict import Verdict, judge, judge_without_board
from hetmany.replay.model import Options, Replay
from hetmany.replay.record import NESTED_LOOPS, Ending, Habits, Record, Report, read_record
from hetmany.replay.source import Source, read_source
from hetmany.text.language import Message, UserError, counted, message
from solver.board import MAX_N

FINISHED = Ending("finished")


def main(path: Path, options: Options) -> None:
    """The judging process: a record comes in, and a replay, or the reason for none, goes out."""
    gc.disable()  # millions of tuples and no cycles: collecting would take most of the time
    result: Replay | Message
    try:
        source = read_source(path)
        result = replay_of(path.name, source, read_record(sys.stdin.buffer), options)
    except UserError as error:
        result = error.reason
    sys.stdout.buffer.write(pickle.dumps(result))


def replay_of(name: str, source: Source, record: Record, options: Options) -> Replay:
    """Pure. Raises UserError if the program ended normally and showed no board."""
    lines = tuple(source.text.removesuffix("\n").split("\n"))
    notes = tuple(_notes(source, record, options))
    found = candidates(record, options.variable)
    judged = list(_judged(found[0], record, options)) if found else []
    if not judged:
        if record.ending.reason == "finished":
            raise UserError(_no_board(name, options))
        text, fault, certain = judge_without_board(record.ending, record.habits)
        return Replay(name, lines, None, (), (), fault, text, notes, certain=certain)
    search, verdict = max(judged, key=_interest)
    if len(judged) > 1:
        several = message("The program searches more than once; shown is N = {n}.", n=search.n)
        notes = (several, *notes)
    return Replay(
        name=name,
        source=lines,
        n=search.n,
        moves=search.moves(),
        solutions=search.solved_columns(),
        fault=verdict.fault,
        verdict=verdict.text,
        notes=(_board_note(found[0].variable.name), *notes),
        placements=sum(step > 0 for step in search.steps),
        certain=verdict.certain,
    )


def _interest(judged: tuple[Search, Verdict]) -> tuple[int, ...]:
    """The first search with a fault; failing that, one in doubt; failing that, the largest."""
    search, verdict = judged
    if verdict.fault:
        return (2, search.n > 3)
    return (int(not verdict.certain), search.n, len(search.steps))


def _judged(board: Candidate, record: Record, options: Options) -> Iterator[tuple[Search, Verdict]]:
    found = attempts(board.reader, board.variable.changes, record.habits)
    starts = [0, *(attempt.sightings[0][0] for attempt in found[1:]), sys.maxsize]
    for number, attempt in enumerate(found):
        if attempt.frame.n > MAX_N:
            if number:
                return
            raise UserError(
                message("The board is too large to replay: N may be up to {most}.", most=MAX_N)
            )
        reports = [r for r in record.reports if starts[number] <= r.clock < starts[number + 1]]
        search = _walked(attempt, reports, options)
        if search.steps:
            ending = record.ending if attempt is found[-1] else FINISHED
            shared_rows = board.variable.shared_rows
            verdict = judge(
                Case(search, reports, ending, record.habits, shared_rows, len(found) == 1)
            )
            if ending.reason == "finished" and not verdict.fault:
                _clear_abandoned(search)
            yield search, verdict


def _walked(attempt: Attempt, reports: list[Report], options: Options) -> Search:
    """As recorded, unless the output shows that the last queen was never written down."""
    search = walk(*attempt, most=options.max_moves)
    if max(search.depth) == search.n - 1 and search.n > 1:
        completed = walk(*attempt, most=options.max_moves, complete=True)
        if completed.solutions() and Case(completed, reports, FINISHED, Habits()).confirmed:
            return completed
    return search


def _clear_abandoned(search: Search) -> None:
    """A search that ran out of squares ends on an empty board, whatever its list still holds."""
    top = search.path[-1]
    if not search.cut_short and not (search.depth[top] == search.n and search.peaceful[top]):
        while len(search.path) > 1:
            search.take_off(search.clocks[-1], search.lines[-1])


def _no_board(name: str, options: Options) -> Message:
    if options.variable:
        return message(
            "{name} ended, and no variable called {variable} ever held a queen.",
            name=name,
            variable=options.variable,
        )
    return message(
        "{name} ended, and no board was found: it put no queen into a list or a matrix. "
        "Check that the search is called, or name the board with --var.",
        name=name,
    )


def _board_note(variable: str) -> Message:
    if variable == NESTED_LOOPS:
        return message("The counters of the nested loops were taken for the board.")
    return message("The variable {variable} was taken for the board.", variable=variable)


def _notes(source: Source, record: Record, options: Options) -> Iterator[Message]:
    if source.foreign_encoding:
        yield message(
            "The file was read as {encoding}, which Python itself refuses. Save it as UTF-8.",
            encoding=source.foreign_encoding,
        )
    if record.habits.answers:
        given = record.habits.answers[: len(options.answers)]
        yield message("input() was answered with: {answers}", answers=", ".join(given))
    is_silent = not record.habits.window and not any(report.text for report in record.reports)
    if record.ending.reason == "finished" and is_silent:
        yield message("The program printed nothing.")
    if record.habits.slept:
        yield message("Its short pauses (sleep) were left out.")
    limits = {
        "input": message("It kept asking for input, and was stopped."),
        "window": message("It was only waiting in its window, and was stopped."),
        "seconds": message(
            "It was stopped at the time limit of {limit} s.", limit=format(options.max_seconds, "g")
        ),
        "moves": counted(
            "It was stopped at the limit of {count} recorded move.",
            "It was stopped at the limit of {count} recorded moves.",
            options.max_moves,
        ),
        "output": counted(
            "It was stopped at the limit of {count} byte of output.",
            "It was stopped at the limit of {count} bytes of output.",
            options.max_output,
        ),
    }
    if record.ending.reason in limits:
        yield limits[record.ending.reason]
