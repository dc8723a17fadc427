"""Which columns of a table say whose each row is, where the user hasn't said."""

import re

from hetmany.homework.positions import words
from hetmany.homework.positions.table.headings import TELL_PUPILS_APART, ColumnType
from hetmany.homework.positions.table.parts import Table
from hetmany.homework.positions.table.rows import TableRow

_PART_OF_A_NAME = words.starting_with(
    r"(?:imi[eę]|imiona|nazwisko|(?:first|last|given|family|sur) ?name)\W*$"
)
_ANONYMOUS = words.starting_with(r"(?:anonym|anonim)\w*$")
_WORDS = re.compile(r"(?=.*[^\W\d_]{2})[^@]*")  # with two letters in a row, and no address


def name_columns(table: Table, answers: list[range]) -> list[int]:
    """The columns headed as names, or else the best that can stand for them. There may be none."""
    taken = {column for span in answers for column in span}
    usable = [
        column
        for column in range(table.width)
        if column not in taken and any(map(_names_somebody, table.filled[column]))
    ]
    return _headed_as_names(table, usable) or _in_place_of_names(table, usable, min(taken))


def _names_somebody(cell: str) -> bool:
    return cell != "" and not _ANONYMOUS.match(cell)


def _headed_as_names(table: Table, usable: list[int]) -> list[int]:
    """The first name with the surname, or else the column that names the most pupils."""
    headed = table.only_of(ColumnType.NAME, usable)
    if len(headed) <= 1:
        return headed
    parts = [column for column in headed if _PART_OF_A_NAME.match(table.header.cell(column))]
    if len(parts) > 1:
        return parts
    return [max(headed, key=lambda column: sum(map(_names_somebody, table.filled[column])))]


def _in_place_of_names(table: Table, usable: list[int], first_answer: int) -> list[int]:
    """All the columns of words before the answers, or else one other that tells pupils apart."""
    unknown = table.only_of(ColumnType.UNKNOWN, usable)
    of_words = [column for column in unknown if table.is_mostly(column, _WORDS)]
    if words_before := [column for column in of_words if column < first_answer]:
        return words_before
    addresses = [column for column in usable if "@" in table.filled[column][0]]
    numbers = table.only_of(ColumnType.NUMBER, usable)
    anything_before = [column for column in unknown if column < first_answer]
    # Of several numbers the last is taken, since the first usually just counts the rows.
    best_first = [*of_words, *addresses, *reversed(numbers), *anything_before]
    return best_first[:1]


def other_name(table: Table, row: TableRow) -> str:
    """What else tells whose row it is, where the name is empty: another name, or a number."""
    cells = [row.cell(column) for column in table.columns_of(*TELL_PUPILS_APART)]
    return next(filter(_names_somebody, reversed(cells)), "")
