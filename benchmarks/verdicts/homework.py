"""The guide's homework, scored check by check: python -m benchmarks.verdicts.homework SEED COUNT

Each program is one of the lesson's forms, with one way of getting N and one of ending. Half get a
mistake in one function. The truth comes from plain Python at each N, and from how it was made.
"""

import ast
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.verdicts.judging import checks_of, is_false, print_score
from benchmarks.verdicts.mistakes import mistakes
from benchmarks.verdicts.stages import N, forms
from benchmarks.verdicts.truth import Truth, is_solution, lists_in, plain_output
from hetmany.homework.assignment import FUNCTIONS, GUIDES_HOMEWORK
from hetmany.homework.results import Outcome

CALL = "\nif probuj(1)"
READING = "N = int(input())"
ENDINGS = (
    'if probuj(1):\n    print(x[1:])\nelse:\n    print("Nie istnieje rozwiązanie")',
    'print(x[1:] if probuj(1) else "Brak rozwiązań")',
    'if not probuj(1):\n    print("Nie da się ustawić hetmanów")\nelse:\n    print(x[1:])',
    "if probuj(1):\n    print(x[1:])",
    "probuj(1)\nprint(x[1:])",
    'if probuj(1):\n    print(x[2:])\nelse:\n    print("Nie istnieje rozwiązanie")',
)
BRUTE_FORCE = """from itertools import permutations
for p in permutations(range(1, N + 1)):
    if all(abs(p[i] - p[j]) != i - j for i in range(N) for j in range(i)):
        print(list(p))
        break
else:
    print("Nie istnieje rozwiązanie")"""
SIZES = range(2, 11)

Outputs = dict[int, str | None]


class Made(NamedTuple):
    text: str
    is_brute: bool
    broken: str | None  # the function with a mistake
    unbroken: str


def programs(seed: int) -> Iterator[Made]:
    chance = Random(seed)
    bodies = [form[: form.index(CALL) + 1] for form in forms() if CALL in form]
    while True:
        is_brute = chance.random() < 0.1
        text = _getting_n(chance.choice(bodies), chance)
        text = ast.unparse(ast.parse(text + (BRUTE_FORCE if is_brute else chance.choice(ENDINGS))))
        slips = [(_function_at(text, line), new) for _kind, line, new in mistakes(text)]
        if is_brute or chance.random() < 0.5:
            yield Made(text, is_brute, None, text)
        else:
            name, broken = chance.choice([slip for slip in slips if slip[0]])
            yield Made(broken, False, name, text)


def _getting_n(body: str, chance: Random) -> str:
    """Most read it. Some don't, and some read it but keep lists for N = 8."""
    draw = chance.random()
    if draw < 0.15:
        return body.replace(f"N = {N}", "N = 8")
    if draw < 0.3:
        body = re.sub(r"(?m)^([abc] = .*)\bN\b", r"\g<1>8", body)
    return body.replace(f"N = {N}", READING)


def _function_at(text: str, line: int) -> str | None:
    nodes = (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef))
    return next((node.name for node in nodes if node.lineno < line <= (node.end_lineno or 0)), None)


def _outputs(text: str) -> Outputs:
    with TemporaryDirectory() as folder:
        file = Path(folder, "plain.py")
        outputs: Outputs = {}
        for n in SIZES:
            file.write_text(text.replace("N = 8", f"N = {n}"), "utf-8")
            outputs[n] = plain_output(file, n)
        return outputs


def _roomy(text: str) -> str:
    """With long lists of flags: what these alone would mend is no function's mistake."""
    return re.sub(r"(?m)^([abc] = \[True\]) \* .*", r"\1 * 50", text)


def _solves(output: str | None, n: int) -> bool:
    lists = lists_in(output or "?") or []
    return len(lists) == 1 and len(set(lists[0])) == n == max(lists[0]) and is_solution(lists[0])


def _truth(is_so: bool) -> Truth:
    return Truth.RIGHT if is_so else Truth.WRONG


def truths(made: Made) -> dict[str, Truth]:
    outputs = _outputs(made.text)
    is_right = all(_solves(outputs[n], n) for n in (4, 5, 6, 8))
    does_harm = made.broken and _outputs(_roomy(made.text)) != _outputs(_roomy(made.unbroken))
    found = {
        "result": _truth(is_right),
        "input": _truth_of_input(made, outputs, is_right),
        "none": _truth(all(re.match("Nie|Brak", outputs[n] or "") for n in (2, 3))),
        "backtracking": Truth.NEITHER if made.broken == "probuj" else _truth(not made.is_brute),
    }
    for name in FUNCTIONS:
        is_called = not made.is_brute and made.text.count(f"{name}(") > 1
        found[name] = _truth(is_called and name != made.broken)
    if made.broken and (is_right or not does_harm):  # another way to be right, as far as is seen
        found[made.broken] = Truth.NEITHER
    return found


def _truth_of_input(made: Made, outputs: Outputs, is_right: bool) -> Truth:
    """A faulty program that crashes, or is right only by luck, may or may not follow N."""
    if READING not in made.text:
        return Truth.WRONG
    if is_right and not made.broken:
        return _truth(all(_solves(outputs[n], n) for n in SIZES if n > 3))
    is_in_doubt = None in outputs.values() or _solves(outputs[8], 8) or "(8 " in made.text
    return Truth.NEITHER if is_in_doubt else Truth.RIGHT


def scored(made: Made) -> dict[str, tuple[Truth, Outcome]]:
    verdict, _evidence = checks_of(made.text, GUIDES_HOMEWORK)
    truth = truths(made)
    for check in verdict.checks:
        if is_false(truth[check.name], check.outcome):
            print(f"{check.name} is {truth[check.name].value}: {check.message}\n{made.text}\n")
    return {check.name: (truth[check.name], check.outcome) for check in verdict.checks}


def main(seed: int = 1, count: int = 200) -> None:
    with ThreadPoolExecutor(2) as pool:
        rows = list(pool.map(scored, islice(programs(seed), count)))
    for name in GUIDES_HOMEWORK.check_names:
        print_score(name, (row[name] for row in rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
