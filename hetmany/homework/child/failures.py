"""Plain details of an exception, gathered while its frames are still there."""

import ast
import os
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from types import FrameType
from typing import Any

from hetmany.homework.child.frames import LineFinder, Stack, names_of, stack_at_raising
from hetmany.homework.child.protocol import EXCEPTION, Ending, Request
from hetmany.homework.program.syntax import header, is_arithmetic, lines_of, name_of

LONGEST_ERROR = 200  # letters


def failure(error: BaseException, request: Request, answers: Collection[str]) -> Ending:
    """How a run ends with this exception. `answers` are those that it was given."""
    stack = stack_at_raising(error.__traceback__)
    own = LineFinder(request).own(stack)
    if isinstance(error, RecursionError):  # the call that repeats, not the last straw
        repeats = Counter(line for _frame, line in own)
        own = sorted(own, key=lambda each: repeats[each[1]])
    may_come_of_hiding = isinstance(error, AttributeError | ImportError)
    details = {
        "type": type(error).__name__,
        "module": type(error).__module__,
        "name": str(getattr(error, "name", None) or ""),
        "filename": str(getattr(error, "filename", None) or ""),
        "hidden": request.hidden_library if may_come_of_hiding else None,
        "is_outside_draw": request.toolkit == "Pygame Zero" and _is_outside_draw(error, stack),
    }
    with suppress(Exception):  # they only add to the message
        details |= _of_the_statement(own, ast.parse(request.text), answers)
        details |= _of_an_unset_variable(error, own[-1][0], ast.parse(request.text))
    words = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())
    folder = request.file.rpartition(os.sep)[0]
    words = words.replace(folder, ".")  # our copy's folder means nothing
    return Ending(EXCEPTION, own[-1][1] if own else None, words[:LONGEST_ERROR], details)


def _is_outside_draw(error: BaseException, stack: Stack) -> bool:
    """Did it use `screen`, or draw an Actor, before Pygame Zero had made its window?"""
    if isinstance(error, NameError):
        return error.name == "screen"
    is_in_actor = stack[-1][0].f_globals.get("__name__") == "pgzero.actor"
    return is_in_actor and stack[-1][0].f_code.co_name == "draw"


def _of_the_statement(own: Stack, tree: ast.Module, answers: Collection[str]) -> dict[str, Any]:
    frame, line = own[-1]
    statements = (n for n in ast.walk(tree) if isinstance(n, ast.stmt) and line in lines_of(n))
    parts = list(header(max(statements, key=lambda node: node.lineno)))
    values = {**frame.f_globals, **names_of(frame)}
    used = list(filter(None, map(name_of, parts)))
    halfway = own[len(own) // 2][0]
    return {
        "used": used,
        "known": [name for name in values if not name.startswith("__")],
        "function": frame.f_code.co_name,
        "caller": own[-2][1] if len(own) > 1 else None,
        "texts": [name for name in used if _is_an_answer(values.get(name), answers)],
        "arguments": [_whole_arguments(halfway), _whole_arguments(frame)],
        "index": next(filter(None, (_bad_index(part, values) for part in parts)), None),
    }


def _is_an_answer(value: object, answers: Collection[str]) -> bool:
    return type(value) is str and value in answers


def _whole_arguments(frame: FrameType) -> list[int]:
    parameters = frame.f_code.co_varnames[: frame.f_code.co_argcount]
    return [value for value in map(names_of(frame).get, parameters) if type(value) is int]


def _bad_index(part: ast.AST, values: dict[str, Any]) -> tuple[str, int, int] | None:
    """The list as it is written, the index, and the list's length."""
    with suppress(Exception):
        if isinstance(part, ast.Subscript) and is_arithmetic(part, ast.Subscript, ast.Store):
            name = ast.unparse(part.value)
            items = eval(name, values)
            index = eval(ast.unparse(part.slice), values)
            if isinstance(items, list | tuple | str) and index not in range(
                -len(items), len(items)
            ):
                return name, int(index), len(items)
    return None


def _of_an_unset_variable(error: BaseException, frame: FrameType, tree: ast.Module) -> Any:
    """Its name is only in Python's message."""
    if not isinstance(error, UnboundLocalError):
        return {}
    name = str(error).split("'")[1]
    start = frame.f_code.co_firstlineno
    stores = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id == name
    ]
    first = min((node for node in stores if node.lineno >= start), key=lambda node: node.lineno)
    return {
        "unassigned": name,
        "globals": list(frame.f_globals),
        "assigned_at": first.lineno,
        "is_list": type(frame.f_globals.get(name)) in (list, tuple, dict),
    }
