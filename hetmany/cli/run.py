"""hetmany run: replay a pupil's program, or sum up a class's homework."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from hetmany.cli.options import WholeNumber, option, subcommand
from hetmany.cli.progress import drain
from hetmany.cli.terminal import harmless, note
from hetmany.replay import FaultKind, Options, Replay, examine
from hetmany.text.language import UserError, _, grouped, message

NO_FAULT, FAULT, UNREADABLE = 0, 1, 2
DEFAULTS = Options()
NOT_HOMEWORK = ("__pycache__", "__MACOSX", "site-packages", "venv")  # folders


@subcommand(
    "run",
    message("Replay your own program on the board, and find its first wrong step."),
    message(
        "The program runs with your own rights, as it would under python. This is not a sandbox: "
        "run only files that you trust. Exit codes: 0 no fault found, 1 a fault, 2 the file can't "
        "be read or compiled, or has no board."
    ),
)
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=Path)
@option(
    "--json", "as_json", is_flag=True, help=message("Print the verdict as JSON, with no window.")
)
@option(
    "--report",
    is_flag=True,
    help=message("Print a row for each file, with no window. A folder stands for its .py files."),
)
@option("--var", metavar="NAME", help=message("The variable that holds the board."))
@option(
    "--input",
    "answers",
    multiple=True,
    default=DEFAULTS.answers,
    metavar="TEXT",
    help=message("The answer to input(); repeat the option for later questions. By default 8."),
)
@option(
    "--max-seconds",
    type=WholeNumber(1, 3600),
    default=int(DEFAULTS.max_seconds),
    metavar="S",
    help=message(
        "Stop the program after this time. By default {limit}.", limit=int(DEFAULTS.max_seconds)
    ),
)
@option(
    "--max-moves",
    type=WholeNumber(10),
    default=DEFAULTS.max_moves,
    metavar="K",
    help=message(
        "Stop it after this many changes to one variable. By default {limit}.",
        limit=DEFAULTS.max_moves,
    ),
)
@option(
    "--max-output",
    type=WholeNumber(1),
    default=DEFAULTS.max_output,
    metavar="B",
    help=message(
        "Stop it after it prints this many bytes. By default {limit}.", limit=DEFAULTS.max_output
    ),
)
def command(
    files: tuple[Path, ...],
    as_json: bool,
    report: bool,
    var: str | None,
    answers: tuple[str, ...],
    max_seconds: int,
    max_moves: int,
    max_output: int,
) -> None:
    options = Options(var, answers, max_seconds, max_moves, max_output)
    if report:
        sys.exit(_report(list(_programs(files)), options, as_json))
    if len(files) > 1 or files[0].is_dir():
        raise UserError(message("To examine several programs, or a folder, add --report."))
    replay = _examined(files[0], options)
    if as_json:
        print(json.dumps(_as_object(replay)))
        for each in replay.notes if replay.certain else (replay.verdict, *replay.notes):
            note(each)
    else:
        for each in (replay.verdict, *replay.notes):
            print(harmless(each), flush=True)
        # Imported here, so that --json and --report don't load pygame.
        from hetmany.window.launch import open_window

        open_window(replay=replay)
    sys.exit(FAULT if replay.fault else NO_FAULT)


def _examined(path: Path, options: Options) -> Replay:
    return drain(examine(path, options), harmless(path.name))


def _as_object(replay: Replay) -> dict[str, object]:
    fault = replay.fault
    return {
        "n": replay.n,
        "placements": replay.placements,
        "solutions": replay.solutions,
        "fault": fault
        and {"kind": fault.kind.value, "line": fault.line, "message": str(fault.message)},
        "certain": replay.certain,
    }


def _programs(paths: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Each program, with the name under which it is listed. Pupils may have a folder each."""
    for path in paths:
        if not path.is_dir():
            yield str(path), path
            continue
        found = sorted(file for file in path.rglob("*") if _is_homework(file, path))
        if not found:
            raise UserError(message("The folder {path} holds no .py file.", path=str(path)))
        for file in found:
            yield str(file.relative_to(path) if len(paths) == 1 else file), file


def _is_homework(file: Path, folder: Path) -> bool:
    parts = file.relative_to(folder).parts
    is_hidden = any(part.startswith(".") or part in NOT_HOMEWORK for part in parts)
    return file.suffix.lower() in (".py", ".pyw") and not is_hidden and file.is_file()


def _report(programs: list[tuple[str, Path]], options: Options, as_json: bool) -> int:
    """Print each row as soon as it is known. One bad file doesn't stop the rest."""
    heading = (_("File"), _("Verdict"), "N", _("Solutions"), _("Details"))
    widths = (
        max(len(heading[0]), *(len(harmless(name)) for name, _path in programs)),
        20,
        2,
        11,
        0,
    )
    if not as_json:
        _print_row(heading, widths)
    worst = NO_FAULT
    for name, path in programs:
        try:
            replay = _examined(path, options)
        except UserError as error:
            worst = UNREADABLE
            data: dict[str, object] = {"error": str(error.reason)}
            cells = (_("not examined"), "", "", str(error.reason))
        else:
            worst = max(worst, FAULT if replay.fault else NO_FAULT)
            data = _as_object(replay)
            details = " ".join(map(str, (replay.verdict, *replay.notes)))
            cells = (_label(replay), str(replay.n or ""), grouped(len(replay.solutions)), details)
        if as_json:
            print(json.dumps({"file": name, **data}), flush=True)
        else:
            _print_row((name, *cells), widths)
    return worst


def _print_row(cells: Sequence[str], widths: Sequence[int]) -> None:
    padded = (harmless(cell).ljust(width) for cell, width in zip(cells, widths, strict=True))
    print("  ".join(padded), flush=True)


def _label(replay: Replay) -> str:
    if replay.fault is None:
        return _("no fault") if replay.certain else _("can't tell")
    return {
        FaultKind.ATTACKED: _("attacked queen"),
        FaultKind.SKIPPED: _("skipped square"),
        FaultKind.WRONG_SOLUTION: _("wrong solution"),
        FaultKind.GAVE_UP: _("gives up"),
        FaultKind.TIMEOUT: _("never ends"),
        FaultKind.EXCEPTION: _("exception"),
    }[replay.fault.kind]
