"""Putting together the lines of one position: a grid's rows, or a queen on each line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from hetmany.homework.positions import notations, words
from hetmany.homework.positions.lines import drawings, labels
from hetmany.homework.positions.lines.entries import Entry
from hetmany.homework.positions.model import USUAL_N, Passage
from hetmany.homework.positions.notations import columns, lesson, marks
from hetmany.homework.positions.recognised import Kind, Writing

Block = list[Entry]


def put_together(lines: Iterable[Entry], n: int) -> Iterator[Entry]:
    """An entry for each position, and one for each line of words. Gaps are left out."""
    entries = _without_numbering(drawings.with_drawings(list(lines)), n)
    for run in _runs(list(_unwrapped(entries, n))):
        if not run[0].is_piece():
            yield from _taken_apart(run[0])
        elif run[0].is_piece(Kind.LESSON):
            for output in lesson.outputs([entry.passage for entry in run]):
                text = "\n".join(passage.text for passage in output)
                yield Entry(output[0].line, output[-1].line, text, Writing(Kind.LESSON, output))
        else:
            blocks = _boards(run) if run[0].is_piece(Kind.GRID) else _parted_at_gaps(run)
            yield from map(_joined, blocks)


def _joined(block: Block) -> Entry:
    first, text = block[0], "\n".join(entry.text for entry in block)
    assert first.writing
    if len(block) == 1:
        is_short_list = re.fullmatch(r"\[?[\d\s,;.-]+\]?\W*", text)  # 1 5, unlike (1, 5)
        as_list = is_short_list and first.is_piece(Kind.PAIRS) and columns.find(first.passage)
        return first._replace(writing=as_list) if as_list else first
    writing = Writing(first.writing.kind, [item for entry in block for item in entry.items])
    if re.fullmatch(r"[01][ ,;\t]?[01]\n[01][ ,;\t]?[01]", text):  # not two pairs or two numbers
        writing = Writing(Kind.GRID, [entry.passage for entry in block])
    label = "" if block[1].label else first.label
    return Entry(first.line, block[-1].last_line, text, writing, label)


def _taken_apart(entry: Entry) -> Iterator[Entry]:
    if entry.kind is not Kind.SEVERAL:
        yield entry
        return
    for line, text in entry.items:
        writing = notations.recognise(Passage(line, text)) or Writing(Kind.FAILED, [text])
        part = Entry(line, line + text.count("\n"), text, writing, entry.label)
        as_list = part.is_piece(Kind.GRID) and drawings.as_list(part)
        yield from _taken_apart(as_list or part)


def _runs(entries: list[Entry]) -> Iterator[Block]:
    """Pieces of one kind in a row, with the gaps between them. A new label starts a new run."""
    # "Queen 1: a8" and "Queen 2: e7" belong together, unlike "Pupil 1" and "Pupil 2" on a roll.
    labelled = [entry for entry in entries if entry.label]
    series = {labels.stem(entry.label) for entry in labelled if entry.is_piece()}
    series -= {labels.stem(entry.label) for entry in labelled if series and not entry.is_piece()}
    run: Block = []
    for entry in entries:
        is_gap = entry.is_gap
        if run and not is_gap and not _goes_on(run[0], entry, series):
            yield run
            run = []
        if run or not is_gap:
            run.append(entry)
    if run:
        yield run


def _goes_on(first: Entry, entry: Entry, series: set[str]) -> bool:
    if not (first.writing and first.writing.is_piece and entry.is_piece(first.writing.kind)):
        return False
    if entry.label:
        stem = labels.stem(entry.label)
        return entry.label != first.label and stem == labels.stem(first.label) and stem in series
    return not first.label or first.kind is Kind.GRID or not first.is_doubtful


def _paragraphs(run: Block) -> list[Block]:
    return [list(part) for is_gap, part in groupby(run, lambda e: not e.writing) if not is_gap]


def _parted_at_gaps(run: Block, width: int | None = None) -> list[Block]:
    """Blank lines part positions, unless they are double spacing or leave scraps of one board."""
    parts = _paragraphs(run)
    if len(parts) == 1:
        return parts
    together = [entry for part in parts for entry in part]
    sizes = [width or max(map(_largest, part)) for part in parts]
    is_scrappy = any(len(part) < size for part, size in zip(parts, sizes, strict=True))
    room = width or max(*sizes, USUAL_N - 1) + 1
    if len(parts) == len(together) or (is_scrappy and len(together) <= room):
        return [together]
    return parts


def _largest(entry: Entry) -> int:
    return max(map(int, re.findall(r"\d{1,7}", entry.text)), default=0)


def _boards(run: Block) -> Iterator[Block]:
    filled = [entry for entry in run if entry.writing and any(marks.cells(entry.text))]
    if not filled:
        return
    bands = [drawings.side_by_side(part) for part in _paragraphs(run)]
    if any(bands):
        for boards, part in zip(bands, _paragraphs(run), strict=True):
            yield from boards or [part]
        return
    width = max(drawings.widths(filled), default=0)
    if len(filled) > width:  # several boards, so the blank rows are what parts them
        kept = {entry.line for entry in filled}
        run = [entry if entry.line in kept else entry._replace(writing=None) for entry in run]
    for block in _parted_at_gaps(run, width):
        yield from drawings.stacked(block)


def _unwrapped(entries: list[Entry], n: int) -> Iterator[Entry]:
    """Lines that are each too short to be a position, and together have n queens, are one."""

    def scrap_of(entry: Entry) -> Kind | None:
        count = len(entry.items)
        if not 1 < count < n or "[" in entry.text:
            return None
        is_short = entry.kind in (Kind.LIST, Kind.PAIRS) and count < _largest(entry) <= n
        return entry.kind if is_short or entry.kind is Kind.SQUARES else None

    for kind, group in groupby(entries, scrap_of):
        run = list(group)
        is_one = kind and sum(len(entry.items) for entry in run) == n
        yield from [_joined(run)] if is_one and not any(e.label for e in run[1:]) else run


def _is_heading(first: Entry, below: list[Entry]) -> bool:
    """Whether a list is a ruler, 1 2 3 4, that has no number of its own above lists that have."""
    is_pupils = "[" in first.text or first.label.isdecimal() or words.looks_like_a_name(first.label)
    is_numbered = (e.label.isdecimal() or len(e.items) == len(first.items) + 1 for e in below)
    return marks.is_ruler(first.text) and not is_pupils and all(is_numbered)


def _without_numbering(entries: list[Entry], n: int) -> list[Entry]:
    """Lists that start with 1, 2, 3 and are each one number too long have been numbered."""
    lists = [e for e in entries if e.kind is Kind.LIST and not e.is_piece()]
    if lists[1:] and _is_heading(lists[0], lists[1:]):
        ruler = lists.pop(0)
        entries = [entry.as_words() if entry is ruler else entry for entry in entries]
    numbers = [entry.items[0] for entry in lists if re.match(r"[\s\"]*\d+\"?[\s,;]", entry.text)]
    if len(set(numbers)) < max(2, len(lists)) or any(entry.label for entry in lists):
        return entries
    is_counting = marks.is_sequence(sorted(numbers, key=lambda number: number.zfill(7)))

    def is_numbered(items: Sequence[str]) -> bool:
        is_whole = columns.is_permutation(items[1:])
        if len(items) == n + 1:
            return str(n + 1) not in items[1:] and (is_counting or is_whole)
        return is_counting and is_whole and not columns.is_permutation(items)

    fitting = sum(is_numbered(e.items) and columns.may_be_numbered(e.items) for e in lists)
    if fitting * 2 <= len(lists):
        return entries
    numbered = {
        entry.line: entry._replace(label=number, writing=Writing(Kind.LIST, entry.items[1:]))
        for entry, number in zip(lists, numbers, strict=True)
    }
    return [numbered.get(entry.line, entry) for entry in entries]
