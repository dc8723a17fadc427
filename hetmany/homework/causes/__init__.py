"""The lines behind a fault. Each is named on evidence, or none is.

seen     what the record of lines shows: the test that let a queen through, a value not put back
edits    small changes to one line
trying   runs each of them, in a child process, to see whether the result turns right
"""
