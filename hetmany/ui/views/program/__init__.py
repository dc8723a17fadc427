"""Program: a debugger that also goes backwards, and the list of a whole class.

view         which of these is in sight
one_program  asks and runs; `own_file` notices each saving, and `run` readies the result
debugger     steps through it; `board`, `source`, `variables` and `verdict` draw its `sight`
one_class    asks about a class's work, which `marks` finds, marks and saves, and `roll` lists
"""
