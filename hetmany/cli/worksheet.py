"""hetmany worksheet: sheets or a test for the class, and the answer key as a second file."""

from pathlib import Path

import click

from hetmany.cli import terminal
from hetmany.cli.options import FORCE, WholeNumber, flag, number, subcommand
from hetmany.cli.progress import drain
from hetmany.export.worksheet.dealing import WHOLE_CLASS
from hetmany.export.worksheet.saving import MOST_GROUPS_AT, save_sheets, save_test
from hetmany.homework.positions.model import USUAL_N
from hetmany.text.language import UserError, _, message
from hetmany.textbook.way import Way

LARGEST_SEED = 10**18  # so that it fits in the footer


@subcommand(
    "worksheet",
    message("Save worksheets or a test (PDF), and the answer key."),
    message(
        "Each group gets two A4 pages with five exercises of its own or, with --test, one page. "
        "The key goes to a second file: for class.pdf, it is class-key.pdf."
    ),
)
@click.argument("out", type=click.Path(path_type=Path))
@number(
    "--seed S",
    WholeNumber(0, LARGEST_SEED),
    message("The same number gives the same sheets. By default it is random."),
)
@number(
    "--groups K",
    WholeNumber(1, WHOLE_CLASS),
    message("How many groups, up to {most} (fewer on a small board). By default 2."),
    default=2,
)
@number(
    "-n N",
    WholeNumber(min(MOST_GROUPS_AT), max(MOST_GROUPS_AT)),
    message("The size of the board, from {least} to {most}. By default 8."),
)
@flag("--by-columns", message("Exercises 4 and 5 go by columns, as the lesson's program does."))
@flag("--test", message("A 15-minute test on the function probuj, instead of worksheets."))
@FORCE
def command(
    out: Path,
    seed: int | None,
    groups: int,
    n: int | None,
    by_columns: bool,
    test: bool,
    force: bool,
) -> None:
    if out.suffix.lower() != ".pdf":
        raise UserError("The name must end in .pdf, unlike {path}.", path=out)
    if test and n is not None:
        raise UserError("The test has its own boards, so leave out -n.")
    key = out.with_stem(f"{out.stem}-key")
    if test:
        work = save_test(out, key, groups, seed, force)
    else:
        way = Way.COLUMNS if by_columns else Way.ROWS
        work = save_sheets(out, key, n or USUAL_N, groups, way, seed, force)
    terminal.note(*drain(work, _("Drawing the sheets…")))
