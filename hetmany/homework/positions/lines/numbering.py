"""Lists of columns that have been numbered, with only a space after each one's number."""

import re
from collections.abc import Sequence

from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.notations import columns, marks
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.homework.positions.snippets import Snippet


def with_numbers_as_labels(lines: list[Snippet], n: int) -> list[Snippet]:
    """The lines, where each list's first number is its label, if the lists have been numbered."""
    lists = [line for line in lines if line.is_whole_list]
    if not _start_with_different_numbers(lists) or not _are_numbered(lists, n):
        return lines
    relabelled = {each.line: _with_number_as_label(each) for each in lists}
    return [relabelled.get(each.line, each) for each in lines]


def _start_with_different_numbers(lists: list[Snippet]) -> bool:
    """Whether there are several lists, and each has a number of its own in place of a label."""
    if len(lists) < 2 or any(line.label for line in lists):
        return False
    if not all(re.match(r"[\s\"]*\d+\"?[\s,;]", line.text) for line in lists):
        return False
    return len({line.items[0] for line in lists}) == len(lists)


def _are_numbered(lists: list[Snippet], n: int) -> bool:
    """Whether most of the lists make more sense without their first numbers."""
    first_numbers = sorted((line.items[0] for line in lists), key=_as_if_a_number)
    are_consecutive = marks.is_sequence(first_numbers)
    numbered = sum(
        _is_better_without_first(line.items, n, are_consecutive)
        and columns.may_be_numbered(line.items)
        for line in lists
    )
    return numbered > len(lists) / 2


def _as_if_a_number(digits: str) -> str:
    """A key that sorts 9 before 10. `int` would fail on a flood of digits."""
    return digits.zfill(marks.LONGEST_NUMBER)


def _is_better_without_first(items: Sequence[str], n: int, are_consecutive: bool) -> bool:
    rest_is_whole = columns.is_permutation(items[1:])
    if len(items) == n + 1:
        return labels.has_one_too_many(items, n) and (are_consecutive or rest_is_whole)
    return are_consecutive and rest_is_whole and not columns.is_permutation(items)


def _with_number_as_label(line: Snippet) -> Snippet:
    number, *rest = line.items
    return line._replace(label=number, recognised=Recognised(WrittenAs.LIST, rest))
