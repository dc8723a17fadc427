"""Pupils' work: a program (start at examine.py), a position, and a whole class's."""
