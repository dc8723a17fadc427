"""Marking a class, described in docs/marking.md.

homework           finds each pupil's programs, with listing, layouts and kinds
rows, answers      what is said of a program, and of a position (verdicts)
results            the same for both, as plain data
table, feedback    those results as a workbook or CSV, and as a text file for each pupil
"""
