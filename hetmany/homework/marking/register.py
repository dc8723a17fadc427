"""A class as in a school register: a line for each pupil, with the teacher's word over ours."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from hetmany.homework.marking import people
from hetmany.homework.marking.attempts import Attempt, digest
from hetmany.homework.marking.gradebook import Correction, Gradebook
from hetmany.homework.marking.repairs import mistake_in
from hetmany.homework.marking.rows import Pupil, Repair
from hetmany.homework.results import Outcome, title_of
from hetmany.text.language import Message, message
from hetmany.text.names import alphabetical

ANSWER = "answer "  # how the name of a check on a sheet starts; its number follows
FEWEST_FOR_COMMON = 2  # pupils who must have made a mistake
TO_LOOK_AT = message("to look at")


class Score(NamedTuple):
    """An attempt, with the teacher's correction laid over it."""

    place: int  # among the class's attempts
    attempt: Attempt
    correction: Correction
    outcomes: Mapping[str, Outcome]  # right, wrong or unknown, for each check
    points: int  # for those that are right
    open_points: int  # for those that are unknown

    def with_outcome(self, outcome: Outcome) -> list[str]:
        return [name for name, each in self.outcomes.items() if each is outcome]

    @property
    def repairs(self) -> Iterator[Repair]:
        """Those of ours that the teacher has not overruled."""
        for repair in (each for row in self.attempt.rows for each in row.repairs):
            is_wrong = self.outcomes.get(repair.check) is Outcome.WRONG
            if is_wrong and not any(map(self.correction.checks.get, repair.blamed)):
                yield repair


class Graded(NamedTuple):
    """One pupil's line."""

    key: str
    name: str  # as in the download
    listed_as: str  # with the surname first
    places: Sequence[int]  # of all their attempts, with the modules that get no score
    scores: Sequence[Score] = ()  # the one that counts comes first
    outdated: Sequence[tuple[str, str]] = ()  # where corrections of work that has changed are filed
    mistake: Message | None = None  # the first to mend

    @property
    def best(self) -> Score:
        return self.scores[0]

    @property
    def total(self) -> int | None:
        """None while a check is unknown: it is never a silent zero."""
        return None if self.best.open_points else self.best.points

    @property
    def comment(self) -> str:
        return " ".join(filter(None, (each.correction.comment for each in self.scores)))

    @property
    def needs_a_look(self) -> bool:
        return self.total is None or bool(self.outdated)

    @property
    def reported(self) -> Pupil:
        """The pupil as the report has them, with our own verdicts."""
        attempts = [each.attempt for each in sorted(self.scores, key=lambda each: each.place)]
        moodle = next((each.owner.moodle for each in attempts if each.owner.moodle), "")
        return Pupil(self.name, [row for each in attempts for row in each.rows], moodle)


