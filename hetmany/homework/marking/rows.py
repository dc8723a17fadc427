"""The row of a report for one piece of homework."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path

from hetmany.homework.examine import examine
from hetmany.homework.marking.evidence import causes, evidence
from hetmany.homework.marking.pupils import Piece
from hetmany.homework.marking.results import Result
from hetmany.homework.replay import FaultKind, Method, Options, Outcome, Replay, as_json
from hetmany.text.language import Message, UserError, _
from solver.work import Work


class Status(Enum):
    NO_FAULT = "no fault"
    FAULT = "fault"
    UNSURE = "can't tell"
    NOT_CHECKED = "not checked"


NO_FAULT, FAULT, UNREADABLE = 0, 1, 2  # exit codes
_SIZE_STATUS = {
    Outcome.RIGHT: Status.NO_FAULT,
    Outcome.WRONG: Status.FAULT,
    Outcome.UNKNOWN: Status.UNSURE,
}


@dataclass(frozen=True)
class Row:
    """All that is shown or saved of it. A Replay is too large to keep one for each pupil."""

    pupil: str
    piece: Piece
    status: Status
    verdict: str  # a word or two
    reason: str
    exit_code: int
    data: Mapping[str, object]  # for --json
    notes: Sequence[str] = ()
    n: int | None = None
    solutions: int | None = None
    method: str = ""
    sizes: Mapping[int, Status] = field(default_factory=dict)
    evidence: Sequence[str] = ()

    @property
    def remarks(self) -> list[str]:
        return [*map(str, self.piece.remarks), *self.notes]


def examine_piece(pupil: str, piece: Piece, options: Options) -> Work[Row]:
    """One bad file doesn't stop the rest: its row says what is wrong."""
    if not isinstance(piece.content, Path):
        row = _unexamined(pupil, piece, str(piece.content))
        return replace(row, exit_code=NO_FAULT, data={**row.data, "checked": False})
    try:
        replay = yield from examine(piece.content, options)
    except UserError as error:
        return _unexamined(pupil, piece, str(error.reason))
    return _examined(pupil, piece, replay)


def _unexamined(pupil: str, piece: Piece, reason: str) -> Row:
    status = Status.NOT_CHECKED
    return Row(pupil, piece, status, _("not checked"), reason, UNREADABLE, {"error": reason})


def _examined(pupil: str, piece: Piece, replay: Replay) -> Row:
    return Row(
        pupil,
        piece,
        _status(replay),
        _label(replay),
        _sentence(replay.verdict),
        FAULT if replay.fault else NO_FAULT,
        as_json(replay),
        notes=[*causes(replay)[:1], *map(_sentence, replay.notes)],
        n=replay.n,
        solutions=len(replay.solutions),
        method=_method(replay.method),
        sizes={size.n: _SIZE_STATUS[size.outcome] for size in replay.sizes},
        evidence=evidence(replay),
    )


def _method(method: Method | None) -> str:
    names = {Method.BACKTRACKING: _("backtracking"), Method.BRUTE_FORCE: _("brute force")}
    return names[method] if method else ""


def _sentence(said: Message) -> str:
    """With a full stop, even after a quoted line, so that another sentence can follow."""
    text = str(said)
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def _status(replay: Replay) -> Status:
    if not replay.certain:
        return Status.UNSURE
    return Status.FAULT if replay.fault else Status.NO_FAULT


def _label(replay: Replay) -> str:
    if replay.fault is None:
        return _("no fault") if replay.certain else _("can't tell")
    if replay.fault.kind is FaultKind.TIMEOUT and not replay.certain:
        return _("stopped")
    return {
        FaultKind.ATTACKED: _("attacked queen"),
        FaultKind.SKIPPED: _("skipped square"),
        FaultKind.WRONG_SOLUTION: _("wrong solution"),
        FaultKind.GAVE_UP: _("gives up"),
        FaultKind.TIMEOUT: _("never ends"),
        FaultKind.EXCEPTION: _("exception"),
    }[replay.fault.kind]


def size_word(status: Status) -> str:
    words = {Status.NO_FAULT: _("right"), Status.FAULT: _("wrong")}
    return words.get(status, _("can't tell"))


def as_result(row: Row, sizes: Sequence[int]) -> Result:
    """For --table and --feedback."""
    columns: dict[str, str | int] = {
        "N": row.n or "",
        _("Solutions"): "" if row.solutions is None else row.solutions,
        _("Method"): row.method,
        **{f"N = {n}": size_word(row.sizes[n]) if n in row.sizes else "" for n in sizes},
        _("File"): row.piece.title,
    }
    reason = " ".join((row.reason, *row.remarks))
    return Result(row.verdict, reason, columns, row.piece.title, row.evidence)
