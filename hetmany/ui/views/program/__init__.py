"""The Program tab: a pupil's program, checked and stepped through in both directions.

view      which of its parts is in sight; it opens on `start`
work      one program: it is asked about, checked by `checking`, and again whenever it is saved
debugger  steps through it; `board`, `source`, `variables` and `verdict` draw its `sight`
"""
