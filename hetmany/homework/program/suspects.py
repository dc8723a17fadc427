"""Lines that run, but hardly ever do what a beginner means: a small function for each kind.

They convict nobody. They only explain a check that has failed, and each sentence is true of its
line whatever else is wrong.
"""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from hetmany.homework.program.facts import Facts
from hetmany.homework.program.questions import Purpose
from hetmany.homework.program.syntax import blocks, calls, name_of
from hetmany.homework.results import Cause
from hetmany.text.language import Message, message
from hetmany.text.writing import excerpt

COMPARES = message("In line {line}, == only compares, and changes nothing.")
CALLED_FOR_EFFECT = {"print", "draw", "go", "clear", "pop"}
OF_AN_ACTOR = re.compile(
    r"pos|anchor|angle|image|size|width|height|[xywh]|center[xy]?|(top|bottom|mid)?(left|right)"
    r"|(mid)?(top|bottom)"
)

Suspect = tuple[int, Message]  # a line, and what is wrong with it


def suspects(facts: Facts) -> list[Cause]:
    """In the order of their lines."""
    kinds = (
        _not_called,
        _never_reached,
        _no_effect,
        _truth_in_quotes,
        _code_in_quotes,
        _printed_for_returned,
        _hidden_list,
        _list_as_condition,
        _pair_for_range,
        _size_read_late,
        _size_set_again,
        _fraction_for_size,
        _misspelt_draw,
        _unknown_to_an_actor,
    )
    found = sorted((each for kind in kinds for each in kind(facts)), key=lambda each: each[0])
    return [Cause(line, text.about(line=line), is_proved=True) for line, text in found]


def _not_called(facts: Facts) -> Iterator[Suspect]:
    """As in `if dopuszczalny:`, or `hetman.draw`."""
    functions = ({each.name for each in facts.functions} | CALLED_FOR_EFFECT) - _variables(facts)
    alone = [node.value for node in facts.own_nodes if isinstance(node, ast.Expr)]
    for node in (*alone, *_conditions(facts)):
        if name_of(node) in functions:
            text = message(
                "Line {line} names {name}, but does not call it: a call needs round brackets.",
                name=excerpt(ast.unparse(node)),
            )
            yield node.lineno, text


def _never_reached(facts: Facts) -> Iterator[Suspect]:
    for _owner, _field, block in blocks(facts.tree):
        for statement, after in pairwise(block):
            if isinstance(statement, ast.Return | ast.Break) and not isinstance(after, ast.Pass):
                text = message(
                    "Line {after} never runs, because line {line} always leaves before it.",
                    after=after.lineno,
                )
                yield statement.lineno, text


def _no_effect(facts: Facts) -> Iterator[Suspect]:
    """As in `a[w] == False`, or an answer with no `return`."""
    if facts.source.notebook:  # a cell's last value is shown
        return
    for node in facts.own_nodes:
        match node:
            case ast.Expr(value=ast.Compare(ops=[ast.Eq()])):
                yield node.lineno, COMPARES
            case ast.Expr(value=ast.BoolOp() | ast.BinOp() | ast.Compare() | ast.Subscript()):
                kinds = set(map(type, ast.walk(node)))
                if ast.Name in kinds and ast.Call not in kinds:
                    text = message(
                        "Line {line} works out a value, but nothing keeps or returns it."
                    )
                    yield node.lineno, text


def _truth_in_quotes(facts: Facts) -> Iterator[Suspect]:
    """As in `return "False"`."""
    for node in facts.own_nodes:
        value = node.value if isinstance(node, ast.Return | ast.Assign) else None
        if isinstance(value, ast.Constant) and value.value in ("True", "False"):
            text = message(
                "In line {line}, {value} in quotation marks is only text. In a condition even the "
                "text False counts as true.",
                value=value.value,
            )
            yield value.lineno, text


def _code_in_quotes(facts: Facts) -> Iterator[Suspect]:
    """As in `print("x[1:]")`, or an f-string with no f."""
    printed = (part for node in facts.own_nodes if calls(node, "print") for part in _given(node))
    for part in printed:
        if isinstance(part, ast.Constant) and (code := _code_in(str(part.value), facts)):
            text = message(
                "In line {line}, {code} stands in quotation marks, so these very signs are "
                "printed, and not their value.",
                code=excerpt(code),
            )
            yield part.lineno, text


def _code_in(text: str, facts: Facts) -> str | None:
    found = re.fullmatch(r"(\w+)\[[^]]*\]", text) or re.search(r"\{(\w+)[^}]*\}", text)
    return found[0] if found and found[1] in _variables(facts) else None


def _printed_for_returned(facts: Facts) -> Iterator[Suspect]:
    """As in `print(True)` at the end of dopuszczalny."""
    for function in filter(None, facts.lesson_functions[:1]):
        parts = list(ast.walk(function))
        printing = [part for part in parts if isinstance(part, ast.Call) and calls(part, "print")]
        if printing and not any(isinstance(part, ast.Return) for part in parts):
            text = message("Line {line} only prints the answer. The function must return it.")
            yield min(part.lineno for part in printing), text


def _hidden_list(facts: Facts) -> Iterator[Suspect]:
    """As in `a = False` for `a[w] = False`."""
    for function in filter(facts.is_own, facts.functions):
        parts = list(ast.walk(function))
        names = [part for part in parts if isinstance(part, ast.Name)]
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        unread = _lists(facts).keys() - read - _declared_global(parts)
        for name in _assigned(parts):
            if name.id in unread:
                text = message(
                    "Line {line} makes a new variable {name} inside the function, and changes no "
                    "item of the list {name}.",
                    name=name.id,
                )
                yield name.lineno, text


