"""The lines to mend. Each is named on evidence, and the mended line is never given."""

import ast
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from hetmany.homework.child.mending import edited_reports
from hetmany.homework.child.protocol import Report
from hetmany.homework.program.edits import edits
from hetmany.homework.program.edits.edit import Edit, Mistake
from hetmany.homework.program.facts import Facts
from hetmany.homework.program.suspects import COMPARES
from hetmany.homework.program.version import Version
from hetmany.homework.replay.lines import Lines
from hetmany.homework.replay.search import Search
from hetmany.homework.replay.seen import seen
from hetmany.homework.results import Cause, Fault
from hetmany.homework.running.launcher import run_alone, run_probes
from hetmany.homework.running.run import Run, run_of
from hetmany.text.language import Message, joined, message
from hetmany.text.writing import excerpt

MOST_CAUSES = 3
EDITING_SECONDS = 2  # for each round, and never more than the program's own limit
RETRACING_SECONDS = 2
LOOK_AT = message("Look at line {line}.")
ADVICE = {
    Mistake.COMPARES: COMPARES,
    Mistake.SHARED_ROWS: message("Line {line} makes all the rows one and the same list."),
    Mistake.TEXT: message("Line {line} gets text from input(), where a number is needed."),
    Mistake.LOOP: message("Check which values the loop in line {line} goes through."),
    Mistake.CONDITION: message("Check the condition in line {line}."),
    Mistake.LENGTH: message("Check the length and the contents of the list made in line {line}."),
    Mistake.VALUE: message("Check the values that line {line} uses."),
    Mistake.NO_COPY: message(
        "Line {line} takes the list itself, which the search goes on changing, and not a copy."
    ),
    Mistake.IGNORED: message(
        "In line {line}, {call} returns True when it succeeds, but nothing uses that value."
    ),
    Mistake.RETURNS_AT_ONCE: message(
        "Line {line} returns whatever {call} gives, even a failure, so nothing else is tried."
    ),
    Mistake.TOO_DEEP: message("Check the indentation of line {line}: it is indented too far."),
    Mistake.TOO_SHALLOW: message(
        "Check the indentation of line {line}: it is not indented enough."
    ),
    Mistake.JUMP: message("Check whether line {line} should end the loop or the function there."),
    Mistake.ORDER: message("Check where line {line} stands: it runs too early or too late."),
    Mistake.NO_RETURN: message("After line {line} the function ends, and returns nothing."),
    Mistake.NO_UNDOING: message("An instruction is missing after line {line}."),
}
UNUSED_RESULT = message("In line {line}, nothing uses the solution that {call} returns.")

IsMended = Callable[[Run], bool]


def causes_of(
    fault: Fault, search: Search | None, mending: Sequence[Edit], facts: Facts
) -> tuple[Cause, ...]:
    """Lines whose edit mends the result; failing that, lines at which the fault is seen."""
    sightings = list(seen(search, fault, _lines_up_to(fault, search))) if search else []
    observed = {cause.line: cause for cause in reversed(sightings)}
    if not mending:
        found = (observed[line] for line in reversed(observed))
        located = (c._replace(message=joined(LOOK_AT.about(line=c.line), c.message)) for c in found)
        return tuple(located)[:MOST_CAUSES]
    return proved_causes(mending, observed, facts)


def proved_causes(
    mending: Sequence[Edit], observed: dict[int, Cause], facts: Facts
) -> tuple[Cause, ...]:
    """A line at which the fault was also seen comes first."""
    ranked = sorted(mending, key=lambda edit: (edit.line not in observed, edit.mistake))
    return tuple(_proved(edit, observed.get(edit.line), facts) for edit in ranked[:MOST_CAUSES])


def _proved(edit: Edit, observed: Cause | None, facts: Facts) -> Cause:
    text = joined(_advice(edit, facts), observed and observed.message)
    return Cause(edit.line, text, observed and observed.moment, is_proved=True)


def _advice(edit: Edit, facts: Facts) -> Message:
    gives_true = any(isinstance(n, ast.Constant) and n.value is True for n in facts.nodes)
    text = (
        UNUSED_RESULT
        if edit.mistake is Mistake.IGNORED and not gives_true
        else ADVICE[edit.mistake]
    )
    return text.about(line=edit.line, call=excerpt(edit.call))


def _lines_up_to(fault: Fault, search: Search) -> Lines:
    """The few lines that every traced run keeps, or those of another run if the fault is later."""
    clocks = search.tree.clocks
    lines = Lines(search.run, clocks)
    is_missed = fault.square and not lines.reaches(clocks[min(fault.step, len(clocks) - 1)])
    if not is_missed or not search.facts.may_rerun:
        return lines
    limits = search.facts.setup.limits
    limits = replace(limits, seconds=min(limits.seconds, RETRACING_SECONDS))
    again = run_alone(search.facts, search.run.version, limits, is_traced=True, keeps_lines=True)
    return Lines(again, clocks)


def mending_edits(
    facts: Facts, versions: Sequence[Version], n: int, is_mended: IsMended, spared: Collection[int]
) -> list[Edit]:
    """For each line, the plainest edit with which all these versions are right.

    The first version sifts the edits, so it should be a small one that fails. `n` is the program's
    own size, and the `spared` lines are known to be right.
    """
    for is_bold in (False, True):
        every = list(edits(facts.tree, is_bold))
        chosen = [at for at, edit in enumerate(every) if _is_allowed(edit, n, spared)]
        for part in (versions[:1], versions[1:]):
            chosen = list(_passing(facts, part, n, is_bold, chosen, is_mended)) if part else chosen
        if chosen:
            return _plainest(every[at] for at in chosen)
    return []


def _is_allowed(edit: Edit, n: int, spared: Collection[int]) -> bool:
    """Another N would mend nothing."""
    old = getattr(edit.owner, edit.field)
    gone = set(old) - set(edit.value) if isinstance(old, list) else {old}
    is_resizing = any(isinstance(node, ast.Constant) and node.value == n for node in gone)
    return edit.line not in spared and not is_resizing


def _passing(
    facts: Facts,
    versions: Sequence[Version],
    n: int,
    is_bold: bool,
    chosen: list[int],
    is_mended: IsMended,
) -> Iterator[int]:
    limits = replace(facts.setup.limits, seconds=min(facts.setup.limits.seconds, EDITING_SECONDS))
    probe = partial(edited_reports, versions, n, is_bold, chosen)
    sent = run_probes(facts, [probe], limits) if chosen else {}
    judged: dict[tuple[int, bytes], bool] = {}  # many edits print the same

    def passes(number: int, place: int) -> bool:
        report = Report(*sent[number, place])
        if (place, report.output) not in judged:
            run = run_of(versions[place], [report], report.output, limits.seconds)
            judged[place, report.output] = is_mended(run)
        return judged[place, report.output]

    finished = (number for number in chosen if (number, len(versions) - 1) in sent)
    return (number for number in finished if all(passes(number, at) for at in range(len(versions))))


def _plainest(found: Iterator[Edit]) -> list[Edit]:
    """One for each line. An added statement counts only where nothing plainer mends it."""
    by_line: dict[int, Edit] = {}
    for edit in sorted(found, key=lambda edit: edit.mistake):
        by_line.setdefault(edit.line, edit)
    plainer = [edit for edit in by_line.values() if edit.mistake is not Mistake.NO_UNDOING]
    return plainer or list(by_line.values())
