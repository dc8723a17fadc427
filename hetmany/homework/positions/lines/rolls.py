"""Answers on lines: which lines are pupils, what each is called, and which size is stated."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hetmany.homework.positions import notations, words
from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.lines.blocks import put_together
from hetmany.homework.positions.lines.entries import Entry, entries_of, entry_of
from hetmany.homework.positions.model import MAX_LINES, MAX_SIZE, USUAL_N, Passage
from hetmany.homework.positions.notations import columns
from hetmany.homework.positions.recognised import Kind
from hetmany.text.language import Message, UserError, grouped

MOST_PROSE = 500  # lines in a row; more than that, and this is the wrong file
_COUNTED_LINE = re.compile(
    r"^(?![ (]*\d{1,7}(?:\.0)?(?:[-,;: \t]+\d{1,7})?\)?,?$)[^\n]", re.MULTILINE
)
_PLAIN_CELL = re.compile(r"[^\n„“”«»]+")


class Cut(NamedTuple):
    """A text cut up by its layout."""

    entries: list[Entry]
    skipped: list[Passage]  # titles, headers and remarks
    notes: tuple[Message, ...] = ()  # on the choices that were made


def cut_lines(text: str, n: int, first_line: int = 1, is_one_pupils: bool = False) -> Cut:
    """The answers in plain text. `n` is the likely size of the board."""
    height = text.count("\n") + 1
    is_too_tall = height > 2 * MAX_SIZE + MAX_LINES
    if is_too_tall or (height > MAX_LINES and len(_COUNTED_LINE.findall(text)) > MAX_LINES):
        raise UserError("The input has more than {most} lines.", most=grouped(MAX_LINES))
    entries = list(put_together(_within_limits(entries_of(text, n, first_line)), n))
    if not is_one_pupils:
        entries = _with_every_pupil(entries)
    return _named_from_above(list(_with_sizes(_without_doubts(entries))))


def in_a_cell(cell: Passage, n: int) -> list[Entry]:
    """A cell or a JSON value that should hold an answer gives one, even if it is unreadable."""
    entry = entry_of(cell, n) if _PLAIN_CELL.fullmatch(cell.text) else None
    is_whole = entry and entry.kind not in (None, Kind.SEVERAL) and not entry.is_piece()
    if entry and is_whole and len(entry.whole_line) == len(entry.text):
        return [entry]
    found = cut_lines(cell.text, n, cell.line, is_one_pupils=True).entries
    return found or [Entry(cell.line, cell.line, cell.text).as_failed()]


def is_position(cell: str) -> bool:
    """Whether a cell is a position and nothing else. 24130 may be one, but 24131 is a number."""
    if len(cell) < 4 or not re.search(r"\d|[.HQ] ?[.HQ] ?[.HQ]|\n", cell):
        return False
    if sum(map(cell.count, "([{")) != sum(map(cell.count, ")]}")) or words.NO_POSITION.match(cell):
        return False
    passage = Passage(0, cell)
    found = in_a_cell(passage, USUAL_N)[0].writing if "\n" in cell else notations.recognise(passage)
    if not found or found.is_piece or found.kind is Kind.FAILED:
        return False
    if found.kind is not Kind.LIST:
        return True
    if len(found.items) == 1:
        return columns.is_permutation(found.items[0])
    return len(found.items) > 3 and all(len(item) < 3 or item.isalpha() for item in found.items)


def _within_limits(entries: Iterable[Entry]) -> Iterator[Entry]:
    in_a_row = 0
    for entry in entries:
        if not entry.is_gap:
            in_a_row = 0 if entry.writing else in_a_row + 1
        if in_a_row > MOST_PROSE:
            raise UserError(
                "More than {most} lines in a row hold no position. Is this the right file?",
                most=MOST_PROSE,
            )
        yield entry


def _with_every_pupil(entries: list[Entry]) -> list[Entry]:
    """On a roll, every labelled line is an answer, wherever it stands and whatever it says."""
    sure = [entry for entry in entries if entry.label and entry.writing and not entry.is_doubtful]
    if not sure or len(sure) == len(entries):
        return entries
    is_roll = any(not words.NOT_A_PUPIL.match(entry.label) for entry in sure)
    series = {labels.stem(entry.label) for entry in sure}  # "Answer 1", "Answer 2"
    # What stands above a solid roll, with a blank line in between, is its title.
    start = next(index for index, entry in enumerate(entries) if entry is sure[0])
    while start and entries[start - 1].last_line + 1 == entries[start].line:
        start -= 1
    is_solid = any(a.last_line + 1 == b.line for a, b in pairwise(entries[start:]))
    changed = list(entries)
    for index, (entry, following) in enumerate(pairwise([*entries, Entry(0, 0, "")])):
        if entry.writing and not entry.is_doubtful:
            continue
        label, rest = _label_and_rest(entry, sure[0])
        is_pupil = is_roll and not words.NOT_A_PUPIL.match(label)
        is_title = is_solid and index < start and not words.EXCUSE.match(rest)
        heads_the_next = not rest and following.writing and not following.label
        is_on_roll = label and (is_pupil or labels.stem(label) in series)
        if is_on_roll and not is_title and not heads_the_next:
            entry = entry._replace(label=label, text=rest, is_doubtful=False)
            changed[index] = entry if entries[index].label == label else entry.as_failed()
    return changed


def _label_and_rest(entry: Entry, model: Entry) -> tuple[str, str]:
    """`model` is a line of the same roll. If it has no colon, the others need none either."""
    text = entry.whole_line or entry.text
    if found := labels.halves(text):
        return found[0], found[1].strip(" \t;,")
    is_numbered = entry.label.isdecimal() or re.match(r"\s*\d{1,3}[.)] ", model.whole_line)
    if is_numbered and (found := labels.halves(text, (". ", ") "))):
        return found
    name = re.match(r"(?:[^\W\d_a-ząćęłńóśźż][^\s,]*\s*)+(?:\d+\b)?", text)
    if name and not labels.halves(model.whole_line):
        rest = text[name.end() :].strip(" ,")
        if entry.line > model.line or entry.writing or not rest or words.EXCUSE.match(rest):
            return name[0].strip(), rest
    is_a_name = entry.line > model.line and words.looks_like_a_name(text)
    return (text.strip(), "") if is_a_name else ("", text)


def _without_doubts(entries: list[Entry]) -> list[Entry]:
    """A lone "b4" or "12" is a position if the text has no other, and otherwise a heading."""
    bare = [entry for entry in entries if entry.is_doubtful and not entry.label]
    has_no_other = all(entry.is_doubtful or not entry.writing for entry in entries)
    kept = bare[-1] if bare and has_no_other else None
    return [e.as_words() if e.is_doubtful and e is not kept else e for e in entries]


def _with_sizes(entries: list[Entry]) -> Iterator[Entry]:
    """A line such as "N = 6" holds for the answers below it, and a label only for its own."""
    stated = None
    for entry in entries:
        if not entry.writing:
            stated = words.stated_size(entry.text) or stated
        size = words.stated_size(entry.whole_line.replace(entry.text, " ")) or stated
        yield entry._replace(n=size) if size else entry


def _named_from_above(entries: list[Entry]) -> Cut:
    """Each answer takes the nearest name that is its alone: on its own line, or just above."""
    answers: list[Entry] = []
    above: list[list[Passage]] = [[]]
    has_answers = any(entry.writing for entry in entries)
    for entry in entries:
        is_excuse = has_answers and not entry.writing and words.EXCUSE.match(entry.text)
        if is_excuse and above[-1] and words.looks_like_a_name(above[-1][-1].text):
            entry = entry.as_failed()
        if entry.writing:
            answers.append(entry)
            above.append([])
        else:
            above[-1].append(entry.passage)
    if any(above[1:-1]):  # words above the first answer alone are the title
        uses = Counter(answer.label for answer in answers)
        uses.update(labels.clean(passage.text) for lines in above for passage in lines)
        for index, (answer, lines) in enumerate(zip(answers, above, strict=False)):
            is_shared = uses[answer.label] > 1 and not words.looks_like_a_name(answer.label)
            if lines and (not answer.label or is_shared):
                own = [line for line in lines[-3:] if uses[labels.clean(line.text)] == 1]
                heading = (own or lines)[-1]
                lines.remove(heading)
                answers[index] = answer._replace(label=labels.clean(heading.text))
    return Cut(answers, [passage for lines in above for passage in lines])
