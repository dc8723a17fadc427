"""Pupils' names: whether a file or a folder bears one, and which of its words is the surname."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hetmany.homework.marking.first_names import FIRST_NAMES
from hetmany.text.names import composed

_WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")
_COPY = re.compile(r"( ?\(\d{1,3}\)| [-–—] (kopia|copy))+$", re.IGNORECASE)
# What pupils call their homework, with no accents.
_TASK_WORD = re.compile(
    r"zad(anie)?|hetman\w*|n?-?queens?|main|test|program|problem|osmiu|wersja|praca|domowa|[nv]"
)


class FullName(NamedTuple):
    """A name, cut into its parts."""

    folder: str  # such as "3a/"
    words: tuple[str, ...]  # those that may be a person's
    rest: tuple[str, ...]  # such as a number, or the word "hetmany"

    @property
    def has_first_name(self) -> bool:
        return any(map(_is_first_name, self.words))

    @property
    def is_whole(self) -> bool:
        """Whether it looks like a first name with a surname."""
        is_capitalised = all(word[0].isupper() for word in self.words)
        return len(self.words) > 1 and (self.has_first_name or is_capitalised)

    @property
    def starts_with_surname(self) -> bool | None:
        """None where the words don't show it."""
        if len(self.words) < 2:
            return None
        first = _is_first_name(self.words[0])
        last = _is_first_name(self.words[-1])
        return None if first == last else last


@lru_cache(maxsize=4096)
def full_name(name: str) -> FullName:
    folder, slash, own = composed(name).rpartition("/")
    parts = re.findall(r"\(\d+\)|[^\s_,.(]+", own)
    if len(parts) == 1:
        parts = _cut_at_capitals(parts[0])
    words = tuple(part for part in parts if _WORD.fullmatch(part) and not _is_task_word(part))
    rest = tuple(part for part in parts if part not in words and part != "-")
    return FullName(folder + slash, words, rest)


def without_copy_mark(name: str) -> str:
    """The name without the (1) that a browser gives to a second file."""
    return _COPY.sub("", name) or name


def own_words(name: str) -> frozenset[str]:
    """The words that tell this name from others, in any order and spelling."""
    spaced = re.sub(r"[\d-]", " ", without_copy_mark(name).rpartition("/")[2])
    return frozenset(map(_plain, full_name(spaced).words))


def usually_start_with_surname(names: Iterable[str]) -> bool:
    """Whether most of those names that show their order have the surname first."""
    orders = Counter(full_name(name).starts_with_surname for name in names)
    return orders[True] > orders[False]


@lru_cache(maxsize=4096)
def surname_first(name: str, is_usual: bool, is_swapped: bool = False) -> str:
    """The name as a register has it. `is_usual` says whether the others have that order."""
    parts = full_name(name)
    words = parts.words
    if len(words) < 2:
        return name
    is_so = is_usual if parts.starts_with_surname is None else parts.starts_with_surname
    if is_so == is_swapped:
        others = (place for place, word in enumerate(words) if not _is_first_name(word))
        surname = next(others, 0) or len(words) - 1
        words = words[surname:] + words[:surname]
    return parts.folder + " ".join((*words, *parts.rest))


def _cut_at_capitals(word: str) -> list[str]:
    """JanKowal as two words, if one of them is a first name."""
    for place in range(1, len(word)):
        if word[place].isupper() and word[place - 1].islower():
            halves = [word[:place], word[place:]]
            return halves if any(map(_is_first_name, halves)) else [word]
    return [word]


def _is_first_name(word: str) -> bool:
    return _plain(word) in FIRST_NAMES


def _is_task_word(word: str) -> bool:
    return bool(_TASK_WORD.fullmatch(_plain(word)))


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    """In small letters and with no accents, as pupils often write it in a file's name."""
    letters = unicodedata.normalize("NFD", word.lower().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
