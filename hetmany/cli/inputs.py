"""INPUT, for the commands that take positions: typed in place, in files, or on stdin."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from hetmany.cli.options import F, option
from hetmany.cli.terminal import note
from hetmany.positions import Given, Reading, Star, Unreadable, read_all, read_file
from hetmany.positions.files import read_stream
from hetmany.positions.model import Passage, excerpt
from hetmany.text.language import UserError, _, counted, message

MOST_SKIPPED_SHOWN = 40
_FILE_NAME = re.compile(r"[^\s.]\.[a-zA-Z]{2,4}$|^\.{0,2}[/\\]\w\w|\w\\\w")

INPUT = click.argument("words", metavar="INPUT", nargs=-1, required=True)


def star_option(default: Star) -> Callable[[F], F]:
    return option(
        "--star",
        type=click.Choice([star.value for star in Star], case_sensitive=False),
        default=default.value,
        help=message("What * means in a grid. By default {default}.", default=default.value),
    )


def answers_in(words: Sequence[str], given: Given) -> list[Reading]:
    """Every answer that INPUT holds. Lines that are not answers are reported on the way."""
    if list(words) == ["-"]:
        return _answers(_from_stdin(), given)
    if not all(map(_names_a_file, words)):
        return _answers(" ".join(words), given)
    if len(words) == 1:
        return _answers(read_file(Path(words[0])), given)
    return [answer for name in words for answer in _one_of_many(name, given)]


def _names_a_file(word: str) -> bool:
    # Path.exists would raise an error on a position that is too long to be a name.
    exists = os.path.exists(word)  # noqa: PTH110
    # Windows ignores dots at the end of a name, so to it an empty row, "....", is a folder.
    return (
        (exists and bool(word.strip(". ")) and word != "/")
        or word == "."
        or bool(_FILE_NAME.search(word))
    )


def _from_stdin() -> str:
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if os.name == "nt" else "Ctrl+D"
        note(_("Type or paste the position, then press {keys}.").format(keys=keys))
    return read_stream(sys.stdin.buffer)


def _answers(text: str, given: Given, source: str = "") -> list[Reading]:
    readings = read_all(text, given)
    _report_skipped(readings.skipped, source)
    return readings.answers


def _one_of_many(name: str, given: Given) -> Iterator[Reading]:
    """A file for each pupil: its name is the label, and a bad file hides no other."""
    try:
        for answer in _answers(read_file(Path(name)), given, f"{name}: "):
            yield replace(answer, label=f"{name}: {answer.label}" if answer.label else name)
    except UserError as error:
        yield Reading(1, name, Unreadable(error.reason, getattr(error, "advice", None)))


def _report_skipped(skipped: Sequence[Passage], source: str) -> None:
    for line, text in skipped[:MOST_SKIPPED_SHOWN]:
        sentence = _('Line {line} is not a position, so it was skipped: "{text}"')
        note(source + sentence.format(line=line, text=excerpt(text)))
    if (more := len(skipped) - MOST_SKIPPED_SHOWN) > 0:
        note(counted("{count} more line was skipped.", "{count} more lines were skipped.", more))
