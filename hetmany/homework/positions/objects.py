"""JSON objects: {"n": 8, "solution": [...]}, as we print it, or {"a name": [...]}."""

import json
import re
from collections.abc import Iterator
from typing import Any

from hetmany.homework.positions.lines.entries import Entry
from hetmany.homework.positions.lines.rolls import Cut, cut_lines, in_a_cell
from hetmany.homework.positions.model import MAX_LINES, MAX_SIZE, Passage

_POSITION_KEYS = (
    *("solution", "solutions", "queens", "columns", "board", "position", "answer"),
    *("rozwiązanie", "rozwiazanie", "hetmany", "kolumny", "szachownica", "odpowiedź", "odpowiedz"),
)
_LABEL_KEYS = ("label", "name", "pupil", "student", "uczeń", "uczen", "imię", "imie", "nazwisko")


class _Members(dict[str, Any]):
    """An object that also keeps its repeated keys: two pupils may have one name."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def cut_json(text: str, n: int) -> Cut | None:
    """The answers in one JSON value or in one on each line, or None if the text is not that."""
    start = re.search(r"^[ \t]*[{\[]", text, re.MULTILINE) if "{" in text else None
    if not start or text.count("\n") > MAX_LINES:
        return None
    title, rest = text[: start.start()], re.sub("[„“”]", '"', text[start.start() :])
    try:
        # Python prints a dictionary in the same way, but with other quotation marks.
        values = _values(rest if '"' in rest else rest.replace("'", '"'), title.count("\n") + 1)
        entries = [entry for line, value in values for entry in _entries(value, line, "", n)]
    except (ValueError, RecursionError):
        return None
    above = cut_lines(title, n)
    return Cut([*above.entries, *entries], above.skipped) if entries else None


def _values(text: str, first_line: int) -> list[tuple[int, object]]:
    load = json.JSONDecoder(object_pairs_hook=_Members).decode
    try:
        return [(first_line, load(text))]
    except ValueError:
        lines = enumerate(text.split("\n"), start=first_line)
        return [(number, load(line)) for number, line in lines if line.strip()]


def _entries(value: object, line: int, label: str, n: int) -> Iterator[Entry]:
    if isinstance(value, _Members) and _has_answers(value):
        yield from _in_object(value, line, label, n)
    elif isinstance(value, list) and any(map(_has_answers, value)):
        for item in value:
            yield from _entries(item, line, label, n)
    else:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield from (entry._replace(label=label) for entry in in_a_cell(Passage(line, text), n))


def _has_answers(value: object) -> bool:
    """{"row": 1, "column": 5} and {"1": 5} are only pairs."""
    return isinstance(value, dict) and not all(isinstance(each, int) for each in value.values())


def _in_object(members: _Members, line: int, label: str, n: int) -> Iterator[Entry]:
    fields = {key.lower(): value for key, value in members.items()}
    stated = fields.get("n")
    size = stated if type(stated) is int and 1 <= stated <= MAX_SIZE else None
    if key := next((key for key in _POSITION_KEYS if key in fields), None):
        label = " ".join(str(fields[each]) for each in _LABEL_KEYS if fields.get(each)) or label
        found = [(label, value) for name, value in members.pairs if name.lower() == key]
    else:
        found = [(name, value) for name, value in members.pairs if name.lower() != "n"]
    for name, value in found:
        yield from (e._replace(n=e.n or size) for e in _entries(value, line, name, size or n))
