"""Evening out what editors and programs add to a text, and finding its brackets."""

import re
import unicodedata
from collections.abc import Iterator

from hetmany.homework.positions.model import MAX_LINES, Passage

# Characters. The start of a line shows how it is written, and the rest may be megabytes long.
LINE_START = 200

OPENING = "([{"
CLOSING = ")]}"
BRACKET = re.compile(r"[()\[\]{}]")
_MAY_SPAN_LINES = re.compile(r"[(\[{][^()\[\]{}\n]*[(\[{\n]")  # left open, or nested
_STARTS_ANOTHER_ANSWER = re.compile(
    r"\s*\d+\)\s+\w"  # a number, as in "2) 3142"
    r"|(?![\W\d]*(?:True|False|None|null))[^\d\n]*[^\W\d_]{3}"  # or a word that is no value
)
_DEEPEST = 6  # levels of brackets; a list of NumPy arrays has four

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
_WITHOUT_NUMPY = {
    r"np\.\w{1,10}\(([^()\[\]\n]{1,20})\)": r"\1",  # np.int64(5)
    r"np\.(True|False)_": r"\1",
    r",\s{0,20}(?:dtype=[^()\s]{1,12}|shape=\([\d, ]{1,20}\))": "",
    r"(?:np\.)?(?:array|matrix)\(": "(",
}
_SAVETXT_NUMBER = re.compile(r"\d\.\d{18}e\+0\d")  # how numpy.savetxt writes 5
_POINT_ZERO = re.compile(r"(?<![^\s,;|(\[{\"'])(-?\d+)\.0*(?![\w.])")  # 1.0 or 1.
_COMMA_ZERO = re.compile(r"(?<=\d),0+\b")  # 1,00
_FEWEST_COMMA_ZEROS = 3  # "1,0 2,0" may be two pairs


def tidy(text: str) -> str:
    """The same text with one kind of line end, space and dash, and without NumPy's wrapping."""
    text = unicodedata.normalize("NFKC", text)
    has_numpy = "np." in text or "array(" in text or "matrix(" in text
    replacements = _PLAINER | _WITHOUT_NUMPY if has_numpy else _PLAINER
    for pattern, plain in replacements.items():
        text = re.sub(pattern, plain, text)
    return _SAVETXT_NUMBER.sub(lambda found: f"{float(found[0]):.10g}", text)


def without_zero_fractions(text: str) -> str:
    """The same text with 1 for 1.0, for 1. and for a Polish spreadsheet's 1,00."""
    if ",0" in text:
        plain, count = _COMMA_ZERO.subn("", text)
        # A comma also parts numbers, so it is a decimal comma only if every number has one.
        is_in_every_number = "," not in plain and count == len(re.findall(r"\d+", plain))
        if is_in_every_number and count >= _FEWEST_COMMA_ZEROS:
            return plain
    return _POINT_ZERO.sub(r"\1", text) if "." in text else text


def passages(text: str, first_line: int = 1) -> Iterator[Passage]:
    """The lines of a text, except that a bracket which closes further down takes its lines in."""
    lines = _CURLY_QUOTES.sub('"', text).split("\n")
    may_span_lines = len(lines) > 1 and _MAY_SPAN_LINES.search(text)
    closed_on = _closing_lines(lines) if may_span_lines else {}
    start = 0
    while start < len(lines):
        end = closed_on.get(start, start) + 1
        yield Passage(first_line + start, "\n".join(lines[start:end]))
        start = end


def _closing_lines(lines: list[str]) -> dict[int, int]:
    """For each line that leaves a bracket open, the line that closes it. Both count from 0."""
    closed_on: dict[int, int] = {}
    still_open: list[int] = []
    for index, line in enumerate(lines):
        # A bracket that one pupil forgot to close mustn't swallow the next one's answer.
        if still_open and _starts_another_answer(line):
            still_open.clear()
        for bracket in BRACKET.findall(line):
            if bracket in OPENING:
                still_open.append(index)
            elif still_open:
                opened_on = still_open.pop()
                if opened_on < index:
                    closed_on[opened_on] = index
    return closed_on


def _starts_another_answer(line: str) -> bool:
    return bool(_STARTS_ANOTHER_ANSWER.match(re.sub("true|false", "", line[:LINE_START])))


def bracketed_parts(passage: Passage) -> list[Passage]:
    """The items of a list of lists. There are none unless brackets hold all of the text."""
    for _level in range(_DEEPEST):
        parts = _outermost_brackets(passage)
        if len(parts) != 1:
            return parts
        passage = Passage(parts[0].line, parts[0].text[1:-1])
    return []


def _outermost_brackets(passage: Passage) -> list[Passage]:
    """Each outermost pair of brackets with its contents, or none if more stands between them."""
    line, text = passage
    parts: list[Passage] = []
    depth = 0
    start = end = 0  # of the latest part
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
