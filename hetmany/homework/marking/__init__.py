"""Marking a class, described in docs/marking.md: files → pupils → results → writers.

listing, kinds     the files in a folder or a zip, and what each is
layouts, pupils    whose they are
programs, answers  the result of each program, and of each position
sameness           which programs are the same
table, feedback    those results as a workbook or CSV, and as a text file for each pupil
destination        saving them
earlier            knowing them again
"""
