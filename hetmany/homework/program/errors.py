"""The exceptions that beginners really meet, explained. Any other is shown as it is."""

import builtins
import keyword
import re
from difflib import get_close_matches
from typing import Any

from hetmany.text.language import Message, counted, joined, message
from hetmany.text.writing import excerpt

Details = dict[str, Any]  # about an exception: child/failures.py gathers them

ALIKE = 0.75  # how much of a name must match, for it to pass as a slip for another
LIBRARIES = {"pgzrun", "pygame", "random", "math", "sys", "time", "itertools", "turtle"}
OUTSIDE_DRAW = message(
    "Drawing belongs in a function called draw(), which Pygame Zero calls by itself: until "
    "then there is no screen to draw on."
)
ROUND_BRACKETS = message("An item of a list is taken with square brackets, not round ones.")
WHOLE_NUMBER = message("A whole number is needed here, and this is a fraction or a text.")
TEXT_AND_NUMBER = message("Text can be joined only with text. str(…) makes text of a number.")
# By a part of Python's own message.
BY_WORDS = {
    r"'list' object is not callable": ROUND_BRACKETS,
    r"('(function|type|method|builtin\w+)' object|type '\w+') is not subscriptable": message(
        "A function is called with round brackets, not square ones."
    ),
    r"'(int|bool|NoneType)' object (is not subscriptable|does not support item)": message(
        "Square brackets work on a list, and this name holds no list at this point."
    ),
    r"'int' object is not iterable": message(
        "A loop can't go through a single number. range(…) gives a series of numbers."
    ),
    r"SurfacePainter\.\w+\(\) takes|Coordinate must be a tuple": message(
        "A point on the screen is a pair of numbers in brackets of its own: (x, y)."
    ),
    r"invalid color": message(
        'A colour is an English name, such as "white", or three numbers from 0 to 255 in brackets.'
    ),
    r"invalid literal for int": message(
        "int(…) is given a text that is not a whole number. Check what stands in its brackets."
    ),
    r"missing \d+ required positional": message(
        "This call gives the function fewer values than it takes."
    ),
    r"takes .*positional arguments? but": message(
        "This call gives the function more values than it takes."
    ),
    r"indices must be integers.* not tuple": message(
        "A comma in square brackets gives two indices, and this list takes one."
    ),
    r"non-int of type|cannot be interpreted as an integer|indices must be integers": WHOLE_NUMBER,
    r"only concatenate str|expected str instance|for \+=?: 'int' and 'str'": TEXT_AND_NUMBER,
    r"unsupported operand.*'NoneType'": message(
        "One of these values is None, which is what a function gives when it returns nothing."
    ),
    r"only concatenate list": message(
        "Only another list can be added to a list. Check the brackets."
    ),
    r"'list' object has no attribute": message(
        "This is a whole list, and a list has no such part."
    ),
    r"has no attribute": message("There is no such name after this dot. Check its spelling."),
    r"invalid keyword argument|unexpected keyword argument": message(
        "This function has no parameter of that name. Check its spelling."
    ),
}


def explained(error: str, details: Details) -> Message:
    """An exception in our words, with Python's own beneath."""
    return over_original(explanation(details) or _by_words(error), error)


def _by_words(error: str) -> Message | None:
    return next((text for words, text in BY_WORDS.items() if re.search(words, error)), None)


def over_original(ours: Message | None, error: str) -> Message:
    return joined(ours, message("Python says: {error}", error=error), by="\n")


def explanation(details: Details) -> Message | None:
    match details:
        case {"hidden": str(library)}:
            return _hidden_library(library)
        case {"is_outside_draw": True}:
            return OUTSIDE_DRAW
        case {"type": "IndexError", "index": (name, index, length)}:
            return _bad_index(excerpt(name), index, length)
        case {"type": "NameError", "name": name, "known": _}:
            return _unknown_name(name, details)
        case {"type": "UnboundLocalError", "unassigned": str(name)}:
            return _unassigned(name, details)
        case {"type": "TypeError", "texts": [name, *_]}:
            return _text_for_number(name)
        case {"type": "RecursionError", "arguments": (earlier, last)}:
            return _endless_calls(details["function"], earlier, last)
    return None


def _hidden_library(library: str) -> Message:
    """As in a file called random.py, which begins with `import random`."""
    return message(
        "The file is called {name}.py, so it hides the library {name}, and imports itself "
        "instead. Give the file another name.",
        name=library,
    )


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


def _unknown_name(name: str, details: Details) -> Message:
    """As in dopuszczlny, or `return true`."""
    unknown = message("Python does not know the name {name} here.", name=name)
    if name in LIBRARIES:
        return joined(unknown, message("It is a library, so the file must begin by importing it."))
    if meant := meant_name(details):
        return joined(unknown, message("Did you mean {name}?", name=meant))
    return joined(unknown, message("It must be defined before this line runs."))


def meant_name(details: Details) -> str | None:
    """The known name that an unknown one is a slip for."""
    known = (*keyword.kwlist, *dir(builtins), *details.get("known", ()))
    by_small = {name.lower(): name for name in known if name != details["name"]}
    close = get_close_matches(details["name"].lower(), by_small, 1, ALIKE)
    return by_small[close[0]] if close else None


def _unassigned(name: str, details: Details) -> Message:
    """As in `ile += 1` in a function, or a coordinate that is called x like the list."""
    if name not in details["globals"]:
        return message("The variable {name} has no value yet at this point.", name=name)
    facts = {"function": details["function"], "name": name, "line": details["assigned_at"]}
    if not details["is_list"]:
        return message(
            "The function {function} assigns to {name}, so Python takes it for a new, local "
            "variable. To change the one outside, begin the function with: global {name}",
            **facts,
        )
    return message(
        "The function {function} also assigns to {name}, in line {line}, so in all of it {name} "
        "is a new, local variable, which hides the one outside. Give one of them another name.",
        **facts,
    )


def _text_for_number(name: str) -> Message:
    """As in `N = input()`, and then `N + 1`."""
    return message(
        "{name} holds text, not a number, since input() always gives text. "
        "int(…) makes a number of it.",
        name=name,
    )


def _endless_calls(function: str, earlier: list[int], last: list[int]) -> Message:
    """As in probuj(k) for probuj(k + 1)."""
    call = f"{function}({', '.join(map(str, last))})"
    if last and last == earlier:
        return message("The calls never end: {call} is called again and again.", call=call)
    return message(
        "The calls never end, and have got as far as {call}. Check the condition that "
        "should stop them.",
        call=call,
    )
