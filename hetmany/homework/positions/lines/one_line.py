"""What each line of a text holds, going by that line alone."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hetmany.homework.positions import notations, words
from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.lines.headed_pairs import with_pairs_written_out
from hetmany.homework.positions.model import SMALLEST_N, Passage
from hetmany.homework.positions.notations import columns, marks
from hetmany.homework.positions.recognised import Recognised, WrittenAs
from hetmany.homework.positions.snippets import GAP, Snippet
from hetmany.homework.positions.text import passages

_DIGIT = re.compile(r"\d")
_NAME_AND_COLON = re.compile(r"([^\W\d_]{3}[^\W_]*(?: [^\W\d_]+)*(?: \d+)?): +(.+)")
_YEAR_OR_THOUSANDS = re.compile(r"\W*(?:19\d\d|20[0-2]\d|\d{1,3}(?: \d{3})+)\W*")
_MANY_DIGITS = re.compile(
    r"\d(?:\D{1,3}\d){3}"  # four numbers close together
    r"|\d{7}|\d{4}\D{1,8}\d{4}"  # a long number, or two of four digits
    r"|\[\s*\d"  # the start of a list
)
_MOST_NUMBERS_IN_A_TITLE = 5

# A large board may have a line for each queen: "517", or "3 517".
_ONE_QUEEN = re.compile(r"\(?(\d{1,7})(?:\.0)?(?:[-,;: \t]+(\d{1,7}))?\)?,?")
_STARTS_BELOW_100 = re.compile(r"^ *\(?\d\d?(?:\.0)?(?:[-,;: \t]+\d+)?\)?,?$", re.MULTILINE)
_SMALLEST_LARGE_BOARD = 100  # rows: from here on, a column may have three digits
_FEWEST_BELOW_100 = 51  # such a board has 99 of these lines; over half of them will do

# Lengths, in characters.
_LONGEST_COUNT = 29  # of a year, a count or one queen, with the signs around it
_LONGEST_DATE = 39
LONGEST_ATTEMPT = 1_000  # no more of a line is searched for numbers
_LONGEST_SENTENCE = 2_000
_PAST_THE_LABEL = 500

# A longer line than any sentence is a large board, or else prose.
_MOST_WORDS_IN_A_BOARD = 6  # different ones, such as "True" and "False"
_MOST_SPLITS_OF_A_BOARD = 3  # each is slow to try


def snippets_of(text: str, n: int, first_line: int = 1) -> Iterator[Snippet]:
    """A snippet for each line of the text. `n` is the likely size of the board."""
    height = text.count("\n") + 1
    is_large_board = height >= _SMALLEST_LARGE_BOARD and _has_a_queen_on_each_line(text)
    for passage in with_pairs_written_out(passages(text, first_line), text):
        queen = _queen_of_large_board(passage, height) if is_large_board else None
        yield queen or snippet_of(passage, n)


def _has_a_queen_on_each_line(text: str) -> bool:
    small_numbers = list(islice(_STARTS_BELOW_100.finditer(text), _FEWEST_BELOW_100))
    return len(small_numbers) == _FEWEST_BELOW_100


def _queen_of_large_board(passage: Passage, height: int) -> Snippet | None:
    """The line as one queen, if its numbers fit on the board. Here 2413 is only a column."""
    line, text = passage
    queen = _ONE_QUEEN.fullmatch(text.strip()) if len(text) <= _LONGEST_COUNT else None
    if not queen or int(queen[1]) > height:
        return None
    if queen[2] is None:
        piece = Recognised(WrittenAs.LIST, [queen[1]], is_piece=True)
    elif int(queen[2]) <= height:
        piece = Recognised(WrittenAs.PAIRS, [queen.groups()], is_piece=True)
    else:
        return None
    return Snippet(line, line, text, piece, may_be_title="(" not in text)


def snippet_of(passage: Passage, n: int) -> Snippet:
    """What one line holds: a position with its label, an attempt at one, or only words."""
    line, text = passage
    last_line = line + text.count("\n")
    if GAP.fullmatch(text) or _is_ruler_of_letters(text):
        return Snippet(line, last_line, text)
    if found := _after_name_and_colon(passage) or _after_any_label(passage, n):
        label_as_written, label, rest, recognised = found
        may_be_title = _may_be_title(recognised, rest, label_as_written, n)
        return Snippet(line, last_line, rest, recognised, label, text, may_be_title)
    if is_an_attempt(text):
        label, rest = labels.label_and_rest(text) or ("", text)
        return Snippet(line, last_line, rest, label=label, whole_line=text).as_attempt()
    return Snippet(line, last_line, text)


def _is_ruler_of_letters(text: str) -> bool:
    return not _DIGIT.search(text) and marks.is_ruler(text)


class _LabelledLine(NamedTuple):
    label_as_written: str
    label: str
    rest: str
    recognised: Recognised  # in the rest


def _after_name_and_colon(passage: Passage) -> _LabelledLine | None:
    """The parts of "Ala: 2413". It is the commonest line, so it isn't split in every way."""
    if len(passage.text) >= _LONGEST_SENTENCE:
        return None
    named = _NAME_AND_COLON.fullmatch(passage.text)
    if not named:
        return None
    name, rest = named.groups()
    recognised = _recognised(Passage(passage.line, rest))
    if not recognised or recognised.is_piece:
        return None
    return _LabelledLine(name, name, rest, recognised)


