"""Which columns of a table hold the answers, and which the names."""

import re
from itertools import groupby

from hetmany.homework.positions import words
from hetmany.homework.positions.lines.entries import entry_of
from hetmany.homework.positions.lines.rolls import is_position
from hetmany.homework.positions.model import Passage, Unreadable
from hetmany.homework.positions.notations import columns, marks
from hetmany.homework.positions.table.sheets import AXIS, Table, letter, numbered_headings
from hetmany.homework.positions.words import Role
from hetmany.text.language import message
from hetmany.text.writing import excerpt

ADVICE = message("Choose the answers with --column, by heading, letter or range: F, or C-J.")
_WORDY = re.compile(r"(?=.*[^\W\d_]{2})[^@]*")
ONE_QUEEN = re.compile(r"\W*(?:kolumna |column |[a-h])?\d\d?(?:[.,]0+)?\W*|[_?]", re.IGNORECASE)


def one(index: int) -> range:
    return range(index, index + 1)


def asked_for(table: Table, wanted: str) -> range:
    """The column with this heading, letter or part of a heading; or a range such as C-J."""
    headings = [" ".join(cell.casefold().split()) for cell in table.header.cells]
    letters = [letter(index) for index in range(table.width)]
    name, ends = " ".join(wanted.casefold().split()), re.split("[-:]", wanted.strip().upper())
    found = [index for index, heading in enumerate(headings) if heading == name]
    if not found and len(ends) <= 2 and set(ends) <= set(letters):
        first, last = letters.index(ends[0]), letters.index(ends[-1])
        return range(first, last + 1) if first <= last else range(first, last - 1, -1)
    found = found or [i for i, heading in enumerate(headings) if len(name) > 2 and name in heading]
    if len(found) == 1:
        return one(found[0])
    raise Unreadable(
        '"{name}" does not name exactly one of the columns: {columns}.',
        name=excerpt(wanted),
        columns=table.describe([one(index) for index in found or range(min(table.width, 40))]),
    )


def answer_columns(table: Table, n: int) -> list[range]:
    """A column for each question, or one run of columns with a cell for each row of the board."""
    run = _numbered(table) or _run_of_numbers(table)
    run = run if run and not _is_a_grid(table, run) else range(0)
    free = [index for index in table.having(Role.ANSWER, Role.TASK, None) if index not in run]
    sure = [index for index in free if any(map(is_position, table.filled[index]))]
    free = free if table.has_pupils_heading else [i for i in free if i and table.roles[i]]
    tried = [i for i in free if i not in sure and any(_is_a_try(c, n) for c in table.filled[i])]
    digits = re.compile(f"[1-{min(n, 9)}]{{{n}}}")  # unlike an ID, whose digits have no such limit
    likely = [i for i in tried if table.roles[i] or all(map(digits.fullmatch, table.filled[i]))]
    found = [one(index) for index in sorted(sure + likely)]
    if run and not found:
        return [_confirmed(table, run, n)]
    if run and table.roles[run[0]] is not Role.TASK and _full_rows(table, run):
        raise _two_fit(table, found, [run])
    if found or not table.has_pupils_heading:
        return found
    if len(tried) > 1:
        raise _two_fit(table, [one(tried[0])], [one(tried[1])])
    return [one(index) for index in tried] or _by_heading_alone(table, free)


def _by_heading_alone(table: Table, free: list[int]) -> list[range]:
    """Nobody has a whole position, but a class list must still give every pupil a row."""
    names = table.having(Role.NAME)
    if not names or max(len(table.filled[index]) for index in names) < len(table.rows):
        return []
    headed = [index for index in free if table.header.cell(index)]
    found = [index for index in headed if table.roles[index] is Role.ANSWER] or headed
    if len(found) != 1:
        raise Unreadable("No column of this table holds positions.", advice=ADVICE)
    return [one(found[0])]


