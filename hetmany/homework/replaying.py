"""From a judgement to a Replay: the moves, the lines and the notes."""

from collections.abc import Iterator
from typing import NamedTuple

from hetmany.homework.finding.reading import Form
from hetmany.homework.judging.faults import quoted
from hetmany.homework.judging.result import RIGHT, Says
from hetmany.homework.judging.verdict import Judgement
from hetmany.homework.replay import BACKTRACKING, BRUTE_FORCE, Options, Replay
from hetmany.homework.running.lines import Lines
from hetmany.homework.running.record import NESTED_LOOPS, Recording
from hetmany.homework.source import Source
from hetmany.text.language import Message, UserError, counted, joined, message
from solver import MAX_N, Square


class Run(NamedTuple):
    """One run of a program, judged."""

    source: Source
    options: Options
    recording: Recording
    judged: Judgement


def replay_of(run: Run) -> Replay:
    source, options, recording, judged = run
    board, result = judged.case.board, judged.result
    tree = board and board.tree
    if tree and judged.case.has_ended and judged.case.is_followed and not judged.fault:
        tree.clear_abandoned()
    lines = Lines(recording, tree.clocks if tree else ()) if options.lines else None
    fault = judged.fault
    return Replay(
        program=source.program,
        options=options,
        source=source.lines,
        n=tree.n if tree else result.n if result.says > Says.UNREAD else None,
        moves=tree.moves() if tree else (),
        solutions=tuple(
            map(_columns, map(tree.queens, tree.solutions) if tree else result.solutions)
        ),
        fault=fault and fault._replace(moment=fault.moment_in(lines)) if lines else fault,
        verdict=judged.text,
        notes=tuple(_notes(source, recording, judged, options)),
        placements=sum(step > 0 for step in tree.steps) if tree else 0,
        certain=judged.is_certain,
        board=board.track.name if board else None,
        method=_method(judged),
        lines=lines,
    )


def _columns(queens: tuple[Square, ...]) -> tuple[int, ...]:
    return tuple(column for _, column in sorted(queens))


def _method(judged: Judgement) -> Message | None:
    case, tree = judged.case, judged.case.board and judged.case.board.tree
    if not tree or case.traits.is_random or tree.n < 4:
        return None
    if tree.form is Form.WHOLE:
        return BRUTE_FORCE if case.traits.enumerates or tree.solutions else None
    if case.followed_attacks:
        return BRUTE_FORCE if case.checks_at_the_end and len(tree.full) > 1 else None
    goes_back = tree.placed_at[-1] > tree.depth[-1]
    return BACKTRACKING if goes_back and case.order else None


def refuse_if_no_search(run: Run) -> None:
    """Raise UserError for a program that ended normally and showed no sign of a search."""
    source, options, recording, judged = run
    name, traits, result = source.name, judged.case.traits, judged.result
    if judged.case.board or not judged.case.has_ended:
        return
    if options.variable and not any(options.variable in each.name for each in recording.tracks):
        raise UserError(
            "{name} ended, and no variable called {variable} ever held a queen.",
            name=name,
            variable=options.variable,
        )
    has_run = traits.decides and ("called" in recording.events or not traits.has_functions)
    is_no_accident = (result.says in RIGHT and result.number > 9) or result.solutions
    has_result = result.says is not Says.NOTHING or not judged.case.is_solvable
    is_about_queens = is_no_accident or traits.is_about_queens
    if has_run and has_result and is_about_queens and not _is_typed_in(judged):
        return
    text = message(
        "{name} ended, and no board was found, nor a result that a search had given. "
        "Check that the search is called, and that it prints what it finds.",
        name=name,
    )
    said = [line.text for line in recording.printed] or recording.errors.splitlines()
    if last := next((line for line in reversed(said) if line.strip()), None):
        text = joined(text, message('Its last words were "{text}".', text=quoted(last)))
    if traits.reads_arguments and not options.arguments:
        text = joined(text, message("If it needs an argument, give it with --arg."))
    raise UserError(text)


def _is_typed_in(judged: Judgement) -> bool:
    """Does its result simply stand in its text?"""
    traits, result = judged.case.traits, judged.result
    lists = [_columns(queens) for queens in result.solutions]
    lists += [tuple(column - 1 for column in columns) for columns in lists]
    is_count_typed = result.says is Says.RIGHT_COUNT and result.number in traits.numbers
    return not traits.typed_in.isdisjoint(lists) or (is_count_typed and result.number > 10)


def _notes(
    source: Source, recording: Recording, judged: Judgement, options: Options
) -> Iterator[Message]:
    case, board = judged.case, judged.case.board
    if board and board.track.name == NESTED_LOOPS:
        yield message("The counters of the nested loops were taken for the board.")
    elif board:
        yield message("The variable {variable} was taken for the board.", variable=board.track.name)
    elif (judged.result.n or 0) > MAX_N:
        yield message("The board is too large to replay: N may be up to {most}.", most=MAX_N)
    elif judged.result.says is not Says.NOTHING:
        yield message("No board was found among its variables, so there are no moves to show.")
    if board and not case.is_alone:
        yield message("Its board starts afresh more than once; shown is N = {n}.", n=case.n)
    if board and not case.is_followed:
        yield message("The search is long, so only its beginning was recorded.")
    if source.foreign_encoding:
        yield message(
            "The file was read as {encoding}, which Python itself refuses. Save it as UTF-8.",
            encoding=source.foreign_encoding,
        )
    if "asked" in recording.events:
        yield message("input() was answered with: {answers}.", answers=", ".join(options.answers))
    if "slept" in recording.events:
        yield message("Its short pauses (sleep) were left out.")
    if stopped := _stopped(options).get(recording.ending.reason):
        yield stopped


def _stopped(options: Options) -> dict[str, Message]:
    seconds, memory = format(options.max_seconds, "g"), options.max_memory
    return {
        "input": message("It kept asking for input, and was stopped."),
        "window": message("It was only waiting in its window, and was stopped."),
        "seconds": message("It was stopped at the time limit of {limit} s.", limit=seconds),
        "memory": message("It was stopped at the memory limit of {limit} MB.", limit=memory),
        "output": counted(
            "It was stopped at the limit of {count} byte of output.",
            "It was stopped at the limit of {count} bytes of output.",
            options.max_output,
        ),
    }
