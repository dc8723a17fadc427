"""Szukaj: the backtracking search, step by step."""
