"""Cutting plain text into answers: a whole file's, or that of one cell."""

import re
from collections.abc import Iterable, Iterator, Sequence

from hetmany.homework.positions import notations, words
from hetmany.homework.positions.lines import pupils
from hetmany.homework.positions.lines.joining import joined_lines
from hetmany.homework.positions.lines.one_line import snippet_of, snippets_of
from hetmany.homework.positions.model import MAX_LINES, MAX_SIZE, SMALLEST_N, USUAL_N, Passage
from hetmany.homework.positions.notations import columns
from hetmany.homework.positions.recognised import WrittenAs
from hetmany.homework.positions.snippets import CutText, Snippet
from hetmany.homework.positions.text import CLOSING, OPENING
from hetmany.text.language import UserError, grouped

MOST_PROSE = 500  # lines in a row; more than that, and this is the wrong file
_TALLEST_TEXT = 2 * MAX_SIZE + MAX_LINES  # the largest board, double spaced, and the other lines
_MORE_THAN_A_QUEEN = re.compile(  # the start of a line that counts towards MAX_LINES
    r"^(?![ (]*\d{1,7}(?:\.0)?(?:[-,;: \t]+\d{1,7})?\)?,?$)[^\n]", re.MULTILINE
)
_ONE_PLAIN_LINE = re.compile(r"[^\n„“”«»]+")
_MAY_HOLD_A_POSITION = re.compile(r"\d|[.HQ] ?[.HQ] ?[.HQ]|\n")


def cut_lines(text: str, n: int) -> CutText:
    """The answers in plain text. `n` is the likely size of the board."""
    return _answers_among(pupils.with_every_pupil(_snippets(Passage(1, text), n)))


def answers_in_cell(cell: Passage, n: int) -> list[Snippet]:
    """The answers in a cell or a JSON value: at least one, even if it is unreadable."""
    if _ONE_PLAIN_LINE.fullmatch(cell.text):
        snippet = snippet_of(cell, n)
        if _is_just_a_position(snippet):  # as nearly every cell is, so the rest can be skipped
            return [snippet]
    answers = _answers_among(_snippets(cell, n)).answers
    return answers or [Snippet(cell.line, cell.line, cell.text).as_attempt()]


def _is_just_a_position(snippet: Snippet) -> bool:
    is_one_whole = snippet.written_as not in (None, WrittenAs.SEVERAL) and not snippet.is_piece
    return is_one_whole and len(snippet.whole_line) == len(snippet.text)


def is_position(cell: str) -> bool:
    """Whether a cell is a position and nothing else."""
    if not _may_be_a_position(cell):
        return False
    passage = Passage(0, cell)
    if "\n" in cell:
        found = answers_in_cell(passage, USUAL_N)[0].recognised
    else:
        found = notations.recognise(passage)
    if not found or found.is_piece or found.written_as is WrittenAs.ATTEMPT:
        return False
    return found.written_as is not WrittenAs.LIST or _are_columns(found.items)


def _may_be_a_position(cell: str) -> bool:
    """Whether a cell passes the quick tests: it has numbers or marks, closed brackets, no date."""
    if len(cell) < SMALLEST_N or not _MAY_HOLD_A_POSITION.search(cell):
        return False
    are_brackets_closed = sum(map(cell.count, OPENING)) == sum(map(cell.count, CLOSING))
    return are_brackets_closed and not words.OTHER_NUMBERS.match(cell)


def _are_columns(items: Sequence[str]) -> bool:
    """Whether a list's items look like columns. 24130 may be five, but 24131 is a number."""
    if len(items) == 1:
        return columns.is_permutation(items[0])
    return len(items) >= SMALLEST_N and all(len(item) <= 2 or item.isalpha() for item in items)


def _snippets(passage: Passage, n: int) -> list[Snippet]:
    """A snippet for each position, and one for each line of words."""
    _check_height(passage.text)
    lines = snippets_of(passage.text, n, first_line=passage.line)
    return list(joined_lines(_until_too_much_prose(lines), n))


def _check_height(text: str) -> None:
    """Refuse too many lines, before any time goes on reading them."""
    height = text.count("\n") + 1
    if height <= MAX_LINES:
        return
    if height > _TALLEST_TEXT or len(_MORE_THAN_A_QUEEN.findall(text)) > MAX_LINES:
        raise UserError("The input has more than {most} lines.", most=grouped(MAX_LINES))


def _until_too_much_prose(lines: Iterable[Snippet]) -> Iterator[Snippet]:
    """The same lines. Raises UserError as soon as too many in a row are only words."""
    in_a_row = 0
    for line in lines:
        if line.recognised:
            in_a_row = 0
        elif not line.is_gap:
            in_a_row += 1
        if in_a_row > MOST_PROSE:
            raise UserError(
                "More than {most} lines in a row hold no position. Is this the right file?",
                most=MOST_PROSE,
            )
        yield line


def _answers_among(snippets: list[Snippet]) -> CutText:
    """The snippets that are answers, with their names and sizes, and the lines that are not."""
    snippets = _with_titles_as_words(snippets)
    snippets = list(_with_stated_sizes(snippets))
    snippets = pupils.with_excuses(snippets)
    return pupils.named_from_above(snippets)


def _with_titles_as_words(snippets: list[Snippet]) -> list[Snippet]:
    """The snippets, where a lone "b4" or "12" stays a position only if the text has no other."""
    kept = None
    if not any(snippet.is_surely_answer for snippet in snippets):
        bare = (each for each in reversed(snippets) if each.may_be_title and not each.label)
        kept = next(bare, None)
    return [
        each.as_words() if each.may_be_title and each is not kept else each for each in snippets
    ]


def _with_stated_sizes(snippets: list[Snippet]) -> Iterator[Snippet]:
    """The snippets with their N. A line "N = 6" holds for all below it, a label for its own."""
    stated_above = None
    for snippet in snippets:
        if not snippet.recognised:
            stated_above = words.stated_size(snippet.text) or stated_above
        words_around = snippet.whole_line.replace(snippet.text, " ")
        size = words.stated_size(words_around) or stated_above
        yield snippet._replace(n=size) if size else snippet
