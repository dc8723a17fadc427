"""Polish and English. Sentences are written in English and translated whole, by gettext."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

LANGUAGES = ("pl", "en")  # the first is the default
LANGUAGE_VARIABLE = "HETMANY_LANG"
DOMAIN = "hetmany"
LOCALE = Path(__file__).with_name("locale")
NO_BREAK_SPACE = "\u00a0"

_chosen: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The language in use: the one chosen, else the environment's, else Polish."""
    asked = _chosen.get() or os.environ.get(LANGUAGE_VARIABLE, "").strip().lower()[:2]
    return asked if asked in LANGUAGES else LANGUAGES[0]


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use this language inside the block."""
    token = _chosen.set(code)
    try:
        yield
    finally:
        _chosen.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE, [code], fallback=True)  # English needs none


def _(text: str) -> str:
    """The text in the language in use."""
    if not text:
        return text  # gettext would give the catalogue's header
    return _catalogue(language()).gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The text in the language in use, in the form that goes with `count`."""
    return _catalogue(language()).ngettext(singular, plural, count)


def grouped(number: int) -> str:
    """A whole number as people write it: 15 720 in Polish, 15,720 in English."""
    text = f"{number:,}"
    return text.replace(",", NO_BREAK_SPACE) if language() == "pl" else text


def decimal(number: float, places: int = 1) -> str:
    """A fraction as people write it: 30,1 in Polish, 30.1 in English."""
    text = f"{number:,.{places}f}"
    return text.replace(",", NO_BREAK_SPACE).replace(".", ",") if language() == "pl" else text


def signed(number: int) -> str:
    """The number with a true minus, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def named(square: tuple[int, int]) -> str:
    """A square as the lesson writes it: (row, column)."""
    row, column = square
    return f"({row}, {column})"


@dataclass(frozen=True)
class Message:
    """A sentence that is translated each time it is shown, so it follows a change of language."""

    text: str
    values: tuple[tuple[str, object], ...] = ()
    plural: tuple[str, int] | None = None

    def __str__(self) -> str:
        if self.plural is None:
            return _(self.text).format(**dict(self.values))
        plural, count = self.plural
        return ngettext(self.text, plural, count).format(count=grouped(count), **dict(self.values))

    def about(self, **values: object) -> "Message":
        """The sentence with values that were not known when it was written down."""
        return Message(self.text, (*self.values, *values.items()), self.plural)


def message(text: str, /, **values: object) -> Message:
    """A sentence for later, with the values of its {placeholders}."""
    return Message(text, tuple(values.items()))


def counted(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """A sentence for later, in the form that goes with its {count}."""
    return Message(singular, tuple(values.items()), (plural, count))


def joined(*sentences: object, by: str = " ") -> Message:
    """Sentences for later, one after another. Empty ones are left out."""
    parts = {f"part{place}": each for place, each in enumerate(sentences) if each}
    return Message(by.join(f"{{{name}}}" for name in parts), tuple(parts.items()))


class UserError(Exception):
    """Bad input. Its message names the cause, and is all that the user should see.

    The advice may name flags, so only the command line shows it.
    """

    def __init__(
        self, reason: str | Message, /, advice: Message | None = None, **values: object
    ) -> None:
        self.reason = message(reason, **values) if isinstance(reason, str) else reason
        self.advice = advice
        super().__init__(self.reason)
