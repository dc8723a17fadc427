"""A right program written in another way, with the same meaning."""

import ast
import re
import textwrap
from collections.abc import Callable
from random import Random

# Each is the body of show(p), where p has a column for each row, from 0.
STYLES = (
    "print(*[k + 1 for k in p])",
    "print('-'.join(str(k + 1) for k in p))",
    "print('Rozwiązanie:', ', '.join(map(str, p)))",
    "print([(w + 1, k + 1) for w, k in enumerate(p)])",
    "print(dict(enumerate(p)))",
    "print(' '.join('abcdefghij'[k] + str(len(p) - w) for w, k in enumerate(p)))",
    "for k in p:\n    print('. ' * k + 'Q ' + '. ' * (len(p) - k - 1))\nprint()",
    "for k in p:\n    print([int(j == k) for j in range(len(p))])\nprint('=' * 20)",
    "print('Plansza:')\nfor k in p:\n    print('|' + '_|' * k + '♛|' + '_|' * (len(p) - k - 1))",
    "for w, k in enumerate(p):\n    print(f'Hetman {w + 1}: wiersz {w + 1}, kolumna {k + 1}')",
    "for w, k in enumerate(p):\n    print(f'Queen at ({w}, {k})')\nprint()",
    "for k in p:\n    print('+---' * len(p) + '+')\n"
    "    print('|   ' * k + '| X ' + '|   ' * (len(p) - k - 1) + '|')\nprint()",
    "print(' ', *range(len(p)))\nfor w, k in enumerate(p):\n"
    "    print(w, *('Q' if j == k else '-' for j in range(len(p))))",
)


def renamed(program: str, chance: Random) -> str:
    tree = ast.parse(program)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    own = sorted({node.id for node in names if isinstance(node.ctx, ast.Store)})
    new = dict(
        zip(own, (f"v{number}" for number in chance.sample(range(99), len(own))), strict=True)
    )
    for node in ast.walk(tree):
        for field in ("id", "arg"):
            if getattr(node, field, None) in new:
                setattr(node, field, new[getattr(node, field)])
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
    return ast.unparse(tree)


def in_a_function(program: str, _chance: Random) -> str:
    body = textwrap.indent(program.replace("global ", "nonlocal "), "    ")
    return f"def main():\n{body}\nif __name__ == '__main__':\n    main()"


def in_a_class(program: str, _chance: Random) -> str:
    body = textwrap.indent(program.replace("global ", "nonlocal "), " " * 8)
    return f"class Zadanie:\n    def run(self):\n{body}\nZadanie().run()"


def with_extras(program: str, _chance: Random) -> str:
    """A timer, and lists that note each call."""
    noting = r"\g<0>\n\1    calls.append(len(calls) % 7)\n\1    depths[len(calls) % 8] += 1"
    noted = re.sub(r"(?m)^( *)def .*:$", noting, program)
    start = "import time\ncalls, depths, began = [], [0] * 8, time.time()\nprint('Szukam...')"
    end = "print(f'Czas: {time.time() - began:.4f} s')\nprint('Wywołań:', len(calls))"
    return f"{start}\n{noted}\n{end}"


def restyled(program: str, chance: Random) -> str:
    """For a program that prints each solution as a list."""
    style = textwrap.indent(chance.choice(STYLES), "    ")
    show = f"def show(p):\n    p = [int(k) - min(p) for k in p]\n{style}"
    return f"{show}\n{program.replace('print(', 'show(')}"


REWRITES: tuple[Callable[[str, Random], str], ...] = (
    renamed,
    in_a_function,
    in_a_class,
    with_extras,
)
