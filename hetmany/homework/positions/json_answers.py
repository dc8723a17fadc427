"""Answers in JSON: {"n": 8, "solution": [...]}, as we print it, or {"a name": [...]}."""

import json
import re
from collections.abc import Iterator
from typing import Any

from hetmany.homework.positions.lines.cutting import answers_in_cell, cut_lines
from hetmany.homework.positions.model import MAX_LINES, MAX_SIZE, Passage
from hetmany.homework.positions.snippets import CutText, Snippet

_POSITION_KEYS = (
    *("solution", "solutions", "queens", "columns", "board", "position", "answer"),
    *("rozwiązanie", "rozwiazanie", "hetmany", "kolumny", "szachownica", "odpowiedź", "odpowiedz"),
)
_LABEL_KEYS = ("label", "name", "pupil", "student", "uczeń", "uczen", "imię", "imie", "nazwisko")


class _JsonObject(dict[str, Any]):
    """An object that also keeps its repeated keys: two pupils may have one name."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def cut_json(text: str, n: int) -> CutText | None:
    """The answers in one JSON value or in one on each line, or None if the text is not that."""
    if "{" not in text or text.count("\n") > MAX_LINES:
        return None
    opening = re.search(r"^[ \t]*[{\[]", text, re.MULTILINE)
    if not opening:
        return None
    title = text[: opening.start()]
    try:
        values = _values(_with_json_quotes(text[opening.start() :]), title.count("\n") + 1)
        answers = [answer for line, value in values for answer in _answers(value, line, "", n)]
    except (ValueError, RecursionError):
        return None
    above = cut_lines(title, n)
    return CutText([*above.answers, *answers], above.skipped) if answers else None


def _with_json_quotes(text: str) -> str:
    """The text with JSON's quotation marks for a word processor's, or for Python's."""
    text = re.sub("[„“”]", '"', text)
    return text if '"' in text else text.replace("'", '"')


def _values(text: str, first_line: int) -> list[tuple[int, object]]:
    """The text's one value, or one for each line, with the line's number. Raises ValueError."""
    load = json.JSONDecoder(object_pairs_hook=_JsonObject).decode
    try:
        return [(first_line, load(text))]
    except ValueError:
        lines = enumerate(text.split("\n"), start=first_line)
        return [(number, load(line)) for number, line in lines if line.strip()]


def _answers(value: object, line: int, label: str, n: int) -> Iterator[Snippet]:
    """The answers in a value, at any depth. `label` is for those that have none nearer."""
    if isinstance(value, _JsonObject) and _holds_answers(value):
        yield from _answers_in_object(value, line, label, n)
    elif isinstance(value, list) and any(map(_holds_answers, value)):
        for item in value:
            yield from _answers(item, line, label, n)
    else:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for answer in answers_in_cell(Passage(line, text), n):
            yield answer._replace(label=label)


def _holds_answers(value: object) -> bool:
    """Whether it is an object with more than numbers: {"row": 1, "column": 5} is only a pair."""
    return isinstance(value, dict) and not all(isinstance(each, int) for each in value.values())


def _answers_in_object(members: _JsonObject, line: int, label: str, n: int) -> Iterator[Snippet]:
    fields = {key.lower(): value for key, value in members.items()}
    stated = fields.get("n")
    size = stated if type(stated) is int and 1 <= stated <= MAX_SIZE else None
    for name, value in _labelled_values(members, fields, label):
        for answer in _answers(value, line, name, size or n):
            yield answer._replace(n=answer.n or size)


def _labelled_values(
    members: _JsonObject, fields: dict[str, Any], label: str
) -> list[tuple[str, object]]:
    """The values under a key such as "solution". With no such key, every key is a name."""
    for position_key in _POSITION_KEYS:
        if position_key in fields:
            name = _name_in(fields) or label
            return [(name, value) for key, value in members.pairs if key.lower() == position_key]
    return [(key, value) for key, value in members.pairs if key.lower() != "n"]


def _name_in(fields: dict[str, Any]) -> str:
    return " ".join(str(fields[key]) for key in _LABEL_KEYS if fields.get(key))
