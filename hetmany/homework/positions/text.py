"""Evening out what editors and programs add to a text, and finding its brackets."""

import re
import unicodedata
from collections.abc import Iterator

from hetmany.homework.positions.model import MAX_LINES, Passage

OPENING, CLOSING = "([{", ")]}"
BRACKET = re.compile(r"[()\[\]{}]")
_MAY_SPAN_LINES = re.compile(r"[(\[{][^()\[\]{}\n]*[(\[{\n]")  # left open, or nested
_DEEPEST = 6  # a list of NumPy arrays has four levels of brackets

_PLAINER = {
    r"\r\n?|[\v\f\x85\u2028\u2029]": "\n",
    # Colour codes, characters of no width, and the mark that ends an old DOS file.
    r"\x1b\[[\d;]{0,20}m|[\u200b-\u200f\u2060\ufeff\ufe0e\ufe0f\xad\x1a]": "",
    "[‐‑‒–—−]": "-",
    "[‘’‚]": "'",
    "[│┃║¦]": "|",
    "[→⇒]": "->",
}
_CURLY_QUOTES = re.compile("[„“”«»]")  # left until a table is in cells: CSV gives " a meaning
_NUMPY_WRAPPING = {
    r"np\.\w{1,10}\(([^()\[\]\n]{1,20})\)": r"\1",
    r"np\.(True|False)_": r"\1",
    r",\s{0,20}(?:dtype=[^()\s]{1,12}|shape=\([\d, ]{1,20}\))": "",
    r"(?:np\.)?(?:array|matrix)\(": "(",
}
_ZERO_FRACTION = re.compile(r"(?<![^\s,;|(\[{\"'])(-?\d+)\.0*(?![\w.])")
_ZERO_FRACTION_WITH_COMMA = re.compile(r"(?<=\d),0+\b")
_SAVETXT_NUMBER = re.compile(r"\d\.\d{18}e\+0\d")


def tidy(text: str) -> str:
    """The same text with one kind of line end, space and dash."""
    text = unicodedata.normalize("NFKC", text)
    has_numpy = "np." in text or "array(" in text or "matrix(" in text
    for pattern, plain in (_PLAINER | _NUMPY_WRAPPING if has_numpy else _PLAINER).items():
        text = re.sub(pattern, plain, text)
    return _SAVETXT_NUMBER.sub(lambda found: f"{float(found[0]):.10g}", text)


def without_zero_fractions(text: str) -> str:
    """1.0, 1. and a Polish spreadsheet's 1,00 become 1."""
    plain, count = _ZERO_FRACTION_WITH_COMMA.subn("", text) if ",0" in text else (text, 0)
    if count > 2 and "," not in plain and count == len(re.findall(r"\d+", plain)):
        return plain
    return _ZERO_FRACTION.sub(r"\1", text) if "." in text else text


def passages(text: str, first_line: int = 1) -> Iterator[Passage]:
    """The lines of a text, except that a bracket which closes further down takes its lines in."""
    lines = _CURLY_QUOTES.sub('"', text).split("\n")
    last_of = _bracket_ends(lines) if len(lines) > 1 and _MAY_SPAN_LINES.search(text) else {}
    start = 0
    while start < len(lines):
        end = last_of.get(start, start) + 1
        yield Passage(first_line + start, "\n".join(lines[start:end]))
        start = end


_STARTS_AFRESH = re.compile(r"\s*\d+\)\s+\w|(?![\W\d]*(?:True|False|None|null))[^\d\n]*[^\W\d_]{3}")


def _bracket_ends(lines: list[str]) -> dict[int, int]:
    ends: dict[int, int] = {}
    still_open: list[int] = []
    for index, line in enumerate(lines):
        # A bracket that one pupil forgot to close mustn't swallow the next one's answer.
        if still_open and _STARTS_AFRESH.match(re.sub("true|false", "", line[:200])):
            still_open.clear()
        for bracket in BRACKET.findall(line):
            if bracket in OPENING:
                still_open.append(index)
            elif still_open and (start := still_open.pop()) < index:
                ends[start] = index
    return ends


def bracketed_parts(passage: Passage) -> list[Passage]:
    """The items of a list of lists. There are none unless brackets hold all of the text."""
    for _level in range(_DEEPEST):
        parts = _outermost(passage)
        if len(parts) != 1:
            return parts
        passage = Passage(parts[0].line, parts[0].text[1:-1])
    return []


def _outermost(passage: Passage) -> list[Passage]:
    line, text = passage
    parts: list[Passage] = []
    depth, start, end = 0, 0, 0
    for bracket in BRACKET.finditer(text):
        if depth == 0:
            if bracket[0] in CLOSING or text[end : bracket.start()].strip(" \t\n,;"):
                return []
            line += text.count("\n", start, bracket.start())
            start = bracket.start()
        depth += 1 if bracket[0] in OPENING else -1
        if depth > _DEEPEST or len(parts) > MAX_LINES:
            return []
        if depth == 0:
            end = bracket.end()
            parts.append(Passage(line, text[start:end]))
    return [] if text[end:].strip(" \t\n,;.") else parts
