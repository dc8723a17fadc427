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

_FILE_NAME = re.compile(
    r"[^\s.]\.[a-zA-Z]{2,4}$"  # klasa.txt
    r"|^\.{0,2}[/\\]\w\w"  # ../klasa
    r"|\w\\\w"  # prace\klasa
)


def position_input(largest: int, star: Star) -> Callable[[F], F]:
    """A decorator that gives a command the parameters `words`, `n` and `star`."""
    with_words = click.argument("words", metavar="INPUT", nargs=-1, required=True)
    size = message("The size of the board. By default the position shows it, or else it is 8.")
    with_n = number("-n N", WholeNumber(1, largest), size)
    meaning = message("What * means in a grid. By default {default}.", default=star.value)
    with_star = option("--star", type=click.Choice(Star, case_sensitive=False), help=meaning)
    return lambda command: with_words(with_n(with_star(command)))


def files_in(words: Sequence[str]) -> list[Path]:
    """The files that INPUT names. There are none unless every word names one."""
    return list(map(Path, words)) if all(map(_names_a_file, words)) else []


def answers_in(words: Sequence[str], given: Given) -> list[Answer]:
    """Every answer that INPUT holds. Lines that are not answers are reported on the way."""
    if list(words) == ["-"]:
        return _in_bytes(_from_stdin(), given)
    paths = files_in(words)
    if not paths:
        # With a byte order mark, what was typed can't be taken for another encoding.
        return _in_bytes(" ".join(words).encode("utf-8-sig", "replace"), given)
    if len(paths) == 1:
        return _in_bytes(files.bytes_of(paths[0]), given)
    homework = set(without_results(paths))
    names = [name for name in words if Path(name) in homework]  # as typed, since they are labels
    return [answer for name in names for answer in _in_one_of_many(name, given)]


def _names_a_file(word: str) -> bool:
    """Whether the word is a file that is there, or looks like the name of one that is missing."""
    if word == "." or _FILE_NAME.search(word):
        return True
    # These are parts of a grid, though "/" is a folder, and to Windows so is "....".
    if word == "/" or not word.strip(". "):
        return False
    # Path.exists would raise an error on a position that is too long to be a name.
    return os.path.exists(word)  # noqa: PTH110


def _from_stdin() -> bytes:
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"
        note(_("Type or paste the position, then press {keys}.").format(keys=keys))
    return files.read_stream(sys.stdin.buffer)


def _in_bytes(data: bytes, given: Given, source: str = "") -> list[Answer]:
    """The answers in a text or a workbook. Notes on them are printed, after `source`."""
    answers, notes = answers_of(data, given)
    note(*(joined(source, each) for each in notes))
    return answers


def _in_one_of_many(name: str, given: Given) -> Iterator[Answer]:
    """The answers in one pupil's file, labelled with its name. A bad file is one bad answer."""
    try:
        for answer in _in_bytes(files.bytes_of(Path(name)), given, f"{name}:"):
            yield answer._replace(name=f"{name}: {answer.name}" if answer.name else name)
    except UserError as error:
        yield Answer(1, name, Unreadable(error.reason, advice=error.advice))
