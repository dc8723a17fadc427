"""The sample programs, and what each must be judged as.

A program's first line holds its label, such as `# attacked n=8 square=3,2`, and the line of its
fault, where one is expected, ends in `# <-`.
"""

from hetmany.replay import Options, examine
from hetmany.text.language import UserError
from solver import finish
from tests.oracles import DATA

PROGRAMS = DATA / "programs"


def expected(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    verdict, *facts = lines[0].removeprefix("#").split()
    label = {"verdict": verdict, **dict(fact.split("=") for fact in facts)}
    for number, line in enumerate(lines, start=1):
        if line.endswith("# <-"):
            label["line"] = str(number)
    return label


def examined(path):
    """The replay, or None if no board was found. Only programs that can't finish are hurried."""
    hurried = expected(path)["verdict"] in ("timeout", "slow")
    options = Options(max_seconds=1, max_moves=20_000) if hurried else Options(max_seconds=60)
    try:
        return finish(examine(path, options))
    except UserError as error:
        if "no board was found" not in error.reason.text:
            raise
        return None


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
        "square": ",".join(map(str, fault.square)) if fault and fault.square else "",
    }


def notes(replay):
    return " ".join(map(str, replay.notes))