@dataclass(frozen=True, eq=False)
class Register:
    attempts: Sequence[Attempt]
    check_names: Sequence[str]
    book: Gradebook

    @cached_property
    def most_points(self) -> int:
        return sum(self._points.values())

    @cached_property
    def pupils(self) -> list[Graded]:
        """By surname, in Polish order."""
        groups = defaultdict(list)
        for place, attempt in enumerate(self.attempts):
            groups[self.book.owners.get(attempt.address, attempt.key)].append(place)
        names = {each.key: each.owner.name for each in self.attempts}
        is_usual = people.usually_start_with_surname(names.values())
        pupils = []
        for key, places in groups.items():
            name = names.get(key, key)
            is_swapped = self.book.swaps_all != (key in self.book.swapped)
            listed_as = people.surname_first(name, is_usual, is_swapped)
            pupils.append(self._scored(Graded(key, name, listed_as, places)))
        return sorted(pupils, key=lambda each: alphabetical(each.listed_as))

    @cached_property
    def shuffled(self) -> list[Graded]:
        """In an order that tells nothing of their names, and stays as they are corrected."""
        return sorted(self.pupils, key=lambda each: digest(each.key))

    @cached_property
    def waiting(self) -> int:
        return sum(each.is_waiting for each in self.attempts)

    @cached_property
    def to_look_at(self) -> int:
        return sum(each.total is None for each in self.pupils)

    @cached_property
    def commonest(self) -> list[tuple[Message, int]]:
        """Each mistake that several pupils have to mend first, with their number."""
        counts = Counter(filter(None, (each.mistake for each in self.pupils)))
        return [each for each in counts.most_common() if each[1] >= FEWEST_FOR_COMMON]

    @cached_property
    def orphans(self) -> int:
        """How many corrections belong to nobody who is in the download now."""
        outdated = (each.outdated for each in self.pupils)
        return len(self.book.corrected_work.difference(self._digests, *outdated))

    def grade_of(self, pupil: Graded) -> int | None:
        if pupil.total is None or not self.most_points:
            return None
        return self.book.grade_for(pupil.total, self.most_points)

    def with_book(self, **changes: Any) -> "Register":
        return replace(self, book=replace(self.book, **changes))

    def with_attempt(self, place: int, attempt: Attempt) -> "Register":
        """With the same attempt, now that it has been checked."""
        attempts = (*self.attempts[:place], attempt, *self.attempts[place + 1 :])
        return self._changed_for({attempt.owner.filed_as}, attempts=attempts)

    def with_check(
        self, pupil: Graded, score: Score, name: str, is_right: bool | None
    ) -> "Register":
        """With a check set by the teacher or, for None, left to us again."""
        return self._corrected(pupil, [(score, score.correction.with_check(name, is_right))])

    def with_comment(self, pupil: Graded, text: str) -> "Register":
        """With the pupil's one comment. It is kept with the work that counts."""
        others = [(each, replace(each.correction, comment="")) for each in pupil.scores[1:]]
        own = pupil.best, replace(pupil.best.correction, comment=text)
        return self._corrected(pupil, [*others, own])

    def _corrected(self, pupil: Graded, changes: Sequence[tuple[Score, Correction]]) -> "Register":
        """The teacher has now seen the work as it is, so the outdated corrections are put by."""
        book = self.book
        for filed_as, work in pupil.outdated:
            old = replace(book.corrections[filed_as][work], is_superseded=True)
            book = book.with_correction(filed_as, work, old)
        for score, correction in changes:
            attempt = score.attempt
            fresh = replace(correction, is_superseded=False)
            book = book.with_correction(attempt.owner.filed_as, attempt.digest, fresh)
        return self._changed_for({each.attempt.owner.filed_as for each in pupil.scores}, book=book)

    @cached_property
    def _points(self) -> Mapping[str, int]:
        return {name: self.book.points_for(name) for name in self.check_names}

    @cached_property
    def _digests(self) -> set[tuple[str, str]]:
        return {(each.owner.filed_as, each.digest) for each in self.attempts}

    def _changed_for(self, filed_as: Collection[str], **changes: Any) -> "Register":
        """With changes to the work that is filed under these names, or to its corrections.

        The other pupils are taken over as they are: scoring 300 anew would hold up a frame.
        """
        after = replace(self, **changes)
        places = {at for at, each in enumerate(self.attempts) if each.owner.filed_as in filed_as}
        vars(after)["pupils"] = [
            each if places.isdisjoint(each.places) else after._scored(each) for each in self.pupils
        ]
        return after

    def _scored(self, pupil: Graded) -> Graded:
        counted = [place for place in pupil.places if self.attempts[place].rows[0].counts]
        scores = sorted(map(self._score, counted or pupil.places), key=_merit, reverse=True)
        outdated = list(dict.fromkeys(self._outdated(scores)))
        return pupil._replace(scores=scores, outdated=outdated, mistake=_mistake(scores[0]))

    def _score(self, place: int) -> Score:
        attempt = self.attempts[place]
        filed = self.book.corrections.get(attempt.owner.filed_as, {})
        correction = filed.get(attempt.digest) or Correction(attempt.title)
        outcomes = {name: attempt.outcomes.get(name, Outcome.UNKNOWN) for name in self.check_names}
        for name in correction.checks.keys() & outcomes.keys():
            outcomes[name] = Outcome.RIGHT if correction.checks[name] else Outcome.WRONG
        points = self._points
        earned = sum(points[name] for name, each in outcomes.items() if each is Outcome.RIGHT)
        unknown = sum(points[name] for name, each in outcomes.items() if each is Outcome.UNKNOWN)
        return Score(place, attempt, correction, outcomes, earned, unknown)

    def _outdated(self, scores: Sequence[Score]) -> Iterator[tuple[str, str]]:
        """In a folder that several pupils share, a correction is known by its file."""
        titles = {each.attempt.title for each in scores}
        for owner in dict.fromkeys(each.attempt.owner for each in scores):
            for work, correction in self.book.corrections.get(owner.filed_as, {}).items():
                is_own = not owner.shared_folder or correction.file in titles
                has_changed = (owner.filed_as, work) not in self._digests
                if is_own and has_changed and not correction.is_superseded:
                    yield owner.filed_as, work


def heading_of(check_name: str) -> Message:
    """What a check is called over its column."""
    if check_name.startswith(ANSWER):
        return message("answer {number}", number=check_name.removeprefix(ANSWER))
    return title_of(check_name)


def _merit(score: Score) -> tuple[bool, int, int, int]:
    """The best attempt is the one that may get the most points, so a doubt is never passed over.

    A photo beside a program counts only once the teacher has marked it. Of equals, the first does.
    """
    is_work = not score.attempt.is_other_work or bool(score.correction.checks)
    return is_work, score.points + score.open_points, score.points, -score.place


def _mistake(score: Score) -> Message | None:
    if repair := next(score.repairs, None):
        return repair.mistake
    wrong = score.with_outcome(Outcome.WRONG)  # by the teacher alone
    return mistake_in(score.attempt.checks[wrong[0]]) if wrong and score.attempt.piece else None
