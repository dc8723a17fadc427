"""One run of a program: judged, borne out, and made a Replay with moves, lines and notes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from hetmany.homework.finding.choice import candidates
from hetmany.homework.finding.reading import Form
from hetmany.homework.finding.tree import Moves
from hetmany.homework.judging.confirm import judgement_of
from hetmany.homework.judging.needs import columns_of, fairly, with_a_search
from hetmany.homework.judging.result import RIGHT, Says
from hetmany.homework.judging.verdict import Judgement
from hetmany.homework.replay import BACKTRACKING, BRUTE_FORCE, Options, Replay
from hetmany.homework.running.launcher import record, run_child
from hetmany.homework.running.lines import Lines
from hetmany.homework.running.record import LIMITS, Recording
from hetmany.homework.running.trials import Trial, Version
from hetmany.homework.source import Source
from hetmany.text.language import Message, counted, joined, message
from solver import MAX_N

LEFT_OUT = message("Cells of the notebook that were never run were left out.")


class Run(NamedTuple):
    """One run of a program, judged."""

    source: Source
    options: Options
    recording: Recording
    judged: Judgement
    set_to: int | None = None  # an N that we have given it

    @property
    def size(self) -> int | None:
        case = self.judged.case
        return case.n if case.board else self.judged.result.n or case.traits.size

    def version(self, n: int) -> Version:
        """The program as it was run, for a child that takes its N to be this."""
        return Version(n, self.source.text, self.options.answers, self.options.arguments)

    def tried(self, trials: list[Trial], seconds: float) -> dict[Any, Any]:
        """What these find in one more child, with no recorder, in at most this time."""
        limits = replace(self.options, max_seconds=min(self.options.max_seconds, seconds))
        traits = self.judged.case.traits
        return dict(run_child(self.source, traits, limits, *trials).batches) if trials else {}

    def again(self, version: Version, **changes: Any) -> "Run":
        """Run another version of the program, with these options changed."""
        given = replace(
            self.options, answers=version.answers, arguments=version.arguments, **changes
        )
        return judged_run(self.source._replace(text=version.text), given, version.n)


def judged_run(source: Source, options: Options, n: int | None = None, traced: bool = True) -> Run:
    """Run a program, find its board, and judge it. `n` is a size that we have set it to."""
    recording, traits = record(source, options, is_traced=traced)
    traits = traits.at(n)
    boards = candidates(recording.tracks, traits, options.variable)
    judged = judgement_of(boards, recording, traits, options)  # the result decides
    judged = fairly(judged, recording, options)  # by the task, and not by our computer
    if not n or options.size:
        judged = with_a_search(judged, source.name, recording, options)
    return Run(source, options, recording, judged, n)


def controlled(run: Run) -> Run:
    """The run, unless a plain one with no recorder does not bear out its fault. Then that one."""
    ending = run.recording.ending
    is_luck = run.judged.case.traits.is_random and ending.reason != "exception"
    if not run.judged.fault or ending.reason in LIMITS or is_luck:  # nothing to compare
        return run
    plain = judged_run(run.source, run.options, run.set_to, traced=False)
    if plain.recording.ending.reason in LIMITS:
        return run
    ends_alike = plain.recording.ending.error[:10] == ending.error[:10]
    outputs = {re.sub(rb"\d+\.\d+(e-\d+)?|0x\w+", b"", e.recording.output) for e in (run, plain)}
    return run if ends_alike and (len(outputs) == 1 or plain.judged.fault) else plain


def replay_of(run: Run) -> Replay:
    source, options, recording, judged, _n = run
    board, tree, result, fault = judged.case.board, judged.case.tree, judged.result, judged.fault
    if tree and judged.case.has_ended and judged.case.is_followed and not fault:
        tree.clear_abandoned()
    lines = Lines(recording, tree.clocks if tree else ()) if options.lines else None
    solutions = map(tree.queens, tree.solutions) if tree else result.solutions
    is_lacking = source.is_partial and result.says not in RIGHT
    return Replay(
        program=source.program,
        options=options,
        source=source.lines,
        n=tree.n if tree else result.n if result.says > Says.UNREAD else None,
        moves=Moves(tree) if tree else (),
        solutions=tuple(map(columns_of, solutions)),
        fault=fault and fault._replace(moment=fault.moment_in(lines)) if lines else fault,
        verdict=joined(judged.text, is_lacking and LEFT_OUT),
        notes=tuple(_notes(run)),
        placements=sum(step > 0 for step in tree.steps) if tree else 0,
        certain=judged.is_certain,
        board=board.track.name if board else None,
        method=_method(judged),
        lines=lines,
        is_checked=judged.is_checked,
        first=tree.numbering[1:] if tree else (1, 1),
    )


def _method(judged: Judgement) -> Message | None:
    case, tree = judged.case, judged.case.tree
    if not tree or case.traits.is_random or tree.n < 4:
        return None
    if tree.form is Form.WHOLE:
        return BRUTE_FORCE if case.traits.enumerates or tree.solutions else None
    if case.followed_attacks:
        return BRUTE_FORCE if case.checks_at_the_end and len(tree.full) > 1 else None
    goes_back = tree.placed_at[-1] > tree.depth[-1]
    return BACKTRACKING if goes_back and case.order else None


def _notes(run: Run) -> Iterator[Message]:
    source, options, recording, judged, _n = run
    case, board = judged.case, judged.case.board
    yield from filter(None, [judged.note])
    if source.cells and (line := judged.fault and judged.fault.line):
        cell = max(each for each in source.cells if each[0] <= line)[1]
        yield message("Line {line} is in cell {cell} of the notebook.", line=line, cell=cell)
    if board and not case.is_followed:
        yield message("The search is long, so only its beginning was recorded.")
    if not board and (judged.result.n or 0) > MAX_N:
        yield message("The board is too large to replay: N may be up to {most}.", most=MAX_N)
    elif options.lines and not board and judged.result.says in RIGHT:  # for someone who watches
        yield message("No board was found among its variables, so there are no moves to show.")
    if options.lines and board and not case.is_alone:
        yield message("Its board starts afresh more than once; shown is N = {n}.", n=case.n)
    if source.foreign_encoding:
        yield message(
            "The file was read as {encoding}, which Python itself refuses. Save it as UTF-8.",
            encoding=source.foreign_encoding,
        )
    if "asked" in recording.events:
        yield message("input() was answered with: {answers}.", answers=", ".join(options.answers))
    seconds, memory = format(options.max_seconds, "g"), options.max_memory
    stops = {
        "window": message("It was only waiting in its window, and was stopped."),
        "seconds": message("It was stopped at the time limit of {limit} s.", limit=seconds),
        "memory": message("It was stopped at the memory limit of {limit} MB.", limit=memory),
        "output": counted(
            "It was stopped at the limit of {count} byte of output.",
            "It was stopped at the limit of {count} bytes of output.",
            options.max_output,
        ),
    }
    if judged.is_checked and recording.ending.reason in stops:
        yield stops[recording.ending.reason]
