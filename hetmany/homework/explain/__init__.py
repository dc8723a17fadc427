"""Explain a verdict: the line to mend, and the run to step through. No outcome changes here."""

from hetmany.homework.explain.lines import explained
from hetmany.homework.explain.replays import faulty_replay, own_replay, replay_at, replay_of_calls
from hetmany.homework.explain.report import examined_for_report

__all__ = [
    "examined_for_report",
    "explained",
    "faulty_replay",
    "own_replay",
    "replay_at",
    "replay_of_calls",
]
