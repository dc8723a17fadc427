"""What each line of a text holds, going by that line alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from hetmany.homework.positions import notations, words
from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.notations import columns, marks
from hetmany.homework.positions.notations.pairs import COLUMN_WORD, ROW_WORD
from hetmany.homework.positions.recognised import Kind, Writing
from hetmany.homework.positions.text import passages

_RULED = re.compile(r"[-\s=+|:_~`,;\"'\u2500-\u257f]*")
_NAMED = re.compile(r"([^\W\d_]{3}[^\W_]*(?: [^\W\d_]+)*(?: \d+)?): +(.+)")
_ONE_QUEEN = re.compile(r"\(?(\d{1,7})(?:\.0)?(?:[-,;: \t]+(\d{1,7}))?\)?,?")
_SMALL_NUMBERS = re.compile(r"^ *\(?\d\d?(?:\.0)?(?:[-,;: \t]+\d+)?\)?,?$", re.MULTILINE)
_YEAR_OR_THOUSANDS = re.compile(r"\W*(?:19\d\d|20[0-2]\d|\d{1,3}(?: \d{3})+)\W*")
_CROWDED = re.compile(r"\d(?:\D{1,3}\d){3}|\d{7}|\d{4}\D{1,8}\d{4}|\[\s*\d")
_HAS_COLUMN_WORD = re.compile(rf"\b{COLUMN_WORD}\b", re.IGNORECASE)
_LONG_LINE = 2_000  # characters: more than that is no sentence with a position in it


class Entry(NamedTuple):
    """A line or, once they are put together, all the lines of one answer."""

    line: int
    last_line: int
    text: str  # without the label
    writing: Writing | None = None  # none in a title, a name or a remark
    label: str = ""
    whole_line: str = ""  # with the label, if there is one
    is_doubtful: bool = False  # on its own, it is more likely a title: "Class 3", "Group B2"
    n: int | None = None  # where the text states the size
    question: str = ""  # where a table has several

    @property
    def passage(self) -> Passage:
        return Passage(self.line, self.text)

    @property
    def kind(self) -> Kind | None:
        return self.writing.kind if self.writing else None

    @property
    def items(self) -> Sequence[Any]:
        return self.writing.items if self.writing else ()

    @property
    def is_gap(self) -> bool:
        return self.writing is None and bool(_RULED.fullmatch(self.text))

    def is_piece(self, of: Kind | None = None) -> bool:
        """Whether it is a piece of a position: in any notation, or in this one."""
        return bool(self.writing and self.writing.is_piece and of in (None, self.writing.kind))

    def as_failed(self) -> "Entry":
        return self._replace(writing=Writing(Kind.FAILED, [self.text]))

    def as_words(self) -> "Entry":
        return Entry(self.line, self.last_line, self.whole_line or self.text)


def entries_of(text: str, n: int, first_line: int = 1) -> Iterator[Entry]:
    """`n` is the likely size of the board."""
    # 2413 is a whole position, except in a list so tall that it may be one queen's column.
    height = text.count("\n") + 1
    is_tall = height >= 100 and any(islice(_SMALL_NUMBERS.finditer(text), 50, None))
    lines = passages(text, first_line)
    if _HAS_COLUMN_WORD.search(text):
        lines = _under_headings(_beside_headings(list(lines)))
    for line, written in lines:
        queen = _ONE_QUEEN.fullmatch(written.strip()) if is_tall and len(written) < 30 else None
        if queen and int(queen[1]) <= height and int(queen[2] or 0) <= height:
            kind, item = (Kind.PAIRS, queen.groups()) if queen[2] else (Kind.LIST, queen[1])
            is_bare = "(" not in written
            yield Entry(line, line, written, Writing(kind, [item], True), is_doubtful=is_bare)
        else:
            yield entry_of(Passage(line, written), n)


def entry_of(passage: Passage, n: int) -> Entry:
    line, text = passage
    last = line + text.count("\n")
    if _RULED.fullmatch(text) or (not re.search(r"\d", text) and marks.is_ruler(text)):
        return Entry(line, last, text)
    named = _NAMED.fullmatch(text) if len(text) < _LONG_LINE else None
    if named and (writing := _recognised(Passage(line, named[2]))) and not writing.is_piece:
        label, rest = named.groups()  # the commonest line, so it needn't be cut in every way
        return Entry(line, last, rest, writing, label, text, _is_doubtful(writing, rest, label, n))
    for label, rest in _cuts(text, n):
        writing = _recognised(Passage(line, rest))
        if writing and not (label and writing.kind is Kind.GRID and _is_stray_mark(rest)):
            if label and writing.kind is Kind.LIST and not writing.is_piece:
                label, rest = labels.with_its_number(label, rest, n)
                writing = columns.find(Passage(line, rest)) or writing
            doubtful = _is_doubtful(writing, rest, label, n)
            return Entry(line, last, rest, writing, label and labels.clean(label), text, doubtful)
    if not is_a_try(text):
        return Entry(line, last, text)
    label, rest = labels.halves(text) or ("", text)
    return Entry(line, last, rest, None, label, text).as_failed()


def _cuts(text: str, n: int) -> Iterator[tuple[str, str]]:
    """The ways to see a line as a label and a position, the likeliest first."""
    if len(text) > _LONG_LINE:
        vocabulary = set(re.findall(r"[^\W\d_]{3,}", text[500:_LONG_LINE].lower()))
        if len(vocabulary) <= 6:  # "True" and "False" may fill a long line, but prose is no use
            yield from islice(labels.splits(text), 3)
        return
    yield from labels.splits(text)
    if shorter := labels.without_remark(text):
        yield from labels.splits(shorter)
    if found := labels.in_a_sentence(text, n):
        yield found


def _recognised(passage: Passage) -> Writing | None:
    text = passage.text
    is_a_date = len(text) < 40 and words.NO_POSITION.fullmatch(text.strip(" \t,;.\"'()"))
    return None if is_a_date else notations.recognise(passage)


def _is_stray_mark(text: str) -> bool:
    """Whether what follows a label is too little for a row, as in "Task 1." or "Ola: ?"."""
    cells = marks.cells(text)
    filled = sum(map(bool, cells))
    return filled < 3 and not (filled and len(cells) > 3 and cells[0] == marks.BLANK)


def _is_doubtful(writing: Writing, text: str, label: str, n: int) -> bool:
    if writing.is_piece:
        if writing.kind is Kind.GRID:  # "..." is no board, but ". H . ." is a piece of one
            cells = marks.cells(text)
            return len(cells) < 4 or marks.QUEENS.isdisjoint(cells)
        return writing.kind is not Kind.LESSON and not re.search(r"[(\[]\d+ ?[,; ] ?\d", text)
    if len(text) < 30 and _YEAR_OR_THOUSANDS.fullmatch(text):
        return True
    if writing.kind is not Kind.LIST or len(writing.items) > 3 or re.search(r"[\[A-Za-z]", text):
        return False
    if len(writing.items) > 1:
        return bool(label)
    # "Tests: 15720" is a count: five queens have no column 7. So is "Solutions: 14200".
    digits = writing.items[0]
    if words.JUST_A_TOTAL.match(label):
        return not columns.is_permutation(digits)
    if label and abs(len(digits) - n) > 1 and digits.isdecimal():
        has_repeats = len(set(digits)) < len(digits) and bool(words.NOT_A_PUPIL.match(label))
        return len(digits) < 4 or has_repeats or int(max(digits)) > len(digits)
    return len(digits) < 4


def is_a_try(text: str) -> bool:
    """Whether a line that can't be read was meant as a position, and so mustn't pass as a title."""
    text = words.NO_POSITION.sub("", text[:1000])
    rest = (labels.halves(text) or ("", text))[1]
    return bool(_CROWDED.search(text)) or len(re.findall(r"\d+", rest)) > 5


def _cells(text: str) -> list[str]:
    pattern = "[;,\t|]" if re.search(r"\w\W*[;,\t|]\W*\w", text[:500]) else r"\W+"
    return [re.sub(r"^\W+|\W+$", "", cell) for cell in re.split(pattern, text[:500].strip(" ("))]


def _axes(headings: list[str]) -> tuple[int, int] | None:
    """Which heading is the row's, and which the column's."""
    rows, columns = (
        [index for index, cell in enumerate(headings) if re.fullmatch(word, cell.lower())]
        for word in (ROW_WORD, COLUMN_WORD)
    )
    return (rows[0], columns[0]) if len(rows) == len(columns) == 1 else None


def _under_headings(lines: list[Passage]) -> Iterator[Passage]:
    """Numbers under the words "row" and "column" become (row, column) pairs."""
    headings: list[str] = []
    axes = None
    for line, text in lines:
        cells = _cells(text)
        if not re.search(r"\d", text) and any(cells):
            headings, axes = cells, _axes(cells)
        elif axes and max(axes) < len(cells) and not any(cells[len(headings) :]):
            row, column = (cells[index] for index in axes)
            text = f"({row}, {column})" if (row + column).isdecimal() else text
        yield Passage(line, text)


def _beside_headings(lines: list[Passage]) -> list[Passage]:
    """So do the numbers in two lines that start with those words."""
    filled = {
        i: re.findall(r"\w+", text[:5000]) for i, (_, text) in enumerate(lines) if text.strip()
    }
    for (first, upper), (second, lower) in pairwise(filled.items()):
        is_numbers = len(upper) == len(lower) > 2 and "".join(upper[1:] + lower[1:]).isdecimal()
        if is_numbers and (axes := _axes([upper[0], lower[0]])):
            rows, columns = ((upper, lower)[axis][1:] for axis in axes)
            lines[first] = lines[first]._replace(
                text=" ".join(map("({}, {})".format, rows, columns))
            )
            lines[second] = lines[second]._replace(text="")
    return lines
