"""One small file for each check: from the assignment and the evidence to a Check.

evidence   the runs of one program, each read as a `case`, made when a check first asks for it
printed    whether one case is right; `needs`, `wrong_answers` and `endings` help it
result, reading_n, no_solution, backtracking, functions, board, picture   the checks
"""
