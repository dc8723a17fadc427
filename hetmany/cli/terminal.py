"""Writing to a terminal, a pipe or a file, in whatever encoding it has."""

import codecs
import io
import os
import re
import sys
import unicodedata
from contextlib import suppress

from hetmany.text.language import Message, _
from hetmany.text.writing import printable

# Characters that don't decompose into a plain letter and an accent.
_LOOKALIKES = str.maketrans("łŁ×−–—„”“’→←·", 'lLx---"""\'><.')
_EXPONENT = re.compile(r"(?<=[0-9])[⁰¹²³⁴-⁹]")


def prepare_streams() -> None:
    """Where the output's encoding lacks a character, write a plainer one instead of failing."""
    codecs.register_error("lookalike", _lookalike)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # under pythonw, as from a desktop shortcut
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8", errors="lookalike"))  # noqa: PTH123, SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """ASCII in place of the characters that could not be encoded, and where to go on."""
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    if _EXPONENT.match(error.object, error.start):
        text = f"^{text}"  # or 10⁴⁷ would turn into 1047
    letters = "".join(each for each in text if not unicodedata.combining(each))
    return letters.translate(_LOOKALIKES).encode("ascii", "replace").decode(), error.end


def note(*texts: object) -> None:
    """Say things that aren't results, and so don't belong in redirected output."""
    sys.stdout.flush()  # keeps the order where both streams go to one place
    for text in filter(None, texts):
        for line in str(text).split("\n"):
            print(printable(line), file=sys.stderr, flush=True)


def complain(reason: str | Message, advice: Message | None = None) -> None:
    """Report bad input."""
    note(_("Error: {message}").format(message=reason), advice)


def print_in_colour(plain: str, text: str, colour: str) -> None:
    """A line that ends in coloured text, if it goes to a terminal and NO_COLOR isn't set."""
    if not sys.stdout.isatty():
        print(plain + text)
        return
    from rich.console import Console  # imported late, since it is slow to load
    from rich.text import Text

    Console().print(Text.assemble(plain, (text, colour)), soft_wrap=True)


def drop_output() -> None:
    """Give up on stdout, so that Python doesn't fail again when it flushes it on the way out."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
