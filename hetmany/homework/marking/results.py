"""What is said of each pupil's work, already in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Result:
    """The verdict on one answer or one program."""

    verdict: str  # a word or two, the same for all results of a kind, so that they can be sorted
    reason: str  # whole sentences
    columns: Mapping[str, str | int] = field(default_factory=dict)  # more cells, by heading
    title: str = ""  # which of the pupil's files or questions this is about
    evidence: Sequence[str] = ()  # lines for the feedback alone, such as a board


@dataclass(frozen=True)
class Pupil:
    """One person. Two pupils may have the same name."""

    name: str
    results: Sequence[Result]
