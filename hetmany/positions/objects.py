"""JSON objects: {"n": 8, "solution": [...]}, as we print it, or {"a name": [...]}."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from hetmany.positions.answers import Answer, Cut, answers_in_field, cut_lines
from hetmany.positions.model import MAX_LINES, MAX_SIZE, Passage

_POSITION_KEYS = (
    *("solution", "solutions", "queens", "columns", "board", "position", "answer"),
    *("rozwiązanie", "rozwiazanie", "hetmany", "kolumny", "szachownica", "odpowiedź", "odpowiedz"),
)
_LABEL_KEYS = ("label", "name", "pupil", "student", "uczeń", "uczen", "imię", "imie", "nazwisko")


def cut_json(text: str, n: int) -> Cut | None:
    """The answers in one JSON value or in one on each line, or None if the text is not that."""
    start = re.search(r"^[ \t]*[{\[]", text, re.MULTILINE) if "{" in text else None
    if not start or text.count("\n") > MAX_LINES:
        return None
    title, rest = text[: start.start()], text[start.start() :]
    try:
        # Python prints a dictionary in the same way, but with other quotation marks.
        values = _values(rest if '"' in rest else rest.replace("'", '"'), title.count("\n") + 1)
        answers = [answer for line, value in values for answer in _answers(value, line, "", n)]
    except (ValueError, RecursionError):
        return None
    above = cut_lines(title, n)
    return Cut([*above.answers, *answers], above.skipped) if answers else None


def _values(text: str, first_line: int) -> list[tuple[int, object]]:
    try:
        return [(first_line, json.loads(text))]
    except ValueError:
        lines = enumerate(text.split("\n"), start=first_line)
        return [(number, json.loads(line)) for number, line in lines if line.strip()]


def _answers(value: object, line: int, label: str, n: int) -> Iterator[Answer]:
    if _has_answers(value) and isinstance(value, dict):
        yield from _in_object(value, line, label, n)
    elif isinstance(value, list) and any(map(_has_answers, value)):
        for item in value:
            yield from _answers(item, line, label, n)
    else:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield from answers_in_field(Passage(line, text), label, n)


def _has_answers(value: object) -> bool:
    """{"row": 1, "column": 5} and {"1": 5} are only pairs."""
    return isinstance(value, dict) and not all(isinstance(each, int) for each in value.values())


def _in_object(record: dict[str, object], line: int, label: str, n: int) -> Iterator[Answer]:
    fields = {key.lower(): value for key, value in record.items()}
    stated = fields.get("n")
    size = stated if type(stated) is int and 1 <= stated <= MAX_SIZE else None
    if key := next((key for key in _POSITION_KEYS if key in fields), None):
        names = [str(fields[each]) for each in _LABEL_KEYS if fields.get(each)]
        found = {" ".join(names) or label: fields[key]}
    else:
        found = {name: value for name, value in record.items() if name.lower() != "n"}
    for name, value in found.items():
        for answer in _answers(value, line, name, size or n):
            yield replace(answer, n=answer.n or size)
