"""All that the teacher has decided about a class. It is laid over our checks, and changes none."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from hetmany.homework.assignment import GUIDES_HOMEWORK, Assignment

USUAL_POINTS = 1  # for each check
MOST_POINTS = 99
USUAL_THRESHOLDS = (50, 60, 70, 80, 90)  # the least percentages for the grades from 2 to 6
LOWEST_GRADE = 1
LONGEST_COMMENT = 2000  # letters


@dataclass(frozen=True)
class Correction:
    """The teacher's word on one piece of work."""

    file: str  # its path within the pupil's work
    checks: Mapping[str, bool] = field(default_factory=dict)  # whether each is right, by its name
    comment: str = ""
    is_superseded: bool = False  # the work has changed, and the teacher has marked it anew

    def with_check(self, name: str, is_right: bool | None) -> "Correction":
        """With this check set or, for None, left to us again."""
        others = {each: value for each, value in self.checks.items() if each != name}
        return replace(self, checks=others if is_right is None else {**others, name: is_right})


@dataclass(frozen=True)
class Gradebook:
    assignment: Assignment = GUIDES_HOMEWORK
    points: Mapping[str, int] = field(default_factory=dict)  # by the check's name
    thresholds: tuple[int, ...] = USUAL_THRESHOLDS
    # By the name that the work is filed under, and then by the digest of the work itself.
    corrections: Mapping[str, Mapping[str, Correction]] = field(default_factory=dict)
    owners: Mapping[str, str] = field(default_factory=dict)  # the pupil, by the work's address
    swaps_all: bool = False  # first names with surnames
    swapped: frozenset[str] = frozenset()  # the pupils for whom it is the other way round

    @property
    def corrected_work(self) -> set[tuple[str, str]]:
        """The name and digest under which each correction is filed, unless it is superseded."""
        return {
            (filed_as, digest)
            for filed_as, own in self.corrections.items()
            for digest, correction in own.items()
            if not correction.is_superseded
        }

    def points_for(self, check: str) -> int:
        return self.points.get(check, USUAL_POINTS)

    def grade_for(self, points: int, most: int) -> int:
        """The percentage is not rounded first, here or in the workbook."""
        return LOWEST_GRADE + sum(100 * points >= least * most for least in self.thresholds)

    def with_correction(self, filed_as: str, digest: str, correction: Correction) -> "Gradebook":
        """With this correction. One that says nothing is left out."""
        own = {**self.corrections.get(filed_as, {}), digest: correction}
        kept = {key: each for key, each in own.items() if each.checks or each.comment}
        corrections = {**self.corrections, filed_as: kept}
        return replace(self, corrections={name: each for name, each in corrections.items() if each})
