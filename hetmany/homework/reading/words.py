"""The Polish and English words in which programs give their results."""

import re

from hetmany.homework.running.terminal import PrintedLine


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


SOLUTION = _any(r"rozwi[aą]z|solution|solved")
DENIAL = _any(
    r"\b(brak|nie (ma|istniej\w+|znal\w+)) (\w+ )?(rozwi[aą]z|ustawie|wynik)"
    r"|rozwi[aą]z\w+ (\w+ ){0,4}nie (istniej|zosta|ma\b)"
    r"|\bnie (da si[eę]|uda[lł]o si[eę]|mo[zż]na)|niemo[zż]liw|impossible|not possible|unsolvable"
    r"|\bno (\w+ )?(solution|answer|way|arrangement|placement)"
    r"|(not|n't) (exist|found|find|be (solved|placed))|(not|n't) have (a|any) solution"
    r"|^\W*(brak|nie|nie ma|no)\W*$"
)
# What a function gives back when it has found nothing, and also when it has printed all it found.
NOTHING = _any(r"(^|[:=] ?)(none|false|\[\]|\(\)|-1)\W*$")
EMPTY_LISTS = _any(r"[^\[]*\[(\[\],? ?)+\]")  # solutions that were kept with no copy
# These turn a denial into something else: "no more solutions", "no queen attacks another".
NO_DENIAL = _any(
    r"wi[eę]cej|kolejn|dalsz|inn[ey]|more|other|further|bic|bij|konflikt|conflict|kolizj|b[lł][eę]d"
)
NEGATION = _any(r"\b(nie\w*|no|not|n't|brak|z[lł][aey]|fail\w*|invalid|wrong|stuck|utkn\w+)\b")
COUNT = _any(
    r"rozwi[aą]za|solution|sposob|ways|dobr|poprawn|valid|possib|mo[zż]liw|ustawie[nń]|arrangement"
    r"|configuration|total|razem|\bile\b|count|wynik|answer|result|znalezion|found|wszystk"
    r"|podstawow|fundament|unique|distinct|unikal"
)
EFFORT = _any(
    r"pr[oó]b(?!lem)|krok|sprawdz|czas|nawrot|cofni|wywo[lł]|itera|permuta|konflikt|atak|postaw|kandyda"
    r"|ruch|tri(es|ed|al)|step|time|node|backtrack|call|attempt|check|test|conflict|attack|genera"
    r"|second|sekund|visit|explor|candidate|move|operat|restart|cost|fitness"
)
NUMBERED = _any(
    r"(rozwi[aą]zanie|solution|wynik|plansza|board) ?(nr|no|num\w*|#)?\W{0,2}(?<![:=] )\d+"
)
SOLUTIONS = _any(r"^\W*(\w+ )?(rozwi[aą]za(nia|ń|n)|solutions)\b")  # straight after their number
CHECKED = _any(r"sprawdz|przejrz|check|test|genera|explor|visit|tried")
# What starts the next measure in "92 solutions in 3 s", and ends the words that go with 92.
LINK = r"\b(?:w|po|przy|z|na|in|after|at|using|with|of|took|i|oraz|and)\b"
ERROR = re.compile(
    r"Traceback \(most|\b[A-Z]\w+Error\b"
    r"|^\W*(?i:error|exception|(wyst[aą]pi[lł] )?b[lł][aą]d)\b(?!\W*0\b)"
)
DONE = _any(
    r"gotowe|koniec|zako[nń]cz|sukces|uda[lł]o|da si[eę]|mo[zż]na|znal[ae]z|istnieje|done|finish"
    r"|success|complete|found|bye|^\W*(ok|true|tak|yes|jest)\W*$"
)
# "8 queens", "N = 8", "8x8", a time, or a date: none of these is a count.
NO_COUNT = _any(
    r"\b(n|size|rozmiar\w*) ?[=:]? ?\d+|\d+ ?[x×*] ?\d+|\d+[- ](queen|hetman|kr[oó]low)"
    r"|\d+[.,:]\d[\d.:]*(e-?\d+)?|\d+ ?(ms|s|µs|%)(?!\w)|\d{4}-\d\d-\d\d|(?<=:\d\d),\d+"
)
# A program that won't take the N that it was given.
REFUSAL = _any(
    r"mus[ia]|powin|co najmniej|przynajmniej|wi[eę]ksz|(za|zbyt) ma[lł]|podaj|wprowad[zź]|nieprawid"
    r"|[<>≥≤]|niepopraw|b[lł][eę]dn|must|should|at least|greater|larger"
    r"|too small|invalid|please|enter\b"
)


def denies(line: PrintedLine) -> bool:
    """Does it say in words that there is no solution?"""
    return bool(DENIAL.search(line.text)) and not NO_DENIAL.search(line.text)
