"""Reading stops.py. A teacher may have changed it, so nothing in it is taken on trust."""

import re
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hetmany.text.language import Message, UserError, message
from hetmany.ui.lesson.script import AskClass, Reveal, Say, Stop

FILE = "stops.py"
SENTENCES = [Say, AskClass, Reveal, Say]


class ListedStop(NamedTuple):
    """A stop in its place in the lesson."""

    half: int  # from 1
    chapter: object  # its title
    stop: object  # a Stop, unless there is a mistake


class SlideScript(NamedTuple):
    """Half of a stop: its question or its answer."""

    moves: tuple[Any, ...]
    sentences: tuple[Message, ...]


def load_stops() -> tuple[ListedStop, ...]:
    """All the stops, in order. Raises UserError if Python can't run the file."""
    try:
        from hetmany.ui.lesson.stops import HALVES

        stops = tuple(_listed(HALVES))
    except Exception as error:
        raise UserError(_failure(error)) from error
    if not stops:
        raise UserError("The lesson can't open: stops.py has no stops.")
    return stops


def _listed(halves: list[dict[Message, list[Stop]]]) -> Iterator[ListedStop]:
    for half, chapters in enumerate(halves, start=1):
        for title, stops in chapters.items():
            yield from (ListedStop(half, title, stop) for stop in stops)


def scripts_of(stop: object) -> tuple[SlideScript, SlideScript]:
    """A stop's question and its answer. Raises UserError if it has not the shape of a stop."""
    if not isinstance(stop, Stop):
        raise UserError("Its moves and sentences must stand inside Stop(...).")
    entries = _flattened(stop.entries)
    sentences = tuple(entry for entry in entries if isinstance(entry, Message))
    if [type(sentence) for sentence in sentences] != SENTENCES:
        found = ", ".join(type(sentence).__name__ for sentence in sentences) or "–"
        raise UserError(
            "It needs Say, AskClass, Reveal and Say, in that order, but has: {found}.",
            found=found,
        )
    before, within_question, between, *too_late = _moves_around_sentences(entries)
    if within_question or any(too_late):
        raise UserError("Moves may stand only before the first Say, and just before Reveal.")
    return SlideScript(tuple(before), sentences[:2]), SlideScript(tuple(between), sentences[2:])


def _flattened(entries: tuple[object, ...]) -> list[object]:
    """The entries, with each list of moves opened out. Round brackets will do, or none."""
    flat: list[object] = []
    for entry in entries:
        flat += entry if isinstance(entry, list | tuple) else [entry]
    return flat


def _moves_around_sentences(entries: list[object]) -> list[list[object]]:
    """The moves before the first sentence, and then those after each sentence."""
    groups: list[list[object]] = [[]]
    for entry in entries:
        if isinstance(entry, Message):
            groups.append([])
        else:
            groups[-1].append(entry)
    return groups


def in_words(error: Exception) -> str:
    """An exception as Python names it."""
    detail = error.msg if isinstance(error, SyntaxError) else error
    return f"{type(error).__name__}: {detail}"


def _failure(error: Exception) -> Message:
    """What went wrong in running the file, and where."""
    if isinstance(error, SyntaxError) and re.search("utf-8|null byte", error.msg, re.IGNORECASE):
        return message("The lesson can't open: stops.py is in another encoding. Save it as UTF-8.")
    where = _place_of(error)
    if where is None:
        text = message("The lesson can't open: stops.py has a mistake. {error}")
        return text.about(error=in_words(error))
    path, line = where
    number = _stop_at(Path(path), line)
    if number:
        text = message(
            "The lesson can't open: stop {number} has a mistake (stops.py, line {line}). {error}"
        )
    else:
        text = message("The lesson can't open: line {line} of stops.py has a mistake. {error}")
    return text.about(number=number, line=line, error=in_words(error))


def _stop_at(path: Path, line: int) -> int | None:
    """The number of the stop that a line of the file is in, if it is in one."""
    count = 0
    is_inside = False
    for text in path.read_bytes().splitlines()[:line]:
        if text.lstrip().startswith(b"Stop("):
            count += 1
            is_inside = True
        elif text[:1].isalpha():  # a new statement, at the margin
            is_inside = False
    return count if is_inside else None


def _place_of(error: Exception) -> tuple[str, int] | None:
    """The path of the file of stops and the line in it, if that is where the error comes from."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        # Python notices an unclosed bracket much later, and names the line that opened it.
        opened = re.search(r"on line (\d+)", error.msg)
        return error.filename, int(opened[1]) if opened else error.lineno
    for frame in traceback.extract_tb(error.__traceback__):
        if Path(frame.filename).name == FILE and frame.lineno:
            return frame.filename, frame.lineno
    return None
