"""The Polish and English words that tell a pupil from a title, and a sentence from a position."""

import re

from hetmany.homework.positions.model import MAX_SIZE

LONGEST_TITLE = 300  # characters; no more of a title or a heading is looked at
_LONGEST_NAME = 100  # characters, likewise
_MOST_WORDS_IN_A_NAME = 4


def starting_with(words: str) -> re.Pattern[str]:
    """A pattern for text that starts with one of the words, in any case, after any signs."""
    return re.compile(rf"\W*(?:{words})", re.IGNORECASE)


TOTAL = starting_with(r"(?:razem|suma|średnia|ogólna średnia|total|(?:overall |group )?average)\b")
JUST_A_TOTAL = re.compile(rf"(?i:{TOTAL.pattern})[^A-ZĆŁŚŹŻ]*$")  # "Suma Jan" is a pupil
NOT_A_PUPIL = starting_with(
    r"(?:klasa|grupa|zad|zadanie|praca|temat|tytuł|data|termin|autor|nauczyciel\w*|uwag[ai]|razem"
    r"|suma|średnia|ogólna|źródło|szkoła|przedmiot|rok|sprawdził\w*|koniec|podaj|rozmiar|czas|liczba"
    r"|ilość|prób\w*|kandyda\w+|krok\w*|nawrot\w+|znalezion\w+|rozwi[aą]za\w+|odp|odpowied\w+"
    r"|wynik\w*|przykład|hetman\w*|plansza|szachownica|ustawieni\w+|pozycja|problem|status|class"
    r"|group|task|homework|title|date|notes?|total|overall|average|source|teacher|subject|enter"
    r"|size|time|number|count|tests|steps|found|solutions?|answers?|results?|example|queens?|board"
    r"|position|ps|https?|lista|wiersz|kolumna|row|column|[a-z])\b"
    r"(?!\. \w)"  # but "A. Kot" is a pupil
    r"|(?:lp|nr|imię|nazwisko|uczeń|name|pupil|student)\D*$"  # and so is "Uczeń 3"
)
EXCUSE = starting_with(
    r"nie |brak|zapomn|zgubi|nieobecn|none\b|no answer|(?:i )?(?:forgot|don'?t)|absent"
)
BLOCKED_SQUARES = re.compile(
    r"\b(?:blocks|blocked|forbidden|zablokowane|zakazane)\b", re.IGNORECASE
)

_DATE = (
    r"(?<![\d./-])(?:"
    r"\d\d?[./-]\d\d?[./-](?:19|20)\d\d"  # 12.03.2024
    r"|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?"  # 2024-03-12
    r"|[0-3]\d\.[01]\d\.\d\d"  # 12.03.24
    r"|\d\d?/\d\d?/\d\d(?= \d\d?:)"  # 3/12/24, but only before a time
    r"|20\d\d[/-](?:20)?\d\d"  # 2024/25, a school year
    r")(?![./-]?\d)"
    r"(?:[ T,]+\d\d?:\d\d(?::\d\d)?(?: [AP]M)?)?"  # and its time
)
_TIME_OF_DAY = r"(?<![\d:])\d\d?:[0-5]\d:[0-5]\d(?![\d:])"
_RUNNING_TIME = (
    r"\b\d{1,4}[.,]\d{1,20}(?:e-\d\d)? ?(?:m?s|sek\w*|sec\w*)\b"  # 1,25 s
    r"|\b0\.\d{3,20}(?:e-\d\d)?\b"  # 0.0123
)
_BOARD_SIZE = r"\b[Nn] ?= ?\d\d?\b|\b\d\d? ?[x×] ?\d\d?\b(?! ?\d)"  # N = 8, 8x8
# Numbers that belong to a sentence, and so are no part of a position.
OTHER_NUMBERS = re.compile(f"{_DATE}|{_TIME_OF_DAY}|{_RUNNING_TIME}|{_BOARD_SIZE}")

_STATED_SIZE = re.compile(r"\b[Nn] ?[=:] ?(\d{1,7})\b|\b(\d\d?) ?[x×] ?\2\b")
_NUMBERED_THING = re.compile(
    r"(?:zad\w*|task|klasa|class|nr|rozwiązanie|solution)\W{0,2}\d+", re.IGNORECASE
)


def looks_like_a_name(text: str) -> bool:
    """Whether the text is a few capitalised words that don't start as a title does."""
    words = text[:_LONGEST_NAME].strip(" :").split()
    if not 0 < len(words) <= _MOST_WORDS_IN_A_NAME:
        return False
    return all(map(_is_capitalised, words)) and not NOT_A_PUPIL.match(text)


def _is_capitalised(word: str) -> bool:
    """Whether it is like "Ala", "Nowak-Kot" or "A."."""
    return word.istitle() and bool(re.fullmatch(r"[^\W\d_]+(?:[-'.]\w*)?", word))


def stated_size(text: str) -> int | None:
    """The N in "N = 6" or "6x6", unless other numbers show that it is only one of several."""
    text = text[:LONGEST_TITLE]
    found = _STATED_SIZE.search(text)
    if not found:
        return None
    size = found[1] or found[2]
    with_bare_sizes = _STATED_SIZE.sub(r" \1\2 ", text)
    rest = _NUMBERED_THING.sub("", OTHER_NUMBERS.sub("", with_bare_sizes))
    is_alone = set(re.findall(r"\b\d+\b", rest)) <= {size}
    return int(size) if is_alone and 1 <= int(size) <= MAX_SIZE else None
