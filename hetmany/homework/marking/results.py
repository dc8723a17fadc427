"""What is said of each pupil's work. It is put into words only when it is shown or saved."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hetmany.homework.results import Check, Outcome
from hetmany.text.language import Message, message
from hetmany.text.names import listed

NO_FAULT, FAULT, UNREADABLE = 0, 1, 2  # exit codes


@dataclass(frozen=True)
class Result:
    """The verdict on one answer or one program. A Replay is too large to keep for each pupil."""

    outcome: Outcome
    verdict: Message  # a word or two, the same for all results of a kind, so they can be sorted
    reason: Message  # whole sentences
    cells: Mapping[Message, object] = field(default_factory=dict)  # more columns, by heading
    title: str = ""  # which of the pupil's files or questions this is about
    evidence: Sequence[object] = ()  # lines for the feedback alone, such as a board
    notes: Sequence[Message] = ()
    data: Mapping[str, object] = field(default_factory=dict)  # for --json
    exit_code: int = NO_FAULT
    counts: bool = True  # False for an earlier version, or a module with no result of its own
    same_as: Sequence[str] | None = None  # other pupils; never for the feedback
    stages: Sequence[Outcome] = ()  # of the lesson's four functions
    checks: Sequence[Check] = ()  # one for each name that the assignment has
    mistake: Message | None = None  # the same for all who need the same lesson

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
    results: Sequence[Result]
    moodle: str = ""  # the folder in which Moodle expects the feedback
    may_be_class: bool = False


def tally(pupils: Sequence[Pupil]) -> tuple[Message, Message]:
    counts = Counter(result.outcome for pupil in pupils for result in pupil.results)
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
