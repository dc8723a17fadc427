"""hetmany run --report: sum up a class's homework."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from hetmany.cli.progress import drain
from hetmany.cli.terminal import harmless
from hetmany.replay import FaultKind, Options, Replay, examine
from hetmany.text.language import UserError, _, grouped, message

NO_FAULT, FAULT, UNREADABLE = 0, 1, 2
NOT_HOMEWORK = ("__pycache__", "__MACOSX", "site-packages", "venv")  # folders


def examined(path: Path, options: Options) -> Replay:
    return drain(examine(path, options), harmless(path.name))


def as_object(replay: Replay) -> dict[str, object]:
    fault = replay.fault
    return {
        "n": replay.n,
        "placements": replay.placements,
        "solutions": replay.solutions,
        "fault": fault
        and {"kind": fault.kind.value, "line": fault.line, "message": str(fault.message)},
        "certain": replay.certain,
    }


def programs_in(paths: Sequence[Path]) -> Iterator[tuple[str, Path]]:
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


def print_report(programs: list[tuple[str, Path]], options: Options, as_json: bool) -> int:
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
            replay = examined(path, options)
        except UserError as error:
            worst = UNREADABLE
            data: dict[str, object] = {"error": str(error.reason)}
            cells = (_("not examined"), "", "", str(error.reason))
        else:
            worst = max(worst, FAULT if replay.fault else NO_FAULT)
            data = as_object(replay)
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
