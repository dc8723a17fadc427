"""The exceptions that beginners really meet, explained. Any other is shown as it is."""

import builtins
import keyword
from difflib import get_close_matches
from typing import Any

from hetmany.text.language import Message, counted, joined, message
from hetmany.text.writing import excerpt

Details = dict[str, Any]  # about an exception: child/failures.py gathers them

ALIKE = 0.75  # how much of a name must match, for it to pass as a slip for another
OUTSIDE_DRAW = message(
    "Drawing belongs in a function called draw(), which Pygame Zero calls by itself: until "
    "then there is no screen to draw on."
)


def explained(error: str, details: Details) -> Message:
    """An exception in our words, with Python's own beneath."""
    return over_original(explanation(details), error)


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
