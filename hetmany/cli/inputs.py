"""INPUT, for the commands that take positions: typed in place, in files, or on stdin."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from hetmany.cli.options import F, WholeNumber, number, option
from hetmany.cli.terminal import note
from hetmany.homework.marking.answers import answers_of
from hetmany.homework.marking.earlier import without_results
from hetmany.homework.positions import files
from hetmany.homework.positions.model import Given, Star, Unreadable
from hetmany.homework.positions.reader import Answer
from hetmany.text.language import UserError, _, joined, message

_FILE_NAME = re.compile(r"[^\s.]\.[a-zA-Z]{2,4}$|^\.{0,2}[/\\]\w\w|\w\\\w")


def position_input(largest: int, star: Star) -> Callable[[F], F]:
    """Give a command the parameters `words`, `n` and `star`."""
    words = click.argument("words", metavar="INPUT", nargs=-1, required=True)
    size = message("The size of the board. By default the position shows it, or else it is 8.")
    meaning = message("What * means in a grid. By default {default}.", default=star.value)
    stars = option("--star", type=click.Choice(Star, case_sensitive=False), help=meaning)
    return lambda command: words(number("-n N", WholeNumber(1, largest), size)(stars(command)))


def files_in(words: Sequence[str]) -> list[Path]:
    return list(map(Path, words)) if all(map(_names_a_file, words)) else []


def answers_in(words: Sequence[str], given: Given) -> list[Answer]:
    """Every answer that INPUT holds. Lines that are not answers are reported on the way."""
    if list(words) == ["-"]:
        return _in_bytes(_from_stdin(), given)
    if not files_in(words):
        return _in_bytes(" ".join(words).encode("utf-8-sig", "replace"), given)
    if len(words) == 1:
        return _in_bytes(files.bytes_of(Path(words[0])), given)
    work = set(without_results(files_in(words)))
    return [answer for name in words if Path(name) in work for answer in _one_of_many(name, given)]


def _names_a_file(word: str) -> bool:
    # Path.exists would raise an error on a position that is too long to be a name.
    exists = os.path.exists(word)  # noqa: PTH110
    # Windows ignores dots at the end of a name, so to it an empty row, "....", is a folder.
    is_there = exists and bool(word.strip(". ")) and word != "/"
    return is_there or word == "." or bool(_FILE_NAME.search(word))


def _from_stdin() -> bytes:
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"
        note(_("Type or paste the position, then press {keys}.").format(keys=keys))
    return files.read_stream(sys.stdin.buffer)


def _in_bytes(data: bytes, given: Given, source: str = "") -> list[Answer]:
    answers, notes = answers_of(data, given)
    note(*(joined(source, each) for each in notes))
    return answers


def _one_of_many(name: str, given: Given) -> Iterator[Answer]:
    """A file for each pupil: its name is the label, and a bad file hides no other."""
    try:
        for answer in _in_bytes(files.bytes_of(Path(name)), given, f"{name}:"):
            yield answer._replace(name=f"{name}: {answer.name}" if answer.name else name)
    except UserError as error:
        yield Answer(1, name, Unreadable(error.reason, advice=error.advice))
