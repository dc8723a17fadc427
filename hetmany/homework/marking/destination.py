"""Where the table and the feedback go, and saving them there."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hetmany.common.libraries import require
from hetmany.common.saving import check_free, check_writable, save
from hetmany.homework.marking.earlier import is_result, without_results
from hetmany.homework.marking.feedback import (
    Feedback,
    feedback_files,
    moodle_zip,
    with_points,
    without_points,
)
from hetmany.homework.marking.register import Register
from hetmany.homework.marking.rows import Pupil
from hetmany.homework.marking.table import as_csv, verdict_table, with_grades
from hetmany.text.language import Message, UserError, counted, grouped, message

MOST_FEEDBACK_FILES = 5_000
MOODLE_ZIP = "moodle.zip"
FOR_MOODLE = message("The feedback to upload to Moodle is in {path}.")


@dataclass(frozen=True)
class Destination:
    """Where the results are to be saved."""

    table: Path | None = None
    feedback: Path | None = None
    force: bool = False
    sources: Sequence[Path] = ()  # not even --force overwrites these, or the work in them
    is_for_moodle: bool = False  # the teacher has said that the work was individual

    @property
    def wanted(self) -> bool:
        return self.table is not None or self.feedback is not None

    def check(self) -> None:
        """Refuse now, before the work, a place where the results could not be saved."""
        if self.feedback is not None:
            self._check_folder(self.feedback)
        if self.table is None:
            return
        if self.table.suffix.lower() not in (".xlsx", ".csv"):
            raise UserError("The name must end in .xlsx or .csv, unlike {path}.", path=self.table)
        self._spare_sources([self.table])
        if self.table == self.feedback:
            raise UserError("Give --table and --feedback different names.")
        if self.table.parent != self.feedback or self.table.parent.is_dir():
            check_free(self.table, self.force)

    def save(self, pupils: Sequence[Pupil] | Register) -> list[Message]:
        """Save the table and the feedback, or neither. Returns sentences on where they are.

        A register gives them points and grades.
        """
        files: dict[Path, bytes] = {}
        said = []
        if self.table is not None:
            files[self.table] = _table(pupils, self.table.suffix.lower())
            said.append(message("Saved the table in {path}.", path=self.table))
        if self.feedback is not None:
            feedback = _feedback(pupils)
            files |= {self.feedback / name: data for name, data in feedback_files(feedback).items()}
            said.append(
                counted(
                    "Saved {count} feedback file in {path}.",
                    "Saved {count} feedback files in {path}.",
                    len(feedback),
                    path=self.feedback,
                )
            )
            if self.is_for_moodle and any(each.pupil.moodle for each in feedback):
                files[self.feedback / MOODLE_ZIP] = moodle_zip(feedback)
                said.append(FOR_MOODLE.about(path=self.feedback / MOODLE_ZIP))
        self._spare_sources(files)
        save(files, self.force, self.feedback)
        return said

    def _check_folder(self, folder: Path) -> None:
        self._spare_sources([folder])
        if not os.path.lexists(folder):
            check_free(folder, force=False)
        elif not folder.is_dir():
            raise UserError("{path} is a file. Give the name of a folder.", path=folder)
        elif not self.force and any(each.suffix.lower() == ".txt" for each in folder.iterdir()):
            raise UserError(
                "The folder {path} already holds text files. Choose another, or add --force "
                "to overwrite those that have a pupil's name.",
                path=folder,
            )
        else:
            check_writable(folder)
            if _is_within(folder, set(map(_real, self.sources))):
                self._spare_sources(folder.glob("*.[tT][xX][tT]"))

    def _spare_sources(self, paths: Iterable[Path]) -> None:
        """Refuse a path that is work being marked.

        A text file beside a file that was given by name may have been handed in too.
        """
        given = set(map(_real, without_results(self.sources)))
        homes = {_real(each.parent) for each in self.sources if each.is_file()}
        for path in filter(os.path.lexists, paths):
            is_near = path.suffix == ".txt" and _real(path.parent) in homes
            is_work = (is_near or _is_within(path, given)) and path.is_file()
            if _real(path) in given or (is_work and not is_result(path)):
                raise UserError("{path} is being marked. Save the results elsewhere.", path=path)


def _table(pupils: Sequence[Pupil] | Register, suffix: str) -> bytes:
    if suffix == ".csv":
        return as_csv(
            with_grades(pupils) if isinstance(pupils, Register) else verdict_table(pupils)
        )
    require("openpyxl")
    from hetmany.homework.marking.workbook import as_workbook

    if isinstance(pupils, Register):
        return as_workbook(verdict_table([each.reported for each in pupils.pupils]), pupils)
    return as_workbook(verdict_table(pupils))


def _feedback(pupils: Sequence[Pupil] | Register) -> list[Feedback]:
    count = len(pupils.pupils if isinstance(pupils, Register) else pupils)
    if count > MOST_FEEDBACK_FILES:
        raise UserError(
            "Up to {most} feedback files can be saved, and here there would be {files}.",
            most=grouped(MOST_FEEDBACK_FILES),
            files=grouped(count),
        )
    return with_points(pupils) if isinstance(pupils, Register) else without_points(pupils)


def _real(path: Path) -> str:
    """The same for all the names of one file."""
    return os.path.realpath(path).casefold()


def _is_within(path: Path, places: set[str]) -> bool:
    whole = Path(os.path.abspath(path))  # noqa: PTH100, as this follows no link
    return any(_real(each) in places for each in (whole, *whole.parents))
