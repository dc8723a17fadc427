"""The lesson's four functions, each tried alone, so that half-written work can be checked.

They are judged by what they do together, so any way of keeping the board will do. Where it is
kept in flags, as in the lesson, each function can also be judged apart from the others.

stopped    the program, set up, with its functions ready to be called
behaviour  positions on which dopuszczalny must accept exactly the safe squares
flags      which cells of its lists a function reads and writes
helpers    what all this says of dopuszczalny, zapisz and wymaz
search     and of probuj; start at `findings` there

A line is the row or column being filled, and a choice is the place in it. Both count from 1.
"""
