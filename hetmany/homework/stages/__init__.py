"""The lesson's four functions, each tried alone, so that half-written work can be checked.

bench    in the child: the program, set up, with its functions ready to be called
probing  in the child: the positions on which each is tried, and what it must do there
wording  a Stage for each finding, in words, and a replay of the call that fails

line     the row or column that is being filled; choice: the place in it. Both count from 1.
"""
