"""hetmany export: a picture of one step or position, or an animation of the search."""

import os
from pathlib import Path
from typing import NamedTuple

import click

import solver
from hetmany.cli import terminal
from hetmany.cli.inputs import answers_in
from hetmany.cli.options import FORCE, SIZE, WholeNumber, number, option, subcommand
from hetmany.cli.progress import drain
from hetmany.common.saving import check_free, save
from hetmany.homework.positions.model import USUAL_N, Given
from hetmany.homework.positions.reader import only_position
from hetmany.text.language import UserError, _, grouped, message
from hetmany.textbook.way import Way
from hetmany.ui.panels.side_panel import Panel
from solver import MAX_N, Step

MOST_FRAMES = 1000  # enough for the 981 steps to the first solution at N = 8
MOST_PIXELS = 500_000_000  # in all the frames together, which bounds the wait and the file's size
SUGGESTED_STEPS = 100  # in place of too many

# A GIF's usual widths in pixels. A PNG is twice as wide, since it is only one frame.
BOARD_WIDTH = 448
WIDTH_WITH_PANEL = 1000


class _Look(NamedTuple):
    """How a step is drawn."""

    way: Way
    panel: Panel | None
    width: int


@subcommand(
    "export",
    message("Save a picture (PNG) or an animation (GIF) for slides."),
    message(
        "A PNG shows one step, by default the first solution, or a position. A GIF shows the "
        "steps from --step to --to, by default from the empty board to the first solution. "
        "It can have up to {frames} steps and, in all, {millions} million pixels.",
        frames=MOST_FRAMES,
        millions=MOST_PIXELS // 10**6,
    ),
)
@click.argument("out", type=click.Path(path_type=Path))
@SIZE
@number("--step K", WholeNumber(0), message("The step, or a GIF's first."))
@number("--to K", WholeNumber(0), message("A GIF's last step."))
@option(
    "--position",
    metavar="INPUT",
    help=message("A position to draw instead of a step: typed in place, or a file."),
)
@option(
    "--panel",
    type=click.Choice(["code", "tree"], case_sensitive=False),
    help=message("Add this panel, the sentence and the counters."),
)
@option(
    "--by",
    "way",
    type=click.Choice(Way, case_sensitive=False),
    default=Way.ROWS,
    help=message("Fill the board by rows, which is the default, or by columns as in the lesson."),
)
@number(
    "--size PX", WholeNumber(200, 4000), message("The width in pixels, from {least} to {most}.")
)
@number(
    "--pace K",
    WholeNumber(1, 50),
    message("A GIF's steps a second, from 1 to 50. By default 2."),
    default=2,
)
@FORCE
def command(
    out: Path,
    n: int | None,
    step: int | None,
    to: int | None,
    position: str | None,
    panel: str | None,
    way: Way,
    size: int | None,
    pace: int,
    force: bool,
) -> None:
    is_gif = _is_gif(out)
    look = _Look(way, Panel[panel.upper()] if panel else None, size or _usual_width(is_gif, panel))
    if position is not None:
        _check_beside_position(is_gif, step, look)
    if to is not None and not is_gif:
        raise UserError("--to is for a GIF. A PNG shows the one step given by --step.")
    check_free(out, force)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame would greet on stdout
    if position is not None:
        data = _position_png(position, n, look.width)
    elif is_gif:
        data = _gif(n, step, to, look, pace)
    else:
        data = _step_png(n, step, look)
    save({out: data}, force)
    terminal.note(_("Saved {path}.").format(path=out))


def _is_gif(out: Path) -> bool:
    """False for a PNG. Any other name is refused."""
    if out.suffix.lower() not in (".png", ".gif"):
        raise UserError("The name must end in .png or .gif, unlike {path}.", path=out)
    return out.suffix.lower() == ".gif"


def _check_beside_position(is_gif: bool, step: int | None, look: _Look) -> None:
    """Refuse the options that only make sense for the search."""
    if is_gif or step is not None or look.panel or look.way is Way.COLUMNS:
        raise UserError("--position makes a PNG, and goes with none of --step, --panel and --by.")


def _usual_width(is_gif: bool, panel: str | None) -> int:
    width = WIDTH_WITH_PANEL if panel else BOARD_WIDTH
    return width if is_gif else 2 * width


# The next three import `pictures` late, so that `hetmany --help` doesn't load pygame.


def _position_png(position: str, n: int | None, width: int) -> bytes:
    from hetmany.export import pictures

    read = only_position(answers_in([position], Given(n)))
    if read.n > MAX_N:
        raise UserError("A position is drawn only up to N = {most}.", most=MAX_N)
    terminal.note(read.described)
    return pictures.png(pictures.position_picture(read.n, read.queens, width))


def _step_png(n: int | None, number: int | None, look: _Look) -> bytes:
    from hetmany.export import pictures

    return pictures.png(pictures.step_picture(_step(n or USUAL_N, number), *look))


def _gif(n: int | None, first: int | None, last: int | None, look: _Look, pace: int) -> bytes:
    from hetmany.export import pictures

    pixels = look.width**2
    if look.panel:
        pixels //= 2  # the picture is half as high as it is wide
    most_frames = min(MOST_FRAMES, MOST_PIXELS // pixels)
    steps = _steps(n or USUAL_N, first or 0, last, most_frames)
    return drain(pictures.gif(steps, *look, pace), _("Drawing…"))


def _step(n: int, number: int | None) -> Step:
    """The step with this number, or the first solution."""
    start = solver.start(n)
    work = solver.next_solution(start) if number is None else solver.go_to(start, number)
    step = drain(work, _("Searching…"))
    if number is not None and step.number < number:
        raise UserError(
            "There is no step {step}: at N = {n} the search ends at step {last}.",
            step=grouped(number),
            n=n,
            last=grouped(step.number),
        )
    return step


def _steps(n: int, first: int, last: int | None, most: int) -> list[Step]:
    """From `first` to `last`, or to the next solution. Too many are refused before any is drawn."""
    if last is not None and last < first:
        raise UserError("--to can't be smaller than --step.")
    steps = [_step(n, first)]
    while steps[-1].number != last and not steps[-1].is_end:
        steps.append(solver.forward(steps[-1]))
        if len(steps) > most:
            raise UserError(
                "That GIF would be huge. Choose fewer steps, such as --step {first} --to {last}, "
                "or a smaller -n or --size.",
                first=first,
                last=first + min(most - 1, SUGGESTED_STEPS),
            )
        if last is None and steps[-1].is_solution:
            break
    return steps
