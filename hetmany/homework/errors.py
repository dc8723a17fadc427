"""The errors that beginners really make, explained. Any other is shown as it is."""

import builtins
import keyword
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from hetmany.homework.running.record import Ending
from hetmany.homework.running.statements import syntax_error
from hetmany.text.language import Message, counted, joined, message
from hetmany.text.writing import excerpt

Facts = dict[str, Any]  # see running/failures.py

LINES_BACK = 4  # Python may notice a slip some lines late
_CODE = r"((?:[^#'\"]|'[^']*'|\"[^\"]*\")*?)"  # a line up to its comment
_END = r"(\s*(?:#.*)?)$"
_BLOCK = r"(\s*(?:def|class|if|elif|else|for|while|try|except|with)\b)"
BRACKET = message("A bracket that is opened here is never closed.")
NUMBERED = message("The lines begin with their numbers, which came with copying. Delete them.")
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
    """The line to look at, and what is wrong with it.

    Python's messages change with its version, so we try mending the text.
    """
    lines = text.split("\n")
    line, explanation = next(_reasons(lines, error), (error.lineno or 1, None))
    return line, _over_original(explanation, f"{type(error).__name__}: {error.msg}")


def _reasons(lines: list[str], error: SyntaxError) -> Iterator[tuple[int, Message]]:
    at, filled = min(error.lineno or 1, len(lines)), [line for line in lines if line.strip()]
    if sum(bool(re.match(r"\s*\d+\b", line)) for line in filled) * 2 > len(filled):
        yield 1, NUMBERED
    yield from ((at, words) for start, words in PLAIN.items() if error.msg.startswith(start))
    for number in range(at, max(0, at - LINES_BACK), -1):
        line = lines[number - 1]
        for pattern, instead, words in SLIPS if len(line) < 300 else ():
            mended = [*lines[: number - 1], re.sub(pattern, instead, line), *lines[number:]]
            left = syntax_error("\n".join(mended)) if mended != lines else error
            needs_body = isinstance(left, IndentationError) and left.msg != error.msg
            if not left or needs_body or (left.lineno or 0) > at:
                yield number, words


def explained(ending: Ending) -> Message:
    """The exception that ended a run, with its values."""
    return _over_original(_explanation(ending.facts), ending.error)


def _explanation(facts: Facts) -> Message | None:
    match facts:
        case {"type": "IndexError", "index": (name, index, length)}:
            return _bad_index(excerpt(name), index, length)
        case {"type": "NameError", "name": name, "known": _}:  # dopuszczlny, or `return true`
            unknown = message("Python does not know the name {name} here.", name=name)
            if meant := meant_name(facts):
                return joined(unknown, message("Did you mean {name}?", name=meant))
            return joined(unknown, message("It must be defined before this line runs."))
        case {"type": "UnboundLocalError", "unassigned": [name, *_]}:  # ile += 1 in a function
            if name not in facts["globals"]:
                return message("The variable {name} has no value yet at this point.", name=name)
            return message(
                "The function {function} assigns to {name}, so Python takes it for a new, local "
                "variable. To change the one outside, begin the function with: global {name}",
                function=facts["function"],
                name=name,
            )
        case {"type": "TypeError", "texts": [name, *_]}:  # N = input(), and then N + 1
            return message(
                "{name} holds text, not a number, since input() always gives text. "
                "int(…) makes a number of it.",
                name=name,
            )
        case {"type": "RecursionError", "arguments": (earlier, last)}:  # probuj(k) for k + 1
            call = f"{facts['function']}({', '.join(map(str, last))})"
            if last and last == earlier:
                return message("The calls never end: {call} is called again and again.", call=call)
            return message(
                "The calls never end, and have got as far as {call}. Check the condition that "
                "should stop them.",
                call=call,
            )
    return None


def _bad_index(name: str, index: int, length: int) -> Message:
    """As in `a = [True] * 8` and then `a[8]`."""
    if not length:
        return message("There is no {name}[{index}]: that list is empty.", name=name, index=index)
    return counted(
        "There is no {name}[{index}]: that list has {count} item, and its last index is {last}.",
        "There is no {name}[{index}]: that list has {count} items, and its last index is {last}.",
        length,
        name=name,
        index=index,
        last=length - 1,
    )


def meant_name(facts: Facts) -> str | None:
    """The known name that an unknown one is a slip for."""
    known = (*keyword.kwlist, *dir(builtins), *facts.get("known", ()))
    by_small = {name.lower(): name for name in known if name != facts["name"]}
    close = get_close_matches(facts["name"].lower(), by_small, 1, 0.75)
    return by_small[close[0]] if close else None


def _over_original(explanation: Message | None, error: str) -> Message:
    """Our words, with Python's own beneath."""
    return joined(explanation, message("Python says: {error}", error=error), by="\n")
