"""The sample programs, and what each must be judged as.

A program's first line holds its label, such as `# attacked n=8 square=3,2`, and the line of its
fault, where one is expected, ends in `# <-`.
"""

from dataclasses import replace

from hetmany.homework.examine import examine
from hetmany.homework.replay import Options
from solver import finish
from tests.oracles import DATA

PROGRAMS = DATA / "programs"
LONG = ("counts_ten", "numpy_hill_climb", "honest_hill_climb")  # no need to follow them far
BRUTE = (
    "combinations_of_squares",
    "number_in_base_n",
    "narrates",
    "permutations_filtered",
    "odometer",
)  # slow at N = 6


def expected(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    verdict, *facts = lines[0].removeprefix("#").split()
    label = {"verdict": verdict, **dict(fact.split("=") for fact in facts)}
    for number, line in enumerate(lines, start=1):
        if line.endswith("# <-"):
            label["line"] = str(number)
    return label


def examined(path):
    """The replay, or None if it shows no search. Only programs that can't finish are hurried.

    Looking for a cause takes a second process, so it is done only where the label names one.
    """
    label = expected(path)
    hurried = label["verdict"] == "slow" or label.get("certain") == "False"
    options = Options(max_seconds=1, max_moves=20_000) if hurried else Options(max_seconds=60)
    if path.stem in LONG:
        options = Options(max_seconds=4, max_moves=2000)
    if path.stem in BRUTE:
        options = replace(options, sizes=(int(label["n"]),))
    replay = finish(examine(path, replace(options, seeks_causes="cause" in label)))
    return (replay.faulty_size or replay) if replay.is_checked else None


def facts_of(replay):
    if replay is None:
        return {"verdict": "no_board"}
    fault = replay.fault
    stopped = any("at the" in note.text and "limit" in note.text for note in replay.notes)
    doubt = "slow" if stopped else "unsure"
    return {
        "verdict": fault.kind.value if fault else "right" if replay.certain else doubt,
        "n": str(replay.n),
        "solutions": str(len(replay.solutions)),
        "placements": str(replay.placements),
        "line": str(fault and fault.line),
        "certain": str(replay.certain),
        "cause": ",".join(str(cause.line) for cause in fault.cause[:1]) if fault else "",
        "square": ",".join(map(str, fault.square)) if fault and fault.square else "",
    }


def notes(replay):
    return " ".join(map(str, replay.notes))
