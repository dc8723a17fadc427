"""A traced run as a search on a board: to step through, and to show where a fault comes from.

finding/      which variable behaves like a board, and the tree of its positions
search        one search, and what can be said of its way; `searches` finds those of a run
wrong_steps   the earliest step that led to a wrong result; `faults` has the sentences
causes        the line to mend: by what is `seen` in the record, and by trying edits
replay        all that the window steps through; `lines` unpacks its moments
"""
