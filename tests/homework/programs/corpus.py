"""The sample programs, and what each must be judged as.

A program's first line holds its label, such as `# attacked n=8 square=3,2`, and the line of its
fault, where one is expected, ends in `# <-`.
"""

from hetmany.homework import explain
from hetmany.homework.results import Outcome
from tests.homework.programs.judging import judged
from tests.oracles import DATA

PROGRAMS = DATA / "programs"
LONG = ("counts_ten", "numpy_hill_climb", "honest_hill_climb")  # no need to follow them far
SLOW_AT_SIX = (
    "combinations_of_squares",
    "number_in_base_n",
    "narrates",
    "permutations_filtered",
    "odometer",
)


def expected(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    verdict, *facts = lines[0].removeprefix("#").split()
    label = {"verdict": verdict, **dict(fact.split("=") for fact in facts)}
    for number, line in enumerate(lines, start=1):
        if line.endswith("# <-"):
            label["line"] = str(number)
    return label


def examined(path):
    """The explained verdict, and the replay of its fault. Only what can't finish is hurried."""
    label = expected(path)
    hurried = label["verdict"] == "slow" or label.get("certain") == "False"
    settings = {"seconds": 1, "moves": 20_000} if hurried else {}
    if path.stem in LONG:
        settings = {"seconds": 4, "moves": 2000}
    if path.stem in SLOW_AT_SIX:
        settings["sizes"] = (int(label["n"]),)
    result = judged(path, **settings)
    return result.explained, explain.faulty_replay(result.evidence, result.explained)


def facts_of(verdict, replay):
    fault = verdict.fault
    return {
        "verdict": _word_for(verdict),
        "n": str(replay.n),
        "solutions": str(len(replay.solutions)),
        "placements": str(replay.placements),
        "line": str(fault and fault.line),
        "certain": str(verdict.outcome is not Outcome.UNKNOWN),
        "cause": ",".join(str(cause.line) for cause in fault.cause[:1]) if fault else "",
        "square": ",".join(map(str, fault.square)) if fault and fault.square else "",
    }


def _word_for(verdict):
    if not verdict.is_judged:
        return "no_board"
    if verdict.fault:
        return verdict.fault.kind.value
    if verdict.outcome is Outcome.UNKNOWN:
        return "slow" if "at a limit" in verdict.message.text else "unsure"
    return "unprinted" if verdict.outcome is Outcome.MISSING else "right"
