"""Why Python can't read a text. Its messages change with its version, so we try mending it."""

import re
from collections.abc import Iterator

from hetmany.homework.errors import over_original
from hetmany.homework.running.statements import syntax_error
from hetmany.text.language import Message, message

LINES_BACK = 4  # Python may notice a slip some lines late
_CODE = r"((?:[^#'\"]|'[^']*'|\"[^\"]*\")*?)"  # a line up to its comment
_END = r"(\s*(?:#.*)?)$"
_BLOCK = r"(\s*(?:def|class|if|elif|else|for|while|try|except|with)\b)"
BRACKET = message("A bracket that is opened here is never closed.")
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
        r"(?<![=!<>+*/-])=(?!=)",
        "==",
        message("A single = assigns a value. To compare two values, write ==."),
    ),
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
    "'return' outside": message("This return stands outside any function. Check its indentation."),
    "unterminated string": message("A quotation mark that is opened here is never closed."),
    "unmatched": message("A bracket is closed here that was never opened."),
    "closing parenthesis": message("The brackets here don't pair up."),
    **dict.fromkeys(("'(' was never", "'[' was never", "'{' was never"), BRACKET),
}


def diagnosis(text: str, error: SyntaxError) -> tuple[int, Message]:
    """The line to look at, and what is wrong with it."""
    lines = text.split("\n")
    line, explanation = next(_reasons(lines, error), (error.lineno or 1, None))
    return line, over_original(explanation, f"{type(error).__name__}: {error.msg}")


def _reasons(lines: list[str], error: SyntaxError) -> Iterator[tuple[int, Message]]:
    at, filled = min(error.lineno or 1, len(lines)), [line for line in lines if line.strip()]
    if sum(bool(re.match(r"\s*\d+\b", line)) for line in filled) * 2 > len(filled):
        yield (
            1,
            message("The lines begin with their numbers, which came with copying. Delete them."),
        )
    yield from ((at, words) for start, words in PLAIN.items() if error.msg.startswith(start))
    for number in range(at, max(0, at - LINES_BACK), -1):
        line = lines[number - 1]
        for pattern, instead, words in SLIPS if len(line) < 300 else ():
            mended = [*lines[: number - 1], re.sub(pattern, instead, line), *lines[number:]]
            left = syntax_error("\n".join(mended)) if mended != lines else error
            if not left or (left.lineno or 0) > at:
                yield number, words
