"""How often the broken function, and no other, is wrong: python -m benchmarks.verdicts.stages

Programs in the lesson's form each get one mistake in one function, and some are cut short after
it. Those whose whole text still gives a right result under plain Python are left out. Right ones,
rewritten and cut short likewise, must have no wrong stage.
"""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.verdicts.judging import checks_of
from benchmarks.verdicts.mistakes import mistakes
from benchmarks.verdicts.rewrites import REWRITES
from benchmarks.verdicts.truth import Truth, plain_output, truth_of
from hetmany.homework.assignment import Assignment
from hetmany.homework.results import Outcome
from hetmany.textbook import ALL_SOLUTIONS, BY_COLUMNS, FIRST_SOLUTION
from hetmany.textbook.listing import plain_source

N = 6
LOOP = """def probuj(k):
    gotowe, w = False, 0
    while w < N and not gotowe:
        w += 1
        if dopuszczalny(w, k):
            zapisz(w, k)
            gotowe = k == N or probuj(k + 1)
            if not gotowe:
                wymaz(w, k)
    return gotowe
"""
SCANNING = """def dopuszczalny(w, k):
    for j in range(1, k):
        if x[j] == w or abs(x[j] - w) == k - j:
            return False
    return True
"""


def forms() -> Iterator[str]:
    """Our three listings, and others with a `while`, with no flags, and with swapped arguments."""
    texts = [plain_source(each) for each in (BY_COLUMNS, FIRST_SOLUTION, ALL_SOLUTIONS)]
    texts.append(re.sub(r"(?s)def probuj.*?\n\n\n", LOOP, texts[0]))
    texts.append(re.sub(r"(?s)def dopuszczalny.*?\n\n\n", SCANNING, texts[0]))
    texts.append(texts[3].replace("(w, k)", "(k, w)"))
    for text in texts:
        spread = re.sub(
            r"(?m)^ +(a\S+) = (b.*) = (c.*) = (\w+)$",
            r"    \1 = \4\n    \2 = \4\n    \3 = \4",
            text,
        )
        yield ast.unparse(ast.parse(re.sub("(?m)^N = .*", f"N = {N}", spread)))


def broken(chance: Random) -> Iterator[tuple[str, str, str]]:
    """The broken function's name, the whole text, and the text as far as it has been written."""
    for form in forms():
        functions = [node for node in ast.parse(form).body if isinstance(node, ast.FunctionDef)]
        for _kind, line, text in mistakes(form):
            for place, node in enumerate(functions):
                if node.lineno < line <= (node.end_lineno or 0):
                    end = chance.choice([*functions[max(place, 1) :], None])
                    yield (
                        node.name,
                        text,
                        "\n".join(text.split("\n")[: end.end_lineno if end else None]),
                    )


def right(chance: Random) -> Iterator[str]:
    for form in forms():
        ends = [node.end_lineno for node in ast.parse(form).body if type(node) is ast.FunctionDef]
        for end in (*ends, None):
            text = "\n".join(form.split("\n")[:end])
            yield from (text, *(rewrite(text, chance) for rewrite in REWRITES))


def is_convicted(text: str) -> bool:
    stages = checks_of(text, Assignment())[0].functions
    return any(each.outcome is Outcome.WRONG for each in stages)


def outcome(name: str, whole: str, text: str) -> str:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "plain.py")).write_text(whole, "utf-8")
        if truth_of(plain_output(file), N) is Truth.RIGHT:
            return "left out"
    stages = checks_of(text, Assignment())[0].functions
    wrong = [each.name for each in stages if each.outcome is Outcome.WRONG]
    if wrong == [name]:
        return "named"
    print(f"{name}, not {wrong}:\n{text}\n")
    return "another named" if wrong else "none named"


def main(seed: int = 1) -> None:
    with ThreadPoolExecutor(2) as pool:
        counts = Counter(pool.map(lambda each: outcome(*each), broken(Random(seed))))
        convicted = list(pool.map(is_convicted, right(Random(seed))))
    print(f"Right programs with a wrong stage: {sum(convicted)} of {len(convicted)}")
    total = counts.total() - counts["left out"]
    print(dict(counts), f"named: {counts['named']} of {total} ({counts['named'] / total:.1%})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
