"""hetmany export: a picture of one step or position, or an animation of the search."""

import os
from pathlib import Path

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
from solver import MAX_N, Step

MOST_FRAMES = 1000  # enough for the 981 steps to the first solution at N = 8
MOST_PIXELS = 500_000_000  # in all the frames together, which bounds the wait and the file's size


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
    if out.suffix.lower() not in (".png", ".gif"):
        raise UserError("The name must end in .png or .gif, unlike {path}.", path=out)
    is_gif = out.suffix.lower() == ".gif"
    if position is not None and (is_gif or panel or step is not None or way is Way.COLUMNS):
        raise UserError("--position makes a PNG, and goes with none of --step, --panel and --by.")
    if to is not None and not is_gif:
        raise UserError("--to is for a GIF. A PNG shows the one step given by --step.")
    check_free(out, force)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame would greet on stdout
    # Imported late, so that `hetmany --help` doesn't load pygame.
    from hetmany.export import pictures
    from hetmany.ui.panels.side_panel import Panel

    side = Panel[panel.upper()] if panel else None
    width = size or (1000 if panel else 448) * (1 if is_gif else 2)
    if position is not None:
        read = only_position(answers_in([position], Given(n)))
        if read.n > MAX_N:
            raise UserError("A position is drawn only up to N = {most}.", most=MAX_N)
        terminal.note(read.described)
        data = pictures.png(pictures.position_picture(read.n, read.queens, width))
    elif is_gif:
        steps = _steps(n or USUAL_N, step or 0, to, width * width // (2 if panel else 1))
        data = drain(pictures.gif(steps, way, side, width, pace), _("Drawing…"))
    else:
        data = pictures.png(pictures.step_picture(_step(n or USUAL_N, step), way, side, width))
    save({out: data}, force)
    terminal.note(_("Saved {path}.").format(path=out))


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


def _steps(n: int, first: int, last: int | None, pixels_each: int) -> list[Step]:
    """From `first` to `last`, or to the next solution. Too many are refused before any is drawn."""
    if last is not None and last < first:
        raise UserError("--to can't be smaller than --step.")
    most = min(MOST_FRAMES, MOST_PIXELS // pixels_each)
    steps = [_step(n, first)]
    while steps[-1].number != last and not steps[-1].is_end:
        steps.append(solver.forward(steps[-1]))
        if len(steps) > most:
            raise UserError(
                "That GIF would be huge. Choose fewer steps, such as --step {first} --to {last}, "
                "or a smaller -n or --size.",
                first=first,
                last=first + min(most - 1, 100),
            )
        if last is None and steps[-1].is_solution:
            break
    return steps