def _is_a_try(cell: str, n: int) -> bool:
    cell = words.NO_POSITION.sub("", cell[:1000])
    if cell.isdecimal():
        return abs(len(cell) - n) <= 1 and int(max(cell)) <= len(cell) + 1
    numbers = re.findall(r"(?<!\d)\d\d?(?!\d)", cell)
    if len(numbers) < 4 and not any(map(columns.is_permutation, re.findall(r"\d+", cell))):
        return False
    entry = entry_of(Passage(0, cell), n)
    return bool(entry.writing) and not entry.is_doubtful


def _numbered(table: Table) -> range:
    run = numbered_headings(table.header.cells)
    return run if all(table.mostly(index, ONE_QUEEN) for index in run) else range(0)


def _run_of_numbers(table: Table) -> range:
    def is_numbers(index: int) -> bool:
        is_free = table.roles[index] in (Role.ANSWER, Role.TASK, None)
        return is_free and bool(table.filled[index]) and table.mostly(index, ONE_QUEEN)

    runs = [list(run) for found, run in groupby(range(table.width), is_numbers) if found]
    run = max(runs, key=len, default=[])
    if len(run) < 4 or len(table.filled[run[0]]) * 2 < len(table.rows):
        return range(0)
    if table.header.cells and not table.header.cell(run[0]):
        return range(0)  # an answer that has spilled out of its cell
    # With no heading to say so, "Ala: 1,5,8,6" and "1,5,8,6" are lines, not rows of a table.
    before = [words.NO_POSITION.sub("", row.cell(run[0] - 1)) for row in table.rows]
    is_lines = not run[0] or any(re.search(r"\d\W*$", c) or AXIS.fullmatch(c) for c in before)
    return range(0) if is_lines and not table.has_pupils_heading else range(run[0], run[-1] + 1)


def _is_a_grid(table: Table, run: range) -> bool:
    rows = table.rows[:100]
    return sum(marks.is_row(";".join(map(row.cell, run))) for row in rows) * 2 > len(rows)


def _full_rows(table: Table, run: range) -> int:
    return sum(columns.is_permutation([*filter(None, map(row.cell, run))]) for row in table.rows)


def _confirmed(table: Table, run: range, n: int) -> range:
    """The run of columns, if it is surely one answer. Raises Unreadable if a part fits better.

    A column of points beside the answers would otherwise be read as one more queen.
    """
    full = _full_rows(table, run)
    if len(run) == n or full * 2 > len(table.rows) or _numbered(table):
        return run
    for size in range(len(run) - 1, max(3, len(run) - 6), -1):
        for part in (run[start : start + size] for start in range(len(run) - size + 1)):
            if _full_rows(table, part) > full:
                raise _two_fit(table, [part], [run])
    cells = {cell for index in run for cell in table.filled[index]}
    is_too_long = len(run) > n and len(table.filled[run[-1]]) * 2 > len(table.rows)
    if is_too_long and "".join(cells).isdecimal() and str(len(run)) not in cells and not full:
        raise _two_fit(table, [run[:n]], [run])
    return run


def _two_fit(table: Table, first: list[range], second: list[range]) -> Unreadable:
    return Unreadable(
        "The answers may be in {one} or in {other}, so none was checked.",
        one=table.describe(first),
        other=table.describe(second),
        advice=ADVICE,
    )


def name_columns(table: Table, answers: list[range]) -> list[int]:
    """Those headed as names; else the words before the answers, or after; else any number."""
    first = min(min(span) for span in answers)
    taken = {index for span in answers for index in span}
    usable = {
        index: count
        for index in range(table.width)
        if index not in taken
        and (count := sum(not words.NOBODY.match(cell) for cell in table.filled[index]))
    }
    headed = [index for index in table.having(Role.NAME) if index in usable]
    parts = [index for index in headed if words.PART_OF_A_NAME.match(table.header.cell(index))]
    if headed:
        return parts if len(parts) > 1 else [max(headed, key=usable.__getitem__)]
    free = [index for index in table.having(None) if index in usable]
    wordy = [index for index in free if table.mostly(index, _WORDY)]
    numbers = [index for index in table.having(Role.NUMBER) if index in usable]
    addresses = [index for index in usable if "@" in table.filled[index][0]]
    before = [index for index in wordy if index < first]
    others = [index for index in free if index < first]
    return before or [*wordy, *addresses, *numbers[::-1], *others][:1]
