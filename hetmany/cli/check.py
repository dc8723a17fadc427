"""hetmany check: whether each position is a solution."""

import gc
import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from hetmany.cli.inputs import answers_in, files_in, position_input
from hetmany.cli.options import flag, option, result_options, subcommand
from hetmany.cli.terminal import complain, note, print_in_colour
from hetmany.homework.marking import answers as verdicts
from hetmany.homework.marking.answers import (
    JudgedPosition,
    Standing,
    as_pupils,
    odd_size,
    usual_sizes,
)
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.rows import UNREADABLE
from hetmany.homework.positions.files import MAX_MEGABYTES
from hetmany.homework.positions.model import MAX_SIZE, Given, Position, Star, Unreadable
from hetmany.homework.positions.reader import Answer
from hetmany.text.language import Message, _, grouped, message
from hetmany.text.writing import printable

COLOURS = {Standing.SOLUTION: "green", Standing.ATTACKED: "red", Standing.INCOMPLETE: "yellow"}


@subcommand(
    "check",
    message("Say whether each position is a solution, and if not, why."),
    message(
        "INPUT is a position, one or more files, or - for standard input. A position may be a "
        "list of columns (2 4 1 3), (row, column) pairs, chess squares (a2 b4), FEN or a grid. "
        "A text, CSV or XLSX file may hold a whole class's answers, with names.\n\n"
        "A file may have up to {megabytes} MB, and a board up to {most} rows. "
        "Boards of up to {drawn} rows are drawn.",
        megabytes=MAX_MEGABYTES,
        most=MAX_SIZE,
        drawn=verdicts.MAX_DRAWN,
    ),
)
@position_input(MAX_SIZE, Star.QUEEN)
@flag("--json as_json", message("Print a line of JSON for each position."))
@option(
    "--column",
    "columns",
    multiple=True,
    metavar="COLUMN",
    help=message("The column of a table that holds the answers: its heading, F, or a range C-J."),
)
@option(
    "--name",
    "names",
    multiple=True,
    metavar="COLUMN",
    help=message("The column that holds the names. Repeat the option to join two."),
)
@result_options
def command(
    words: Sequence[str],
    n: int | None,
    star: Star | None,
    as_json: bool,
    columns: tuple[str, ...],
    names: tuple[str, ...],
    table: Path | None,
    feedback: Path | None,
    force: bool,
) -> None:
    destination = Destination(table, feedback, force, sources=files_in(words))
    destination.check()
    gc.disable()  # a large class makes millions of objects and no cycles
    click.get_current_context().call_on_close(gc.enable)
    answers = answers_in(words, Given(n, star, answer_columns=columns, name_columns=names))
    exit_code = _report(answers, as_json)
    if destination.wanted:
        note(*destination.save(list(as_pupils(answers))))
    sys.exit(exit_code)


def _report(answers: Sequence[Answer], as_json: bool) -> int:
    """Print each answer's verdict, and a class's tally. Returns the exit code."""
    usual = usual_sizes(answers)
    is_class = len(answers) > 1
    found: set[Standing | None] = set()  # None stands for an answer that can't be read
    tally: Counter[Standing | None] = Counter()
    for answer in answers:
        size_warning = odd_size(answer, usual)
        verdict = _print_answer(answer, size_warning, is_class, as_json)
        found.add(verdict)
        if not size_warning:
            tally[verdict] += 1
    if is_class:
        tell = note if as_json else print
        tell(_tally_line(tally, len(answers)))
        _warn_of_mixed_sizes(answers)
    if None in found:
        return UNREADABLE
    return 0 if found == {Standing.SOLUTION} else 1


def _print_answer(
    answer: Answer, size_warning: Message | None, is_class: bool, as_json: bool
) -> Standing | None:
    """Print the verdict on one answer, and return it: None if the answer can't be read."""
    whose = _whose(answer, is_class)
    position = answer.result
    if isinstance(position, Unreadable):
        if is_class and not as_json:  # so that a saved report has every pupil in it
            print_in_colour(whose, _("This answer can't be read."), "red")
        label = whose if answer.label else ""  # the reason has the line's number already
        complain(f"{label}{position.reason}", position.advice)
        return None
    judged = verdicts.judge(position)
    if as_json:
        _print_json(judged, answer.label)
        if size_warning:
            note(f"{whose}{size_warning}")
    else:
        _print_in_words(judged, whose, size_warning)
    if position.advice:
        note(f"{whose}{position.advice}")
    return judged.verdict


def _whose(answer: Answer, is_class: bool) -> str:
    """What goes in front of a verdict: "Ala: ", "Line 3: ", or nothing for a lone answer."""
    if answer.label:
        return f"{printable(answer.label)}: "
    return _("Line {line}").format(line=answer.line) + ": " if is_class else ""


def _print_in_words(judged: JudgedPosition, whose: str, size_warning: Message | None) -> None:
    print_in_colour(whose, str(verdicts.headline(judged)), COLOURS[judged.verdict])
    details: list[object] = [size_warning, judged.position.described]
    if judged.verdict is not Standing.SOLUTION:
        details += verdicts.attack_lines(judged)
        details += verdicts.board_lines(judged)
    print("\n".join(f"  {line}" for line in details if line))


def _print_json(judged: JudgedPosition, label: str) -> None:
    position = judged.position
    record: dict[str, object] = {"label": label} if label else {}
    record |= {
        "n": position.n,
        "queens": position.queens,
        "verdict": judged.verdict.value,
        "attacks": [(attack.queen, attack.target) for attack in judged.attacks],
        "read_as": position.read_as.value,
    }
    print(json.dumps(record))


def _tally_line(tally: Counter[Standing | None], total: int) -> str:
    """The counts in words. `tally` leaves out the answers for another N than the class's."""
    text = _(
        "In all: {total}. Solutions: {solutions}, with attacks: {attacked}, "
        "incomplete: {incomplete}, unreadable: {unreadable}."
    )
    for_another_n = total - tally.total()
    if for_another_n:
        text += " " + _("For another N: {count}.").format(count=grouped(for_another_n))
    return text.format(
        total=grouped(total),
        solutions=grouped(tally[Standing.SOLUTION]),
        attacked=grouped(tally[Standing.ATTACKED]),
        incomplete=grouped(tally[Standing.INCOMPLETE]),
        unreadable=grouped(tally[None]),
    )


def _warn_of_mixed_sizes(answers: Sequence[Answer]) -> None:
    sizes = Counter(each.result.n for each in answers if isinstance(each.result, Position))
    if len(sizes) > 1:
        text = _("The boards differ in size. To hold them all to {n} × {n}, add -n {n}.")
        commonest, _count = sizes.most_common(1)[0]
        note(text.format(n=commonest))
