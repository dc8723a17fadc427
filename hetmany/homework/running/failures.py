"""Plain facts about an exception, gathered in the child while its frames are still there."""

import ast
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from types import FrameType
from typing import Any

from hetmany.homework.running.record import Ending
from hetmany.homework.running.statements import header, is_arithmetic, name_of, names_of

Stack = list[tuple[FrameType, int]]


def failure(error: BaseException, own: Stack, text: str, answers: Collection[str]) -> Ending:
    """`own` are the frames of the program's file, with their lines in its `text`."""
    if isinstance(error, RecursionError):  # the call that repeats, not the last straw
        repeats = Counter(line for _frame, line in own)
        own = sorted(own, key=lambda each: repeats[each[1]])
    facts: dict[str, Any] = {"type": type(error).__name__, "module": type(error).__module__}
    for field in ("name", "filename"):
        facts[field] = str(getattr(error, field, None) or "")
    with suppress(Exception):  # they only add to the message
        facts |= facts_of(own, ast.parse(text), answers)
    words = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())[:200]
    return Ending("exception", own[-1][1] if own else None, words, facts=facts)


def facts_of(own: Stack, tree: ast.Module, answers: Collection[str]) -> dict[str, Any]:
    (frame, line), earlier = own[-1], own[len(own) // 2][0]
    statements = (node for node in ast.walk(tree) if isinstance(node, ast.stmt))
    there = (node for node in statements if node.lineno <= line <= (node.end_lineno or 0))
    parts = list(header(max(there, key=lambda node: node.lineno)))
    values = {**frame.f_globals, **names_of(frame)}
    used = list(filter(None, map(name_of, parts)))
    code = frame.f_code
    parameters = code.co_varnames[: code.co_argcount]
    unset = set(code.co_varnames) - set(names_of(frame))
    numbers = [[names_of(each).get(name) for name in parameters] for each in (earlier, frame)]
    return {
        "used": used,
        "known": [name for name in values if not name.startswith("__")],
        "globals": list(frame.f_globals),
        "unassigned": [name for name in used if name in unset],
        "function": code.co_name,
        "texts": [
            each for each in used if type(values.get(each)) is str and values[each] in answers
        ],
        "arguments": [[value for value in each if type(value) is int] for each in numbers],
        "index": next(filter(None, (_bad_index(part, values) for part in parts)), None),
    }


def _bad_index(part: ast.AST, values: dict[str, Any]) -> tuple[str, int, int] | None:
    """The list as it is written, the index, and the list's length."""
    with suppress(Exception):
        if isinstance(part, ast.Subscript) and is_arithmetic(part, ast.Subscript, ast.Store):
            texts = ast.unparse(part.value), ast.unparse(part.slice)
            items, index = (eval(text, values) for text in texts)
            if type(items) in (list, tuple, str) and not -len(items) <= index < len(items):
                return texts[0], int(index), len(items)
    return None
