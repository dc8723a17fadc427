"""Porównaj: brute force on the board, and what it costs beside backtracking."""
