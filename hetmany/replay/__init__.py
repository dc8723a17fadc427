"""Run a pupil's program, replay its search on our board, and find its first fault."""

from hetmany.replay.model import Fault, FaultKind, Move, Options, Replay

__all__ = ["Fault", "FaultKind", "Move", "Options", "Replay"]
