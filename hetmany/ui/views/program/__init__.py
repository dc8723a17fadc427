"""Program: a debugger that also goes backwards, with the program's board beside its source.

view      which program is shown, and how another one is brought: dropped, pasted or run again
request   the question before a program runs, and the wait while it does
debugger  stepping through a finished run
page      how that looks, with `board`, `source` and `variables` as its parts
"""
