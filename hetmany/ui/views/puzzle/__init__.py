"""Złóż program: the pupil puts a program's lines in order, and watches that very program run.

view         the rounds, one of them in sight; `rounds` says what each is made of
round_view   one round: its `arrangement` is changed, run and stepped through
judging      hands the arrangement to the judge, and its run to `states`, `faults` and `steps`
listing      draws the lines, and `board` the queens
"""
