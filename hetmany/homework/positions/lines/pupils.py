"""Which lines of a text are pupils' answers, and what each pupil is called."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from hetmany.homework.positions import words
from hetmany.homework.positions.lines import labels
from hetmany.homework.positions.model import Passage
from hetmany.homework.positions.snippets import CutText, Snippet

_CAPITALISED_WORDS = r"(?:[^\W\d_a-ząćęłńóśźż][^\s,]*\s*)+(?:\d+\b)?"  # "Jan Łoś", "Pupil 3"
_LINES_FOR_A_NAME = 3  # above an answer: a name may be followed by "Task 2" and "Answer:"
_END_OF_TEXT = Snippet(0, 0, "")


class _ClassList(NamedTuple):
    """What the labelled answers of a text show about its other lines."""

    example: Snippet  # the first of them
    has_names: bool
    series: set[str]  # of their labels, such as "Answer 1", "Answer 2"

    def takes(self, label: str) -> bool:
        """Whether a line with this label belongs on the list."""
        if not label:
            return False
        is_a_name = self.has_names and not words.NOT_A_PUPIL.match(label)
        return is_a_name or labels.series_of(label) in self.series


def with_every_pupil(snippets: list[Snippet]) -> list[Snippet]:
    """The snippets, where every labelled line of a class list is an answer, whatever it says."""
    labelled = [each for each in snippets if each.label and each.is_surely_answer]
    if not labelled or len(labelled) == len(snippets):
        return snippets
    class_list = _ClassList(
        example=labelled[0],
        has_names=any(not words.NOT_A_PUPIL.match(each.label) for each in labelled),
        series={labels.series_of(each.label) for each in labelled},
    )
    title_length = _title_length(snippets, labelled[0])
    return [
        _as_pupil(snippet, below, class_list, is_in_title=index < title_length)
        for index, (snippet, below) in enumerate(pairwise([*snippets, _END_OF_TEXT]))
    ]


def _title_length(snippets: list[Snippet], first_answer: Snippet) -> int:
    """How many snippets stand above the list, with a gap between.

    There are none if gaps part all the lines, since then a gap shows nothing.
    """
    top = next(index for index, snippet in enumerate(snippets) if snippet is first_answer)
    while top > 0 and _are_adjacent(snippets[top - 1], snippets[top]):
        top -= 1
    has_adjacent_lines = any(_are_adjacent(*two) for two in pairwise(snippets[top:]))
    return top if has_adjacent_lines else 0


def _are_adjacent(upper: Snippet, lower: Snippet) -> bool:
    return upper.last_line + 1 == lower.line


def _as_pupil(
    snippet: Snippet, below: Snippet, class_list: _ClassList, is_in_title: bool
) -> Snippet:
    """The snippet as a pupil's answer, if it belongs on the list, and otherwise as it was."""
    if snippet.is_surely_answer or snippet.is_ruler:
        return snippet
    label, rest = _label_and_rest(snippet, class_list.example)
    is_title = is_in_title and not words.EXCUSE.match(rest)
    if is_title or (not rest and _starts_unlabelled_answer(below)) or not class_list.takes(label):
        return snippet
    answer = snippet._replace(label=label, text=rest, may_be_title=False)
    # What was recognised after another label is not what this pupil wrote.
    return answer if label == snippet.label else answer.as_attempt()


def _starts_unlabelled_answer(snippet: Snippet) -> bool:
    """Whether a bare name above this snippet is its name, and not a pupil with no answer."""
    return snippet.is_ruler or (snippet.recognised is not None and not snippet.label)


def _label_and_rest(snippet: Snippet, example: Snippet) -> tuple[str, str]:
    """The two halves of a line that has no sure position, split as the example's line is."""
    text = snippet.whole_line or snippet.text
    if found := labels.label_and_rest(text):
        label, rest = found
        return label, rest.strip(" \t;,")
    is_numbered = snippet.label.isdecimal() or re.match(r"\s*\d{1,3}[.)] ", example.whole_line)
    if is_numbered and (found := labels.label_and_rest(text, (". ", ") "))):
        return found
    if found := _name_with_no_colon(snippet, text, example):
        return found
    if snippet.line > example.line and words.looks_like_a_name(text):
        return text.strip(), ""
    return "", text


def _name_with_no_colon(snippet: Snippet, text: str, example: Snippet) -> tuple[str, str] | None:
    """The two halves of "Jan forgot", if the example's line has no colon or the like either."""
    name = re.match(_CAPITALISED_WORDS, text)
    if not name or labels.label_and_rest(example.whole_line):
        return None
    rest = text[name.end() :].strip(" ,")
    # Above the first answer, a capital letter and more words are usually a title.
    is_a_sentence = rest and not snippet.recognised and not words.EXCUSE.match(rest)
    if is_a_sentence and snippet.line <= example.line:
        return None
    return name[0].strip(), rest


def with_excuses(snippets: list[Snippet]) -> list[Snippet]:
    """The snippets, where "I forgot" under a name is that pupil's answer, if anyone has one."""
    if not any(snippet.recognised for snippet in snippets):
        return snippets
    changed = snippets[:1]
    for snippet in snippets[1:]:
        is_excuse = not snippet.recognised and words.EXCUSE.match(snippet.text)
        if is_excuse and _is_only_a_name(changed[-1]):
            snippet = snippet.as_attempt()
        changed.append(snippet)
    return changed


def _is_only_a_name(snippet: Snippet) -> bool:
    return not snippet.recognised and words.looks_like_a_name(snippet.text)


def named_from_above(snippets: list[Snippet]) -> CutText:
    """The answers, each with a name from the lines above if it needs one, and the other lines."""
    answers: list[Snippet] = []
    words_above: list[list[Passage]] = [[]]  # each answer; the last list is below them all
    skipped: list[Passage] = []
    for snippet in snippets:
        if snippet.recognised:
            answers.append(snippet)
            words_above.append([])
        elif snippet.is_ruler:
            skipped.append(snippet.passage)
        else:
            words_above[-1].append(snippet.passage)
    if any(words_above[1:-1]):  # words above only the first answer are the title
        _move_names(words_above, answers)
    skipped += (passage for lines in words_above for passage in lines)
    return CutText(answers, sorted(skipped))


def _move_names(words_above: list[list[Passage]], answers: list[Snippet]) -> None:
    """Take a name out of the lines above each answer that needs one, and make it the label."""
    uses = Counter(answer.label for answer in answers)
    uses.update(labels.clean(passage.text) for lines in words_above for passage in lines)
    for index, answer in enumerate(answers):
        lines = words_above[index]
        if lines and _needs_a_name(answer.label, uses):
            name = _name_among(lines, uses)
            lines.remove(name)
            answers[index] = answer._replace(label=labels.clean(name.text))


def _needs_a_name(label: str, uses: Counter[str]) -> bool:
    """Whether the label tells nobody apart: there is none, or many have it, as with "Answer"."""
    return not label or (uses[label] > 1 and not words.looks_like_a_name(label))


def _name_among(lines: list[Passage], uses: Counter[str]) -> Passage:
    """The nearest line that occurs only once in the text, or else the nearest."""
    for line in reversed(lines[-_LINES_FOR_A_NAME:]):
        if uses[labels.clean(line.text)] == 1:
            return line
    return lines[-1]