def _list_as_condition(facts: Facts) -> Iterator[Suspect]:
    """As in `if x:`, in a program that only ever writes into that list."""
    changed = {name_of(node.value) for node in facts.nodes if isinstance(node, ast.Attribute)}
    assigned = [name.id for name in _assigned(facts.nodes)]
    for node in _conditions(facts):
        name = name_of(node)
        if name in _lists(facts).keys() - changed and assigned.count(name) == 1:
            text = message(
                "In line {line}, {name} is a whole list, and as a condition it is true whatever "
                "its items are.",
                name=name,
            )
            yield node.lineno, text


def _pair_for_range(facts: Facts) -> Iterator[Suspect]:
    """As in `for w in (1, N + 1)`."""
    for node in facts.own_nodes:
        match node:
            case ast.For(iter=ast.Tuple(elts=[ast.Constant(value=0 | 1), last])):
                if not isinstance(last, ast.Constant | ast.UnaryOp):
                    text = message(
                        "The loop in line {line} goes through just these two values, and none "
                        "between them."
                    )
                    yield node.lineno, text


def _size_read_late(facts: Facts) -> Iterator[Suspect]:
    for reading in _readings_of_size(facts):
        for name, made in _lists(facts).items():
            is_sized = name_of(reading.targets[0]) in map(name_of, ast.walk(made.value))
            if is_sized and made.lineno < reading.lineno:
                text = message(
                    "Line {line} reads N only after line {made} has made the list {name} for the "
                    "old N.",
                    made=made.lineno,
                    name=name,
                )
                yield reading.lineno, text
                break


def _size_set_again(facts: Facts) -> Iterator[Suspect]:
    for reading in _readings_of_size(facts):
        for node in facts.tree.body[facts.tree.body.index(reading) + 1 :]:
            match node:
                case ast.Assign(targets=[name], value=ast.Constant()):
                    if name_of(name) == name_of(reading.targets[0]):
                        text = message("Line {line} sets N again, so what was typed is lost.")
                        yield node.lineno, text


def _fraction_for_size(facts: Facts) -> Iterator[Suspect]:
    for reading in _readings_of_size(facts):
        if calls(reading.value, "float"):
            text = message(
                "Line {line} reads N as a decimal fraction, and N must be a whole number."
            )
            yield reading.lineno, text


def _misspelt_draw(facts: Facts) -> Iterator[Suspect]:
    """As in `def Draw():`, or `def rysuj():` that nothing calls."""
    if not facts.drawing or any(each.name == "draw" for each in facts.functions):
        return
    for function in filter(facts.is_own, facts.functions):
        is_alike = get_close_matches(function.name.lower(), ["draw"])
        draws = "screen" in map(name_of, ast.walk(function))
        if (is_alike or draws) and function.name not in map(name_of, facts.nodes):
            text = message(
                "Line {line} defines {name}, which nothing calls. Pygame Zero calls a function "
                "whose name is exactly draw.",
                name=function.name,
            )
            yield function.lineno, text


def _unknown_to_an_actor(facts: Facts) -> Iterator[Suspect]:
    """As in `hetman.position = ...`, which Python takes for a new part that nothing reads."""
    actors = _actors(facts)
    parts = [node for node in facts.own_nodes if isinstance(node, ast.Attribute)]
    read = {part.attr for part in parts if isinstance(part.ctx, ast.Load)}
    for part in parts:
        is_known = part.attr in read or OF_AN_ACTOR.fullmatch(part.attr)
        if name_of(part.value) in actors and not is_known:
            text = message(
                "Line {line} sets {name}, which means nothing to an Actor. Check its spelling.",
                name=excerpt(part.attr),
            )
            yield part.lineno, text


def _conditions(facts: Facts) -> Iterator[ast.expr]:
    """What each `if` and `while` asks, with `and` and `or` taken apart."""
    for node in facts.own_nodes:
        if isinstance(node, ast.If | ast.While):
            yield from node.test.values if isinstance(node.test, ast.BoolOp) else [node.test]


def _given(call: ast.AST) -> list[ast.expr]:
    return call.args if isinstance(call, ast.Call) else []


def _assigned(nodes: list[ast.AST]) -> list[ast.Name]:
    targets = (target for node in nodes if isinstance(node, ast.Assign) for target in node.targets)
    return [target for target in targets if isinstance(target, ast.Name)]


def _declared_global(nodes: list[ast.AST]) -> set[str]:
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def _variables(facts: Facts) -> set[str]:
    """Each name that is given a value, and each parameter."""
    names = (node for node in facts.nodes if isinstance(node, ast.Name | ast.Attribute))
    stored = {name_of(name) for name in names if isinstance(name.ctx, ast.Store)}
    return stored | {node.arg for node in facts.nodes if isinstance(node, ast.arg)}


def _actors(facts: Facts) -> set[str]:
    assignments = (node for node in facts.own_nodes if isinstance(node, ast.Assign))
    return {name_of(node.targets[0]) for node in assignments if calls(node.value, "Actor")}


def _lists(facts: Facts) -> dict[str, ast.Assign]:
    """Those that are made at the top as `[0] * N` is, by their names."""
    found = {}
    for node in facts.tree.body:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.BinOp(left=ast.List())):
                found[name] = node
    return found


def _readings_of_size(facts: Facts) -> list[ast.Assign]:
    assignments = (node for node in facts.tree.body if isinstance(node, ast.Assign))
    return [node for node in assignments if node.lineno in facts.lines_asking(Purpose.SIZE)]
