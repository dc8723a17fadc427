"""The things that get points: a program, other work, or one pupil's answers on a sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from hetmany.homework.assignment import Assignment
from hetmany.homework.marking.items import checksum
from hetmany.homework.marking.layouts import Owner
from hetmany.homework.marking.pieces import WorkPiece
from hetmany.homework.marking.pupils import Homework
from hetmany.homework.marking.rows import ReportRow
from hetmany.homework.positions.model import Position
from hetmany.homework.results import Check, Outcome

DIGEST_LETTERS = 16


@dataclass(frozen=True, eq=False)
class Attempt:
    owner: Owner
    key: str  # of its owner: the name, made different from any namesake's
    title: str  # its path within the pupil's work
    digest: str  # changes when the work does
    rows: Sequence[ReportRow] = ()  # one, or one for each answer
    piece: WorkPiece | None = None  # None for answers
    positions: Sequence[Position | None] = ()  # for each answer
    is_waiting: bool = False  # to be checked

    @property
    def address(self) -> str:
        """What the gradebook calls it, where the teacher has said whose it is."""
        return f"{self.owner.filed_as}/{self.title}"

    @property
    def is_program(self) -> bool:
        return self.piece is not None and isinstance(self.piece.content, Path)

    @cached_property
    def is_other_work(self) -> bool:
        """Whether it is known to be no Python program: a photo, C++, or nothing at all."""
        is_unopened = self.piece and any(each.trouble for each in self.piece.items)
        return bool(self.piece) and not (self.is_program or is_unopened)

    def row_with(self, check: str) -> ReportRow | None:
        """None for a question that this pupil was not asked."""
        return next((row for row in self.rows for each in row.checks if each.name == check), None)

    @cached_property
    def checks(self) -> Mapping[str, Check]:
        return {check.name: check for row in self.rows for check in row.checks}

    @cached_property
    def outcomes(self) -> Mapping[str, Outcome]:
        """Our own result of each check: right, wrong or unknown."""
        return {name: check.outcome.marked for name, check in self.checks.items()}


def attempts_of(homework: Sequence[Homework], assignment: Assignment) -> list[Attempt]:
    """An attempt for each piece, as it is before any is checked. This reads their files."""
    keys = distinct([each.owner.name for each in homework])
    return [
        unchecked(Attempt(each.owner, key, piece.title, _digest_of(piece), piece=piece), assignment)
        for each, key in zip(homework, keys, strict=True)
        for piece in each.pieces
    ]


def unchecked(attempt: Attempt, assignment: Assignment) -> Attempt:
    """The attempt as it is before it is checked against this assignment."""
    from hetmany.homework.marking.programs import waiting_row  # positions need no judge

    assert attempt.piece
    rows = [waiting_row(attempt.piece, assignment)]
    return replace(attempt, rows=rows, is_waiting=attempt.is_program)


def distinct(names: Sequence[str]) -> list[str]:
    """The names, with a number after the second of any that are the same, and so on."""
    uses: Counter[str] = Counter()
    keys = []
    for name in names:
        uses[name] += 1
        keys.append(name if uses[name] == 1 else f"{name}|{uses[name]}")
    return keys


def digest(*parts: object) -> str:
    """A short name for these things. Corrections are stored under it, so it must never change."""
    text = "\n".join(map(str, parts))
    return sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:DIGEST_LETTERS]


def _digest_of(piece: WorkPiece) -> str:
    sums = sorted(map(checksum, piece.items))
    return digest(piece.title, *(f"{size} {crc}" for size, crc in sums))
