"""Marking a class, described in docs/marking.md: files → pupils → rows → register → writers.

listing, zips, items, kinds       the files in a folder or a zip, and what each is
layouts, doubts, people, pupils   whose they are
pieces, imports                   one pupil's programs
programs, answers, rows           what we find of each program, and of each position
repairs, sameness                 what to mend first, and which programs are the same
gradebook, _json, _file           what the teacher has decided, and where it is kept
redownload                        finding that again for a download with another name
attempts, register, regrouping    the two together: a line for each pupil, with points
table, workbook, feedback         the results as a CSV file, a workbook, and a text for each pupil
destination, earlier              saving them, and knowing them again
"""
