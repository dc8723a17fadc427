"""What is said of each piece of work. It is put into words only when it is shown or saved."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hetmany.homework.results import Check, Outcome
from hetmany.text.language import Message, message
from hetmany.text.names import listed

# Exit codes.
NO_FAULT = 0
FAULT = 1
UNREADABLE = 2

FILE = message("File")  # the heading of a column that only work in files has


class Repair(NamedTuple):
    """One thing for a pupil to mend."""

    check: str  # the name of the check that it fails
    text: Message
    mistake: Message  # a few words, the same for all who need the same lesson
    shown: Sequence[str] = ()  # its line of the program, or a wrong board
    blamed: frozenset[str] = frozenset()  # other checks that the text takes to be wrong


@dataclass(frozen=True)
class ReportRow:
    """The verdict on one answer or one program. A Replay is too large to keep for each pupil."""

    outcome: Outcome
    verdict: Message  # a word or two, the same for all rows of a kind, so they can be sorted
    reason: Message  # whole sentences
    cells: Mapping[Message, object] = field(default_factory=dict)  # more columns, by heading
    title: str = ""  # which of the pupil's files or questions this is about
    checks: Sequence[Check] = ()  # one for each name that the assignment has
    functions: Sequence[Check] = ()  # the lesson's four, required or not
    repairs: Sequence[Repair] = ()  # the first to make comes first
    notes: Sequence[Message] = ()  # for the teacher alone
    data: Mapping[str, object] = field(default_factory=dict)  # for --json
    exit_code: int = NO_FAULT
    counts: bool = True  # False for an earlier version, or a module with no result of its own
    same_as: Sequence[str] | None = None  # other pupils; never for the feedback

    @property
    def details(self) -> str:
        return " ".join(map(str, (self.reason, *self.notes)))

    @property
    def sameness(self) -> Message | None:
        names = listed(self.same_as or ())
        return message("The same program as: {names}.", names=names) if names else None


@dataclass(frozen=True)
class Pupil:
    """One person. Two pupils may have the same name."""

    name: str
    rows: Sequence[ReportRow]
    moodle: str = ""  # the folder in which Moodle expects the feedback


def tally(pupils: Sequence[Pupil]) -> tuple[Message, Message]:
    """How many pupils there are, and how many pieces of work have each outcome."""
    counts = Counter(row.outcome for pupil in pupils for row in pupil.rows)
    total = message("Pupils: {pupils}.", pupils=len(pupils))
    if counts.total() != len(pupils):
        total = message(
            "Pupils: {pupils}, pieces of work: {pieces}.", pupils=len(pupils), pieces=counts.total()
        )
    return total, message(
        "No fault: {right}, with a fault: {wrong}, can't tell: {unknown}, not checked: {missing}.",
        right=counts[Outcome.RIGHT],
        wrong=counts[Outcome.WRONG],
        unknown=counts[Outcome.UNKNOWN] + counts[Outcome.MISSING],
        missing=counts[Outcome.UNCHECKED],
    )
