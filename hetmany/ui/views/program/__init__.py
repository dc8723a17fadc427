"""Program: a debugger that also goes backwards, with the program's board beside its source.

view         one program, or the list of a whole class (`roll/`)
one_program  how a program is brought: `request` asks first, and `own_file` notices each saving
debugger     stepping through a finished run
page         how that looks, with `board`, `source`, `variables` and `verdict` as its parts
"""
