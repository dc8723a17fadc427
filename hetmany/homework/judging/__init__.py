"""Judge a run. All of this is pure.

output, words   what was printed: positions, a count, or "no solution"
result          whether that is right, which decides
search          where the search went wrong, which explains
verdict         the two together with how the run ended, and the task; faults has the sentences
"""
