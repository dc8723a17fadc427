"""Marking a class, described in docs/marking.md.

results   what is said of each pupil, as plain data
table     those results as a workbook or CSV, and feedback as a text file for each pupil
"""
