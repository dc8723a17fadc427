"""What a column's heading says about it, in Polish or English, and which row is the header."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby

from hetmany.homework.positions import words
from hetmany.homework.positions.lines.cutting import is_position
from hetmany.homework.positions.model import SMALLEST_N
from hetmany.homework.positions.notations import marks
from hetmany.homework.positions.notations.pairs import COLUMN_WORD, ROW_WORD
from hetmany.homework.positions.table.rows import MOST_TITLE_ROWS, TableRow


class ColumnType(Enum):
    """What a column holds, going by its heading."""

    IGNORED = auto()  # points, dates, addresses, remarks, the answer key
    ANSWER = auto()
    NUMBER = auto()  # in the register
    NAME = auto()
    TASK = auto()  # an answer, or the points for one
    UNKNOWN = auto()


MAY_HOLD_ANSWERS = (ColumnType.ANSWER, ColumnType.TASK, ColumnType.UNKNOWN)
TELL_PUPILS_APART = (ColumnType.NAME, ColumnType.NUMBER)
_OTHER_KNOWN_TYPES = (ColumnType.ANSWER, ColumnType.TASK, ColumnType.IGNORED)

# How a heading starts; the first that fits wins. Only tables need them, so they are compiled late.
_HEADINGS = {
    ColumnType.IGNORED: (
        r"(?:poprawn|prawidłow|wzorcow|przykładow|oczekiwan)[ae] |(?:right|correct|model|expected) "
        r"|(?:klucz|wzór|key|ocena|punkty|pkt|suma|razem|grade|marks?|points?|total|score|uwag[ai]"
        r"|komentarz|opini[ae]|remarks?|comments?|notes?|(?:quiz )?feedback|data|dzień|godzina"
        r"|sygnatura|rozpoczęto|ukończono|date|timestamp|started|completed|adres|e-?mail|address"
        r"|telefon|phone|klasa|class|stan|state|status|nazwa użytkownika|username)\b"
        r"|(?:\w+ ){0,2}(?:czas|time)\b|.*\[(?:wynik|opinia|score|feedback)\]"
    ),
    ColumnType.ANSWER: (
        r".*\b(?:odp|rozwiąz|rozwiaz|ustaw|pozycj|hetman|kolumn|szachownic|plansz|poprawa|wynik"
        r"|answer|response|solution|position|queen|column|board|result)"
    ),
    ColumnType.NUMBER: (r"(?:l\.?p|nr|numer|no|number|id|indeks|index|pesel|kod)\b|#$|.* id\b"),
    ColumnType.NAME: (
        r"nazwa$|kto\b|who\b|.*\b(?:imi[eę]|imiona|nazwisko|ucze[nń]|uczennica|osoba|autor|login"
        r"|(?:sur|first|last)?name|pupil|student)\b"
    ),
    ColumnType.TASK: r"(?:zad|zadanie|task|exercise|grupa|group)(?![^\W\d])",
}
ROW_OR_COLUMN = re.compile(rf"(?:.* )?(?:{ROW_WORD}|{COLUMN_WORD})", re.IGNORECASE)
_AUTOMATIC_HEADING = re.compile(r"[kc]ol ?\d+|", re.IGNORECASE)  # "Kol1", or none
_LAST_NUMBER = re.compile(r"(?P<before>.*?)(?P<number>\d{1,3})(?P<after>\D*)", re.DOTALL)
_END_OF_A_HEADING = 200  # characters: a form puts its whole question in front of "[Row 1]"


def type_of(heading: str) -> ColumnType:
    """What a column with this heading holds."""
    for column_type, start in _HEADINGS.items():
        if words.starting_with(start).match(heading[: words.LONGEST_TITLE]):
            return column_type
    return ColumnType.UNKNOWN


def header_score(rows: list[TableRow]) -> int:
    """How much the likeliest of the rows looks like a header: 0 if none does."""
    return max(_scores(rows), default=0)


def header_index(rows: list[TableRow]) -> int | None:
    """Which of the rows looks most like a header, if any does."""
    scores = _scores(rows)
    return scores.index(max(scores)) if any(scores) else None


def _scores(rows: list[TableRow]) -> list[int]:
    """The score of each row that may be the header: those near the top, above any position."""
    scores = []
    for row in rows[: MOST_TITLE_ROWS + 1]:
        if any(map(is_position, row.cells)):
            break
        has_excuse = any(map(words.EXCUSE.match, row.cells))
        scores.append(_score(row.cells) if row.has_several_cells and not has_excuse else 0)
    return scores


def _score(cells: Sequence[str]) -> int:
    """A point for each known heading, and two for one such as "Name". 0 if it is no header."""
    filled = list(filter(None, cells))
    of_pupils = sum(map(_is_heading_of_pupils, filled))
    others = [each for each in map(type_of, filled) if each in _OTHER_KNOWN_TYPES]
    numbered = numbered_headings(cells)
    if not of_pupils and _is_pupil_who_counts(cells, numbered):
        return 0
    score = 2 * of_pupils + len(numbered)
    if all(map(_AUTOMATIC_HEADING.fullmatch, cells)):
        score += 1
    # One word such as "Class" or "Task" may as well start a title.
    is_header = score > 0 or len(others) > 1 or others == [ColumnType.ANSWER]
    return score + len(others) if is_header else 0


def _is_heading_of_pupils(cell: str) -> bool:
    """Whether it is like "Pupil" or "No". "Pupil 3" and "no 3" are pupils themselves."""
    return type_of(cell) in TELL_PUPILS_APART and not re.search(r"\d", cell)


def _is_pupil_who_counts(cells: Sequence[str], numbered: range) -> bool:
    """Whether the numbered cells are rather somebody's answer, as in "Ala; 1; 2; 3; 4"."""
    return len(numbered) > 0 and cells[numbered[0]].isdecimal() and cells[0] != ""


def numbered_headings(cells: Sequence[str]) -> range:
    """The span headed "Row 1", "Row 2" and so on, from its lowest number. It may be empty."""
    headings = [_LAST_NUMBER.fullmatch(cell[-_END_OF_A_HEADING:]) for cell in cells]
    for wording, neighbours in groupby(range(len(cells)), lambda each: _wording(headings[each])):
        columns = list(neighbours)
        span = range(columns[0], columns[-1] + 1)
        numbers = [each["number"] for each in headings[span.start : span.stop] if each]
        if wording and _are_row_numbers(numbers) and type_of(wording[0]) in MAY_HOLD_ANSWERS:
            return span if int(numbers[0]) <= 1 else span[::-1]
    return range(0)


def _wording(heading: re.Match[str] | None) -> tuple[str, str] | None:
    """The words before a heading's number and those after it, if it has a number."""
    return (heading["before"], heading["after"]) if heading else None


def _are_row_numbers(numbers: list[str]) -> bool:
    """Whether the numbers count a board's rows, up or down, from 0 or from 1."""
    has_first_row = "0" in numbers or "1" in numbers
    return len(numbers) >= SMALLEST_N and has_first_row and marks.is_sequence(numbers)
