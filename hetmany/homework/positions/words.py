"""The Polish and English words that tell a pupil from a title, and one column from another."""

import re
from enum import Enum, auto

from hetmany.homework.positions.model import MAX_SIZE


class Role(Enum):
    """What a column holds, going by its heading."""

    ASIDE = auto()  # points, dates, addresses, remarks, the answer key
    ANSWER = auto()
    NUMBER = auto()  # in the register
    NAME = auto()
    TASK = auto()  # an answer, or the points for one


def _any(words: str) -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{words})", re.IGNORECASE)


_ROLES = {  # the first that fits the start of a heading
    Role.ASIDE: _any(
        r"(?:poprawn|prawidłow|wzorcow|przykładow|oczekiwan)[ae] |(?:right|correct|model|expected) "
        r"|(?:klucz|wzór|key|ocena|punkty|pkt|suma|razem|grade|marks?|points?|total|score|uwag[ai]"
        r"|komentarz|opini[ae]|remarks?|comments?|notes?|(?:quiz )?feedback|data|dzień|godzina"
        r"|sygnatura|rozpoczęto|ukończono|date|timestamp|started|completed|adres|e-?mail|address"
        r"|telefon|phone|klasa|class|stan|state|status|nazwa użytkownika|username)\b"
        r"|(?:\w+ ){0,2}(?:czas|time)\b|.*\[(?:wynik|opinia|score|feedback)\]"
    ),
    Role.ANSWER: _any(
        r".*\b(?:odp|rozwiąz|rozwiaz|ustaw|pozycj|hetman|kolumn|szachownic|plansz|poprawa|wynik"
        r"|answer|response|solution|position|queen|column|board|result)"
    ),
    Role.NUMBER: _any(r"(?:l\.?p|nr|numer|no|number|id|indeks|index|pesel|kod)\b|#$|.* id\b"),
    Role.NAME: _any(
        r"nazwa$|kto\b|who\b|.*\b(?:imi[eę]|imiona|nazwisko|ucze[nń]|uczennica|osoba|autor|login"
        r"|(?:sur|first|last)?name|pupil|student)\b"
    ),
    Role.TASK: _any(r"(?:zad|zadanie|task|exercise|grupa|group)(?![^\W\d])"),
}
PART_OF_A_NAME = _any(r"(?:imi[eę]|imiona|nazwisko|(?:first|last|given|family|sur) ?name)\W*$")
NOBODY = _any(r"(?:anonym|anonim)\w*$")
TOTAL = _any(r"(?:razem|suma|średnia|ogólna średnia|total|(?:overall |group )?average)\b")
JUST_A_TOTAL = re.compile(rf"(?i:{TOTAL.pattern})[^A-ZĆŁŚŹŻ]*$")  # "Suma Jan" is a pupil
NOT_A_PUPIL = _any(
    r"(?:klasa|grupa|zad|zadanie|praca|temat|tytuł|data|termin|autor|nauczyciel\w*|uwag[ai]|razem"
    r"|suma|średnia|ogólna|źródło|szkoła|przedmiot|rok|sprawdził\w*|koniec|podaj|rozmiar|czas|liczba"
    r"|ilość|prób\w*|kandyda\w+|krok\w*|nawrot\w+|znalezion\w+|rozwi[aą]za\w+|odp|odpowied\w+"
    r"|wynik\w*|przykład|hetman\w*|plansza|szachownica|ustawieni\w+|pozycja|problem|status|class"
    r"|group|task|homework|title|date|notes?|total|overall|average|source|teacher|subject|enter"
    r"|size|time|number|count|tests|steps|found|solutions?|answers?|results?|example|queens?|board"
    r"|position|ps|https?|lista|wiersz|kolumna|row|column|[a-z])\b(?!\. \w)"
    r"|(?:lp|nr|imię|nazwisko|uczeń|name|pupil|student)\D*$"
)
EXCUSE = _any(r"nie |brak|zapomn|zgubi|nieobecn|none\b|no answer|(?:i )?(?:forgot|don'?t)|absent")
NOT_QUEENS = re.compile(r"\b(?:blocks|blocked|forbidden|zablokowane|zakazane)\b", re.IGNORECASE)

# Numbers that belong to a sentence: a date, a time of day, a running time, "N = 8", "8x8".
NO_POSITION = re.compile(
    r"(?<![\d./-])(?:\d\d?[./-]\d\d?[./-](?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?"
    r"|[0-3]\d\.[01]\d\.\d\d|\d\d?/\d\d?/\d\d(?= \d\d?:)|20\d\d[/-](?:20)?\d\d)(?![./-]?\d)"
    r"(?:[ T,]+\d\d?:\d\d(?::\d\d)?(?: [AP]M)?)?|(?<![\d:])\d\d?:[0-5]\d:[0-5]\d(?![\d:])"
    r"|\b\d{1,4}[.,]\d{1,20}(?:e-\d\d)? ?(?:m?s|sek\w*|sec\w*)\b|\b0\.\d{3,20}(?:e-\d\d)?\b"
    r"|\b[Nn] ?= ?\d\d?\b|\b\d\d? ?[x×] ?\d\d?\b(?! ?\d)"
)
_SIZE = re.compile(r"\b[Nn] ?[=:] ?(\d{1,7})\b|\b(\d\d?) ?[x×] ?\2\b")
_SERIAL = re.compile(r"(?:zad\w*|task|klasa|class|nr|rozwiązanie|solution)\W{0,2}\d+", re.I)


def role_of(heading: str) -> Role | None:
    return next((role for role, words in _ROLES.items() if words.match(heading[:300])), None)


def looks_like_a_name(text: str) -> bool:
    words = text[:100].strip(" :").split()
    is_capitalised = all(re.fullmatch(r"[^\W\d_]+(?:[-'.]\w*)?", w) and w.istitle() for w in words)
    return 0 < len(words) <= 4 and is_capitalised and not NOT_A_PUPIL.match(text)


def stated_size(text: str) -> int | None:
    """The N in "N = 6" or "6x6", unless other numbers show that it is only one of several."""
    found = _SIZE.search(text, 0, 300)
    if not found:
        return None
    size = found[1] or found[2]
    rest = _SERIAL.sub("", NO_POSITION.sub("", _SIZE.sub(r" \1\2 ", text[:300])))
    is_alone = set(re.findall(r"\b\d+\b", rest)) <= {size}
    return int(size) if is_alone and 1 <= int(size) <= MAX_SIZE else None
