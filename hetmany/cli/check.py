"""hetmany check: whether each position is a solution."""

import json
import sys
from collections import Counter
from collections.abc import Sequence

from hetmany.cli import verdicts
from hetmany.cli.group import BAD_INPUT
from hetmany.cli.inputs import INPUT, answers_in, star_option
from hetmany.cli.options import WholeNumber, option, subcommand
from hetmany.cli.terminal import complain, harmless, note, print_in_colour
from hetmany.cli.verdicts import Judged, Verdict
from hetmany.positions import Given, Position, Reading, Star, Unreadable
from hetmany.positions.files import MAX_MEGABYTES
from hetmany.positions.model import MAX_SIZE
from hetmany.text.language import _, grouped, message

COLOURS = {Verdict.SOLUTION: "green", Verdict.ATTACKED: "red", Verdict.INCOMPLETE: "yellow"}


@subcommand(
    "check",
    message("Say whether each position is a solution, and if not, why."),
    message(
        "INPUT is a position, one or more files, or - for standard input. A position may be a "
        "list of columns (2 4 1 3), (row, column) pairs, chess squares (a2 b4), FEN or a grid. "
        "A file may hold a whole class's answers, with names.\n\n"
        "A file may have up to {megabytes} MB, and a board up to {most} rows. "
        "Boards of up to {drawn} rows are drawn.",
        megabytes=MAX_MEGABYTES,
        most=MAX_SIZE,
        drawn=verdicts.MAX_DRAWN,
    ),
)
@INPUT
@option(
    "-n",
    type=WholeNumber(1, MAX_SIZE),
    metavar="N",
    help=message("The size of the board. By default the position shows it, or else it is 8."),
)
@star_option(Star.QUEEN)
@option("--json", "as_json", is_flag=True, help=message("Print a line of JSON for each position."))
def command(words: Sequence[str], n: int | None, star: str, as_json: bool) -> None:
    answers = answers_in(words, Given(n, Star(star)))
    tally: Counter[Verdict | None] = Counter()  # None for an answer that can't be read
    for answer in answers:
        name = _name(answer, among_many=len(answers) > 1)
        if isinstance(answer.result, Unreadable):
            tally[None] += 1
            if len(answers) > 1 and not as_json:  # so that a saved report has every pupil in it
                print_in_colour(name, _("This answer can't be read."), "red")
            label = f"{harmless(answer.label)}: " if answer.label else ""
            complain(f"{label}{answer.result.reason}", answer.result.advice)
        else:
            judged = verdicts.judge(answer.result)
            tally[judged.verdict] += 1
            if as_json:
                _print_json(judged, answer.label)
            else:
                _print_report(judged, name)
            if answer.result.advice:
                note(f"{name}{answer.result.advice}")
    if len(answers) > 1:
        (note if as_json else print)(_tally(tally))
        _warn_of_mixed_sizes(answers)
    sys.exit(BAD_INPUT if tally[None] else int(tally[Verdict.SOLUTION] < len(answers)))


def _name(answer: Reading, among_many: bool) -> str:
    """What goes in front of a sentence about this answer."""
    if answer.label:
        return f"{harmless(answer.label)}: "
    return _("Line {line}").format(line=answer.line) + ": " if among_many else ""


def _print_report(judged: Judged, name: str) -> None:
    print_in_colour(name, verdicts.headline(judged), COLOURS[judged.verdict])
    print(f"  {judged.position.described}")
    if judged.verdict is not Verdict.SOLUTION:
        for line in (*verdicts.attack_lines(judged), *verdicts.board_lines(judged)):
            print(f"  {line}")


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


def _tally(tally: Counter[Verdict | None]) -> str:
    text = _(
        "In all: {total}. Solutions: {solutions}, with attacks: {attacked}, "
        "incomplete: {incomplete}, unreadable: {unreadable}."
    )
    return text.format(
        total=grouped(tally.total()),
        solutions=grouped(tally[Verdict.SOLUTION]),
        attacked=grouped(tally[Verdict.ATTACKED]),
        incomplete=grouped(tally[Verdict.INCOMPLETE]),
        unreadable=grouped(tally[None]),
    )


def _warn_of_mixed_sizes(answers: Sequence[Reading]) -> None:
    """A list with a number missing may be a perfect solution, for the wrong board."""
    sizes = Counter(each.result.n for each in answers if isinstance(each.result, Position))
    if len(sizes) > 1:
        text = _("The boards differ in size. To hold them all to {n} × {n}, add -n {n}.")
        note(text.format(n=sizes.most_common(1)[0][0]))
