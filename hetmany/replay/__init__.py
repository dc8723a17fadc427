"""Run a pupil's program, replay its search on our board, and find its first fault.

recording/  runs the program in a child process and notes every change: a Record
finding/    finds the board in a Record, and turns its changes into a Search
judging/    finds the first fault of a Search
analysis    joins the last two into a Replay; processes runs it all without blocking
"""

from hetmany.replay.model import Fault, FaultKind, Move, Options, Replay
from hetmany.replay.processes import examine

__all__ = ["Fault", "FaultKind", "Move", "Options", "Replay", "examine"]
