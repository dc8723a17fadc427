"""Set a program's N: through its input, its argument, or the one number in its text."""

import ast
from dataclasses import replace

from hetmany.homework.replay import Options
from hetmany.homework.source import Source
from hetmany.homework.traits import settings_in


def resized(
    source: Source, options: Options, has_asked: bool, old: int, new: int
) -> tuple[Source, Options] | None:
    """None where it can't be done with confidence."""

    def swapped(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(str(new) if word.strip() == str(old) else word for word in words)

    nodes = list(ast.walk(source.tree()))
    numbers = [n for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int]
    settings = [node for node in settings_in(nodes) if node in numbers and node.value == old]
    if str(old) in map(str.strip, options.arguments):
        return source, replace(options, arguments=swapped(options.arguments))
    if has_asked and str(old) in map(str.strip, options.answers) and not settings:
        return source, replace(options, answers=swapped(options.answers))
    # range(8) or [0] * 9 elsewhere would stay as it is, and the program would be blamed for it.
    tied = {old - 1, old + 1, 2 * old - 1, 2 * old, 2 * old + 1, old * old} - {0, 1, 2, 3, 4}
    others = {node.value for node in numbers if node not in settings}
    if not settings or others & (tied | {old} - {1, 2}):
        return None
    lines = [line.encode() for line in source.text.split("\n")]
    for node in sorted(settings, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = b"%b%d%b" % (
            line[: node.col_offset],
            new,
            line[node.end_col_offset :],
        )
    answers = swapped(options.answers)
    return source._replace(text=b"\n".join(lines).decode()), replace(options, answers=answers)