def _after_any_label(passage: Passage, n: int) -> _LabelledLine | None:
    """The parts of the line, at the first split that leaves a position. The label may be empty."""
    for label, rest in _splits(passage.text, n):
        recognised = _recognised(Passage(passage.line, rest))
        if not recognised:
            continue
        if not label:
            return _LabelledLine("", "", rest, recognised)
        if recognised.written_as is WrittenAs.GRID and _is_too_little_for_a_row(rest):
            continue
        if recognised.written_as is WrittenAs.LIST and not recognised.is_piece:
            label, rest = labels.with_its_number(label, rest, n)
            recognised = columns.find(Passage(passage.line, rest)) or recognised
        return _LabelledLine(label, labels.clean(label), rest, recognised)
    return None


def _splits(text: str, n: int) -> Iterator[tuple[str, str]]:
    """The ways to see a line as a label and a position, the likeliest first."""
    if len(text) > _LONGEST_SENTENCE:
        middle = text[_PAST_THE_LABEL:_LONGEST_SENTENCE].lower()
        if len(set(re.findall(r"[^\W\d_]{3,}", middle))) <= _MOST_WORDS_IN_A_BOARD:
            yield from islice(labels.splits(text), _MOST_SPLITS_OF_A_BOARD)
        return
    yield from labels.splits(text)
    if shorter := labels.without_remark(text):
        yield from labels.splits(shorter)
    if found := labels.in_a_sentence(text, n):
        yield found


def _recognised(passage: Passage) -> Recognised | None:
    """What the notations make of the text, unless it is a date, a time or a size."""
    text = passage.text
    if len(text) <= _LONGEST_DATE and words.OTHER_NUMBERS.fullmatch(text.strip(" \t,;.\"'()")):
        return None
    return notations.recognise(passage)


def _is_too_little_for_a_row(text: str) -> bool:
    """Whether what follows a label is only a sign or two, as in "Task 1." or "Ola: ?"."""
    cells = marks.cells(text)
    filled = len(cells) - cells.count(marks.BLANK)
    is_spreadsheet_row = filled > 0 and len(cells) >= SMALLEST_N and cells[0] == marks.BLANK
    return filled <= 2 and not is_spreadsheet_row


def _may_be_title(recognised: Recognised, text: str, label: str, n: int) -> bool:
    """Whether what looks like a position is as likely a part of a title, or a count."""
    if recognised.is_piece:
        return not _is_surely_a_piece(recognised.written_as, text)
    if len(text) <= _LONGEST_COUNT and _YEAR_OR_THOUSANDS.fullmatch(text):
        return True
    if recognised.written_as is not WrittenAs.LIST or len(recognised.items) >= SMALLEST_N:
        return False
    if re.search(r"[\[A-Za-z]", text):  # a program's list, such as [1] or 2, None
        return False
    if len(recognised.items) > 1:
        return bool(label)  # "Tasks 1, 2, 3"
    return _is_a_count(recognised.items[0], label, n)


def _is_surely_a_piece(written_as: WrittenAs, text: str) -> bool:
    """Whether it is like ". H . ." or "(1, 2)", and unlike "...", "3" or "B2"."""
    if written_as is WrittenAs.GRID:
        cells = marks.cells(text)
        return len(cells) >= SMALLEST_N and not marks.QUEENS.isdisjoint(cells)
    return written_as is WrittenAs.LESSON or bool(re.search(r"[(\[]\d+ ?[,; ] ?\d", text))


def _is_a_count(digits: str, label: str, n: int) -> bool:
    """Whether a lone number counts something, rather than has a digit for each row."""
    if len(digits) < SMALLEST_N:
        return True
    if words.JUST_A_TOTAL.match(label):
        return not columns.is_permutation(digits)
    is_about_n_long = abs(len(digits) - n) <= 1
    if not label or is_about_n_long or not digits.isdecimal():
        return False
    is_off_the_board = int(max(digits)) > len(digits)  # "Tests: 15720": five rows have no column 7
    has_repeats = len(set(digits)) < len(digits)  # "Solutions: 14200"
    return is_off_the_board or (has_repeats and bool(words.NOT_A_PUPIL.match(label)))


def is_an_attempt(text: str) -> bool:
    """Whether a line that can't be read was meant as a position, and so mustn't pass as a title."""
    text = words.OTHER_NUMBERS.sub("", text[:LONGEST_ATTEMPT])
    if _MANY_DIGITS.search(text):
        return True
    _label, rest = labels.label_and_rest(text) or ("", text)
    return len(re.findall(r"\d+", rest)) > _MOST_NUMBERS_IN_A_TITLE
