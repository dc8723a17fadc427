"""A small function for each kind of exception. It words the facts, or returns nothing."""

import builtins
import keyword
from difflib import get_close_matches
from typing import Any

from hetmany.homework.errors import over_original
from hetmany.homework.running.record import Ending
from hetmany.text.language import Message, counted, joined, message
from hetmany.text.writing import excerpt

Facts = dict[str, Any]  # see running/failures.py


def explained(ending: Ending) -> Message:
    facts = ending.facts or {}
    explain = EXPLAINERS.get(facts["type"]) if "used" in facts else None
    return over_original(explain(facts) if explain else None, ending.error)


def _index(facts: Facts) -> Message | None:
    """As in `a = [True] * 8` and then `a[8]`."""
    if not facts["index"]:
        return None
    name, index, length = facts["index"]
    values = {"name": excerpt(name), "index": index}
    if not length:
        return message("There is no {name}[{index}]: that list is empty.", **values)
    return counted(
        "There is no {name}[{index}]: that list has {count} item, and its last index is {last}.",
        "There is no {name}[{index}]: that list has {count} items, and its last index is {last}.",
        length,
        last=length - 1,
        **values,
    )


def meant_name(facts: Facts) -> str | None:
    """The known name that an unknown one is a slip for."""
    known = (*keyword.kwlist, *dir(builtins), *facts.get("known", ()))
    by_small = {name.lower(): name for name in known if name != facts["name"]}
    close = get_close_matches(facts["name"].lower(), by_small, 1, 0.75)
    return by_small[close[0]] if close else None


def _name(facts: Facts) -> Message:
    """As in `dopuszczlny(w, k)`, or `return true`."""
    unknown = message("Python does not know the name {name} here.", name=facts["name"])
    if meant := meant_name(facts):
        return joined(unknown, message("Did you mean {name}?", name=meant))
    return joined(unknown, message("It must be defined before this line runs."))


def _unassigned(facts: Facts) -> Message | None:
    """As in `ile += 1` inside a function."""
    names = [name for name in facts["used"] if name in facts["unassigned"]]
    if not names:
        return None
    if names[0] not in facts["globals"]:
        return message("The variable {name} has no value yet at this point.", name=names[0])
    return message(
        "The function {function} assigns to {name}, so Python takes it for a new, local variable. "
        "To change the one outside, begin the function with: global {name}",
        function=facts["function"],
        name=names[0],
    )


def _text(facts: Facts) -> Message | None:
    """As in `N = input()` and then `N + 1`."""
    if not facts["texts"]:
        return None
    return message(
        "{name} holds text, not a number, since input() always gives text. "
        "int(…) makes a number of it.",
        name=facts["texts"][0],
    )


def _recursion(facts: Facts) -> Message:
    """As in `probuj(k)` for `probuj(k + 1)`."""
    earlier, last = facts["arguments"]
    call = f"{facts['function']}({', '.join(map(str, last))})"
    if last and last == earlier:
        return message("The calls never end: {call} is called again and again.", call=call)
    return message(
        "The calls never end, and have got as far as {call}. Check the condition that should "
        "stop them.",
        call=call,
    )


EXPLAINERS = {
    "IndexError": _index,
    "NameError": _name,
    "UnboundLocalError": _unassigned,
    "TypeError": _text,
    "RecursionError": _recursion,
}
