"""Joining the lines of one position: a grid's rows, a queen on each line, or a wrapped list."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from hetmany.homework.positions import notations
from hetmany.homework.positions.lines import drawings, labels, numbering, rulers
from hetmany.homework.positions.model import USUAL_N, Passage
from hetmany.homework.positions.notations import columns, lesson, marks
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.homework.positions.snippets import Snippet

Lines = list[Snippet]  # a snippet for each line

_BARE_NUMBERS = r"\[?[\d\s,;.-]+\]?\W*"  # 1 5 or [1, 5], unlike (1, 5)
_TINY_GRID = r"[01][ ,;\t]?[01]\n[01][ ,;\t]?[01]"  # not two pairs, or two numbers


def joined_lines(snippets: Iterable[Snippet], n: int) -> Iterator[Snippet]:
    """A snippet for each position, and one for each line of words. Gaps are left out."""
    lines = drawings.with_all_rows(list(snippets))
    lines = rulers.with_rulers_found(lines)
    lines = numbering.with_numbers_as_labels(lines, n)
    lines = list(_unwrapped(lines, n))
    for group in _groups(lines):
        first = group[0]
        if not first.is_piece:
            yield from _taken_apart(first)
        elif first.written_as is WrittenAs.LESSON:
            yield from _lesson_boards(group)
        elif first.written_as is WrittenAs.GRID:
            yield from map(_joined, _boards(group))
        else:
            yield from map(_joined, _parted_at_gaps(group))


def _joined(lines: Lines) -> Snippet:
    """The one snippet that the lines of a position make."""
    first = lines[0]
    assert first.written_as
    if len(lines) == 1:
        return _as_short_list(first) or first
    text = "\n".join(line.text for line in lines)
    if re.fullmatch(_TINY_GRID, text):
        whole = Recognised(WrittenAs.GRID, [line.passage for line in lines])
    else:
        whole = Recognised(first.written_as, [item for line in lines for item in line.items])
    label = "" if lines[1].label else first.label  # "Queen 1" and "Queen 2" name no pupil
    return Snippet(first.line, lines[-1].last_line, text, whole, label)


def _as_short_list(line: Snippet) -> Snippet | None:
    """A bare pair with no other below it, such as 1 5, as the columns of two queens."""
    is_a_pair = line.is_piece and line.written_as is WrittenAs.PAIRS
    if not is_a_pair or not re.fullmatch(_BARE_NUMBERS, line.text):
        return None
    short_list = columns.find(line.passage)
    return line._replace(recognised=short_list) if short_list else None


def _taken_apart(snippet: Snippet) -> Iterator[Snippet]:
    """A snippet for each position in a list of them. Any other snippet stays as it is."""
    if snippet.written_as is not WrittenAs.SEVERAL:
        yield snippet
        return
    for line, text in snippet.items:
        recognised = notations.recognise(Passage(line, text))
        part = Snippet(line, line + text.count("\n"), text, recognised, snippet.label)
        if not recognised:
            part = part.as_attempt()
        elif part.is_grid_row:
            part = drawings.as_whole_position(part) or part
        yield from _taken_apart(part)


def _unwrapped(lines: Lines, n: int) -> Iterator[Snippet]:
    """The lines, with those joined that are each too short and together have n queens."""
    for written_as, neighbours in groupby(lines, lambda line: _notation_if_short(line, n)):
        group = list(neighbours)
        has_n_queens = written_as is not None and sum(len(line.items) for line in group) == n
        if has_n_queens and not any(line.label for line in group[1:]):
            yield _joined(group)
        else:
            yield from group


def _notation_if_short(line: Snippet, n: int) -> WrittenAs | None:
    """How the line is written, if it has several queens but too few to be a position alone."""
    count = len(line.items)
    if not 1 < count < n or "[" in line.text:
        return None
    if line.written_as in (WrittenAs.LIST, WrittenAs.PAIRS):
        return line.written_as if count < _largest_number(line) <= n else None
    return line.written_as if line.written_as is WrittenAs.SQUARES else None


def _largest_number(line: Snippet) -> int:
    return max(map(int, re.findall(r"\d{1,7}", line.text)), default=0)


def _groups(lines: Lines) -> Iterator[Lines]:
    """Neighbouring pieces in one notation, with the gaps between them. Any other line is alone."""
    series = _series_of_pieces(lines)
    group: Lines = []
    for line in lines:
        if line.is_gap:
            if group:
                group.append(line)
        elif group and _continues(group[0], line, series):
            group.append(line)
        else:
            if group:
                yield group
            group = [line]
    if group:
        yield group


def _series_of_pieces(lines: Lines) -> set[str]:
    """The series of labels that only pieces have: "Queen 1: a8", unlike "Pupil 1" in a class."""
    labelled = [line for line in lines if line.label]
    of_pieces = {labels.series_of(line.label) for line in labelled if line.is_piece}
    if not of_pieces:
        return set()
    return of_pieces - {labels.series_of(line.label) for line in labelled if not line.is_piece}


def _continues(first: Snippet, line: Snippet, series: set[str]) -> bool:
    """Whether the line adds to the position that `first` starts. A new label starts another."""
    if not (first.is_piece and line.is_piece and line.written_as is first.written_as):
        return False
    if line.label:
        own_series = labels.series_of(line.label)
        is_next_in_series = line.label != first.label and own_series == labels.series_of(
            first.label
        )
        return is_next_in_series and own_series in series
    # "Class 3" is not the first queen of the numbers below it.
    return not first.label or not first.may_be_title or first.written_as is WrittenAs.GRID


def _lesson_boards(group: Lines) -> Iterator[Snippet]:
    for board in lesson.boards([line.passage for line in group]):
        text = "\n".join(passage.text for passage in board)
        yield Snippet(board[0].line, board[-1].line, text, Recognised(WrittenAs.LESSON, board))


def _paragraphs(group: Lines) -> list[Lines]:
    """The lines between one gap and the next."""
    parts = groupby(group, lambda line: line.recognised is not None)
    return [list(part) for is_filled, part in parts if is_filled]


def _parted_at_gaps(group: Lines, width: int = 0) -> list[Lines]:
    """The lines of each position. Gaps part them, unless they are only spacing within one.

    `width` is the size of the boards, where they are drawn.
    """
    paragraphs = _paragraphs(group)
    if len(paragraphs) == 1:
        return paragraphs
    together = [line for paragraph in paragraphs for line in paragraph]
    is_double_spaced = len(paragraphs) == len(together)
    if is_double_spaced or _are_parts_of_one_board(paragraphs, width):
        return [together]
    return paragraphs


def _are_parts_of_one_board(paragraphs: list[Lines], width: int) -> bool:
    """Whether some paragraph has too few lines for its board, and one board has room for all."""
    sizes = [width or max(map(_largest_number, paragraph)) for paragraph in paragraphs]
    heights = [len(paragraph) for paragraph in paragraphs]
    room = width or max(max(sizes) + 1, USUAL_N)  # one more, since columns may count from 0
    is_any_short = any(height < size for height, size in zip(heights, sizes, strict=True))
    return is_any_short and sum(heights) <= room


def _boards(group: Lines) -> list[Lines]:
    """The rows of each board in a group of rows."""
    filled = [line for line in group if line.recognised and any(marks.cells(line.text))]
    if not filled:
        return []
    if boards := _boards_side_by_side(group):
        return boards
    width = max(drawings.widths(filled), default=0)
    if len(filled) > width:  # several boards, so the blank rows are what parts them
        group = _with_gaps_between(filled, group)
    parts = _parted_at_gaps(group, width)
    return [board for part in parts for board in drawings.one_under_another(part)]


def _boards_side_by_side(group: Lines) -> list[Lines]:
    """The boards, if some paragraph has several next to each other. Any other has one."""
    paragraphs = _paragraphs(group)
    found = [drawings.side_by_side(paragraph) for paragraph in paragraphs]
    boards: list[Lines] = []
    if any(found):
        for paragraph, beside in zip(paragraphs, found, strict=True):
            boards += beside or [paragraph]
    return boards


def _with_gaps_between(filled: Lines, group: Lines) -> Lines:
    """The group, with a gap for each line that is not one of the filled rows."""
    kept = {row.line for row in filled}
    return [each if each.line in kept else each._replace(recognised=None) for each in group]
