"""hetmany check: whether each position is a solution."""

import gc
import json
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

import click

from hetmany.cli.inputs import answers_in, files_in, position_input
from hetmany.cli.options import flag, option, result_options, subcommand
from hetmany.cli.terminal import complain, note, print_in_colour
from hetmany.homework.marking import answers as verdicts
from hetmany.homework.marking.answers import Judged, Verdict, as_pupils, odd_size, usual_sizes
from hetmany.homework.marking.destination import Destination
from hetmany.homework.marking.results import UNREADABLE
from hetmany.homework.positions.files import MAX_MEGABYTES
from hetmany.homework.positions.model import MAX_SIZE, Given, Position, Star, Unreadable
from hetmany.homework.positions.reader import Answer
from hetmany.text.language import Message, _, grouped, message
from hetmany.text.writing import printable

COLOURS = {Verdict.SOLUTION: "green", Verdict.ATTACKED: "red", Verdict.INCOMPLETE: "yellow"}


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
    place = Destination(table, feedback, force, sources=files_in(words))
    place.check()
    gc.disable()  # a large class makes millions of objects and no cycles
    click.get_current_context().call_on_close(gc.enable)
    answers = answers_in(words, Given(n, star, answer_columns=columns, name_columns=names))
    usual, is_class = usual_sizes(answers), len(answers) > 1
    found = [_print(each, odd_size(each, usual), is_class, as_json) for each in answers]
    if is_class:
        tally = Counter(compress(found, (not odd_size(each, usual) for each in answers)))
        (note if as_json else print)(_tally(tally, len(answers)))
        _warn_of_mixed_sizes(answers)
    if place.wanted:
        note(*place.save(list(as_pupils(answers))))
    sys.exit(UNREADABLE if None in found else int(set(found) != {Verdict.SOLUTION}))


def _print(
    answer: Answer, warning: Message | None, is_class: bool, as_json: bool
) -> Verdict | None:
    """Returns the verdict, or None for an answer that can't be read."""
    label = f"{printable(answer.label)}: " if answer.label else ""
    name = label or (_("Line {line}").format(line=answer.line) + ": " if is_class else "")
    if isinstance(answer.result, Unreadable):
        if is_class and not as_json:  # so that a saved report has every pupil in it
            print_in_colour(name, _("This answer can't be read."), "red")
        complain(f"{label}{answer.result.reason}", answer.result.advice)
        return None
    judged = verdicts.judge(answer.result)
    if as_json:
        _print_json(judged, answer.label)
    else:
        print_in_colour(name, str(verdicts.headline(judged)), COLOURS[judged.verdict])
        lines: list[object] = [warning, judged.position.described]
        if judged.verdict is not Verdict.SOLUTION:
            lines += (*verdicts.attack_lines(judged), *verdicts.board_lines(judged))
        print("\n".join(f"  {line}" for line in lines if line))
    for remark in (as_json and warning, answer.result.advice):
        if remark:
            note(f"{name}{remark}")
    return judged.verdict


def _print_json(judged: Judged, label: str) -> None:
    position = judged.position
    record = {
        **({"label": label} if label else {}),
        "n": position.n,
        "queens": position.queens,
        "verdict": judged.verdict.value,
        "attacks": [(attack.queen, attack.target) for attack in judged.attacks],
        "read_as": position.read_as.value,
    }
    print(json.dumps(record))


def _tally(tally: Counter[Verdict | None], total: int) -> str:
    """`tally` leaves out the answers for another N than the class's."""
    text = _(
        "In all: {total}. Solutions: {solutions}, with attacks: {attacked}, "
        "incomplete: {incomplete}, unreadable: {unreadable}."
    )
    if other := total - tally.total():
        text += " " + _("For another N: {count}.").format(count=grouped(other))
    return text.format(
        total=grouped(total),
        solutions=grouped(tally[Verdict.SOLUTION]),
        attacked=grouped(tally[Verdict.ATTACKED]),
        incomplete=grouped(tally[Verdict.INCOMPLETE]),
        unreadable=grouped(tally[None]),
    )


def _warn_of_mixed_sizes(answers: Sequence[Answer]) -> None:
    sizes = Counter(each.result.n for each in answers if isinstance(each.result, Position))
    if len(sizes) > 1:
        text = _("The boards differ in size. To hold them all to {n} × {n}, add -n {n}.")
        note(text.format(n=sizes.most_common(1)[0][0]))
