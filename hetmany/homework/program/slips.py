"""The slips that keep Python from reading a beginner's program, explained."""

import re
import sys
from collections.abc import Iterator

from hetmany.homework.program.errors import over_original
from hetmany.homework.program.syntax import syntax_error
from hetmany.text.language import Message, message

LINES_BACK = 4  # Python may notice a slip some lines late
LONGEST_LINE = 300  # that is worth mending; the patterns are slow on more
_CODE = r"((?:[^#'\"]|'[^']*'|\"[^\"]*\")*?)"  # a line up to its comment
_END = r"(\s*(?:#.*)?)$"
_BLOCK = r"(\s*(?:def|class|if|elif|else|for|while|try|except|with)\b)"
_ASKING = re.compile(r"\s*(?:if|elif|while|return)\b|.*\b(?:if|and|or)\b")  # where == is meant
BRACKET = message("A bracket that is opened here is never closed.")
QUOTATION_MARK = message("A quotation mark that is opened here is never closed.")
NUMBERED = message("The lines begin with their numbers, which came with copying. Delete them.")
OTHER_LANGUAGE = message(
    "Python joins conditions with the words and, or and not, in small letters."
)
# A pattern in a line, what mends it, and what to say if it does.
SLIPS = (
    (r"^\s*```.*", "", message("The marks ``` came with copying, and are no part of the program.")),
    (
        r"[„“”‘’‚]",
        '"',
        message("There are curly quotes here, as in a word processor. Python needs straight ones."),
    ),
    (r"[–—−]", "-", message("There is a long dash here. Python needs a plain minus.")),
    (r"\u00a0", " ", message("There are no-break spaces here, from copying. Type plain spaces.")),
    (
        f"^{_BLOCK}{_CODE}{_END}",
        r"\1\2:",
        message("A colon (:) is missing at the end of the line."),
    ),
    (
        r"(?<![=!<>+*/-])=(?![=<>])",
        "==",
        message("A single = assigns a value. To compare two values, write ==."),
    ),
    (r"=([<>])", r"\1=", message("The signs are in the wrong order. Python has <= and >=.")),
    (r"&&|\|\||!(?!=)", " and ", OTHER_LANGUAGE),
    (r"\b(AND|OR|And|Or)\b", "and", OTHER_LANGUAGE),
    (r"\belse if\b", "elif", message("Python spells else if as one word: elif.")),
    (r"\belse\b[^:]+:", "else:", message("else takes no condition. One with a condition is elif.")),
    (r"(\+\+|--)\s*$", " += 1", message("Python has no ++ or --. It has += and -=.")),
    (r"\b(\d+)(?=[^\W\d])", r"\1 * ", message("Multiplying needs its sign: *.")),
    (r"(?<=[\w)\]\"']) +(?=[\w\"'][^()]*\))", ", ", message("A comma or a sign is missing here.")),
    *((rf"^{_CODE}(:?){_END}", rf"\1{closing}\2", BRACKET) for closing in (")", "]", "))", "])")),
)
# By the start of Python's message, which for these is the same in every version.
PLAIN = {
    "inconsistent use of tabs": message(
        "The indentation mixes tabs and spaces. Indent every line with spaces alone."
    ),
    "expected an indented block": message(
        "After a line that ends in a colon, the next one must be indented further."
    ),
    "unexpected indent": message("This line is indented further than it should be."),
    "unindent does not match": message("This line's indentation matches no line above it."),
    "'break' outside": message("This break stands outside any loop. Check its indentation."),
    "'return' outside": message("This return stands outside any function. Check its indentation."),
    "unterminated string": QUOTATION_MARK,
    "unterminated f-string": QUOTATION_MARK,
    "unmatched": message("A bracket is closed here that was never opened."),
    "closing parenthesis": message("The brackets here don't pair up."),
    **dict.fromkeys(("'(' was never", "'[' was never", "'{' was never"), BRACKET),
}


def diagnosis(text: str, error: SyntaxError) -> tuple[int, Message]:
    """The line to look at, and what is wrong with it.

    Python's messages change with its version, so we try mending the text.
    """
    line, explanation = next(_reasons(text.split("\n"), error), (error.lineno or 1, None))
    return line, over_original(explanation, f"{type(error).__name__}: {error.msg}")


def _reasons(lines: list[str], error: SyntaxError) -> Iterator[tuple[int, Message]]:
    """Each line that could be at fault, with the reason. The surest comes first."""
    at = min(error.lineno or 1, len(lines))
    if _are_numbered(lines):
        yield 1, NUMBERED
    yield from ((at, words) for start, words in PLAIN.items() if error.msg.startswith(start))
    for number in range(at, max(0, at - LINES_BACK), -1):
        yield from ((number, words) for words in _slips_in(lines, number, error))
    if re.match(r"\s*(else|elif)\b", lines[at - 1]):
        yield at, message("An else or an elif must be indented exactly as its if is.")
    if error.msg.startswith("cannot assign to"):
        yield at, message("On the left of = there must be one variable, or one item of a list.")


def _slips_in(lines: list[str], number: int, error: SyntaxError) -> Iterator[Message]:
    for pattern, instead, words in SLIPS:
        is_apt = instead != "==" or _ASKING.match(lines[number - 1])
        if is_apt and _is_mended(lines, number, pattern, instead, error):
            yield words


def _are_numbered(lines: list[str]) -> bool:
    filled = [line for line in lines if line.strip()]
    numbered = [line for line in filled if re.match(r"\s*\d+\b", line)]
    return len(numbered) > len(filled) / 2


def _is_mended(lines: list[str], at: int, pattern: str, instead: str, error: SyntaxError) -> bool:
    """Does this change to one line let Python read on, past the error?"""
    line = lines[at - 1]
    mended = re.sub(pattern, instead, line) if len(line) < LONGEST_LINE else line
    if mended == line:
        return False
    left = syntax_error("\n".join([*lines[: at - 1], mended, *lines[at:]]))
    if left is None:
        return True
    needs_body = isinstance(left, IndentationError) and left.msg != error.msg
    return needs_body or (left.lineno or 0) > min(error.lineno or 1, len(lines))


def needs_newer_python(text: str, error: SyntaxError) -> bool:
    """Is the error only a quote or a backslash in an f-string's braces, as Python 3.12 allows?"""
    lines = text.split("\n")
    at = min(error.lineno or 1, len(lines))
    if sys.version_info >= (3, 12) or not re.search(r"""\b[fF]["']""", lines[at - 1]):
        return False

    def without_strings(braces: re.Match[str]) -> str:
        return re.sub(r""""[^"]*"|'[^']*'""", "s", braces[0])

    lines[at - 1] = re.sub(r"\{[^{}]*\}", without_strings, lines[at - 1])
    left = syntax_error("\n".join(lines))
    return left is None or (left.lineno or 0) > at
