"""Answers in a table: its cells (sheets), which columns count (choosing), and its rows."""
