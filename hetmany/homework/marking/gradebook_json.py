"""A gradebook as JSON. This is stored data: every later release must read it. See marking.md."""

from collections.abc import Mapping
from typing import Any, TypeVar

from hetmany.homework.assignment import Assignment, Requirement, Task
from hetmany.homework.marking.gradebook import MOST_POINTS, USUAL_THRESHOLDS, Correction, Gradebook

T = TypeVar("T")
Json = dict[str, Any]

RIGHT = "right"
WRONG = "wrong"


def as_json(book: Gradebook) -> Json:
    task = book.assignment.task
    return {
        "task": task.value if task else None,
        "required": [each.value for each in Requirement if each in book.assignment.required],
        "points": dict(book.points),
        "thresholds": list(book.thresholds),
        "swaps_all": book.swaps_all,
        "swapped": sorted(book.swapped),
        "owners": dict(book.owners),
        "corrections": {
            name: {digest: _correction_as_json(each) for digest, each in own.items()}
            for name, own in book.corrections.items()
        },
    }


def _correction_as_json(correction: Correction) -> Json:
    return {
        "file": correction.file,
        "checks": {name: RIGHT if value else WRONG for name, value in correction.checks.items()},
        "comment": correction.comment,
        "superseded": correction.is_superseded,
    }


def from_json(data: Json) -> Gradebook:
    """Raises KeyError, TypeError or ValueError for anything that `as_json` could not have made."""
    task = None if data["task"] is None else Task(data["task"])
    required = frozenset(map(Requirement, exactly(list, data["required"])))
    thresholds = tuple(_whole(each, 100) for each in exactly(list, data["thresholds"]))
    if len(thresholds) != len(USUAL_THRESHOLDS):
        raise ValueError(thresholds)
    return Gradebook(
        Assignment(task, required),
        {name: _whole(each, MOST_POINTS) for name, each in exactly(dict, data["points"]).items()},
        thresholds,
        {name: _corrections(own) for name, own in exactly(dict, data["corrections"]).items()},
        {name: exactly(str, each) for name, each in exactly(dict, data["owners"]).items()},
        exactly(bool, data["swaps_all"]),
        frozenset(exactly(str, each) for each in exactly(list, data["swapped"])),
    )


def _corrections(data: object) -> Mapping[str, Correction]:
    return {digest: _correction(each) for digest, each in exactly(dict, data).items()}


def _correction(data: Json) -> Correction:
    is_right = {RIGHT: True, WRONG: False}
    return Correction(
        exactly(str, data["file"]),
        {name: is_right[word] for name, word in exactly(dict, data["checks"]).items()},
        exactly(str, data["comment"]),
        exactly(bool, data["superseded"]),
    )


def exactly(kind: type[T], value: object) -> T:
    """The value, if it has this very type: to `isinstance`, True would be a number."""
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _whole(value: object, most: int) -> int:
    number = exactly(int, value)
    if not 0 <= number <= most:
        raise ValueError(value)
    return number
