"""Answers in a table. Start at cutting.py, which takes these steps in order.

loading, rows                  the cells of a CSV text or of a workbook
parts, headings                its titles, its header, and a row for each pupil
answer_columns, name_columns   which columns to read

Here a column is one of the table's, counted from 0. A span is the range of columns that holds one
answer: usually just one, but it may have a cell for each row of the board.
"""
