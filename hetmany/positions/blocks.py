"""Grouping the lines that make one position: a grid's rows, or a queen on each line."""

import re
from collections.abc import Iterator
from itertools import groupby

from hetmany.positions.entries import Entry, Kind
from hetmany.positions.model import USUAL_N
from hetmany.positions.notations import columns, grids, lesson, marks, pairs
from hetmany.positions.text import bracketed_parts

Block = list[Entry]


def blocks_of(entries: list[Entry]) -> Iterator[Block]:
    """The entries without their gaps: the lines of each position together, and prose alone."""
    for run in _runs(entries):
        kind = run[0].kind
        if kind is Kind.ROW:
            yield from _grids(run)
        elif kind is Kind.LESSON:
            for output in lesson.outputs([entry.passage for entry in run]):
                yield [Entry(line, kind, text) for line, text in output]
        elif kind is Kind.WHOLE:
            yield from ([entry] for entry in _taken_apart(run[0]))
        else:
            yield from _parted_at_gaps(run)


def _runs(entries: list[Entry]) -> Iterator[Block]:
    """Pieces of one kind in a row, with the gaps between them. A new label starts a new run."""
    run: Block = []
    for entry in entries:
        if run and entry.kind is not Kind.GAP and not _goes_on(run[0], entry):
            yield run
            run = []
        if run or entry.kind is not Kind.GAP:
            run.append(entry)
    if run:
        yield run


def _goes_on(first: Entry, entry: Entry) -> bool:
    if entry.kind is not first.kind or entry.kind in (Kind.WHOLE, Kind.PROSE):
        return False
    if not entry.label:
        return not first.label or first.kind is Kind.ROW or not first.doubtful
    # "Queen 1: a8" and "Queen 2: e7" belong together, unlike "Ala: a8" and "Ola: e7".
    stems = {re.sub(r"\d+", "0", each.label) for each in (first, entry)}
    return len(stems) == 1 and entry.label != first.label


def _parted_at_gaps(run: Block, width: int | None = None) -> list[Block]:
    """Blank lines part positions, unless they are double spacing or leave scraps of one board."""
    parts = [list(part) for gap, part in groupby(run, lambda e: e.kind is Kind.GAP) if not gap]
    if len(parts) == 1:
        return parts
    together = [entry for part in parts for entry in part]
    sizes = [width or _largest(part) for part in parts]
    is_scrappy = any(len(part) < size for part, size in zip(parts, sizes, strict=True))
    room = width or max(*sizes, USUAL_N - 1) + 1
    if len(parts) == len(together) or (is_scrappy and len(together) <= room):
        return [together]
    return parts


def _largest(part: Block) -> int:
    return max((int(digits) for e in part for digits in re.findall(r"\d{1,7}", e.text)), default=0)


def _grids(run: Block) -> Iterator[Block]:
    rows = [entry for entry in run if entry.kind is Kind.ROW]
    filled = [entry for entry in rows if any(marks.cells(entry.text))]
    if not filled:
        return
    width = _width(filled)
    if len(filled) > width:  # several boards, so the blank rows are what parts them
        kept = set(filled)
        run = [entry if entry in kept else entry._replace(kind=Kind.GAP) for entry in run]
    for block in _parted_at_gaps(run, width):
        yield from _boards(block)


def _width(rows: Block) -> int:
    return max(map(len, grids.squares_of_rows([entry.passage for entry in rows])), default=0)


def _boards(block: Block) -> Iterator[Block]:
    """One board; or several with nothing between them; or lists that only look like rows."""
    widths = set(map(len, grids.squares_of_rows([entry.passage for entry in block])))
    width = max(widths, default=0)
    if (len(block) == 1 or len(block) * 2 < width) and all(map(_is_list, block)):
        yield from ([entry._replace(kind=Kind.WHOLE, doubtful=False)] for entry in block)
    elif len(widths) == 1 and width > 3 and len(block) % width == 0:
        yield from (block[start : start + width] for start in range(0, len(block), width))
    else:
        yield block


def _is_list(entry: Entry) -> bool:
    return any(item.isdecimal() for item in columns.items(entry.text) or [])


def _taken_apart(entry: Entry) -> Iterator[Entry]:
    """The positions in a list of solutions. A list of pairs or of a grid's rows stays whole."""
    is_nested = len(re.findall(r"[(\[{]", entry.text[:200_000])) > 1
    if is_nested and not pairs.items(entry.text) and not marks.unfolded(entry.passage):
        parts = bracketed_parts(entry.passage)
        scraps = sum(len(re.findall(r"\d+", part.text[:100])) in (1, 2) for part in parts)
        if scraps * 2 < len(parts):
            for line, text in parts:
                yield from _taken_apart(Entry(line, Kind.WHOLE, text, entry.label))
            return
    if re.fullmatch(r"[\d\s,;\"'\[\]]{9,2000}", entry.text):  # 15863724, 16837425
        numbers = re.findall(r"\d+", entry.text)
        if len(numbers) > 1 and min(map(len, numbers)) >= 4 and not marks.unfolded(entry.passage):
            yield from (entry._replace(text=number, doubtful=False) for number in numbers)
            return
    yield entry
