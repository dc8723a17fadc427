"""A verdict as the object that `hetmany run --json` prints, once its messages are made strings."""

from hetmany.homework.replay.replay import Replay
from hetmany.homework.results import Check, Fault, Outcome, Verdict


def as_json(verdict: Verdict, replay: Replay | None) -> dict[str, object]:
    """`replay` is the program's own run. One that isn't judged needs none."""
    data: dict[str, object] = {}
    if not verdict.is_judged:
        data["error"] = verdict.message
    if verdict.is_judged or verdict.assignment.required:
        data |= _figures(replay)
        data["fault"] = _fault(verdict.fault) if verdict.fault else None
        data["certain"] = verdict.outcome.marked is not Outcome.UNKNOWN
    return data | _lists(verdict)


def _lists(verdict: Verdict) -> dict[str, object]:
    """Each is there only if it has something to say."""
    data: dict[str, object] = {}
    if verdict.functions:
        data["stages"] = [_entry(each, each.outcome, name=each.name) for each in verdict.functions]
    if verdict.sizes and verdict.is_judged:
        data["sizes"] = [_entry(each, verdict.counted(each), n=each.n) for each in verdict.sizes]
    if verdict.assignment.required:
        data["checks"] = checks_as_json(verdict.checks)
    return data


def _figures(replay: Replay | None) -> dict[str, object]:
    if not replay:
        return {"n": None, "placements": 0, "solutions": ()}
    return {"n": replay.n, "placements": replay.placements, "solutions": replay.solutions}


def checks_as_json(checks: tuple[Check, ...]) -> list[dict[str, object]]:
    return [_entry(each, each.outcome.marked, name=each.name) for each in checks]


def _entry(check: Check, outcome: Outcome, **label: object) -> dict[str, object]:
    return {**label, "result": outcome.value, "message": check.message}


def _fault(fault: Fault) -> dict[str, object]:
    return {
        "kind": fault.kind.value,
        "line": fault.line,
        "message": fault.message,
        "cause": [{"line": each.line, "message": each.message} for each in fault.cause],
    }
