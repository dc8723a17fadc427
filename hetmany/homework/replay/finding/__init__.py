"""Find the board among the variables of a record, and turn its changes into moves. Pure.

    a variable's changes → a history of snapshots → its searches → a tree of positions for each

readers      which ways to read a variable are worth trying. The readers themselves are in
             `lists`, `writes`, `swaps`, `matrices` and `sets`, and each gives a `history`
splitting    the separate searches in a history; `numbering` finds the board that each is on
tree         one search as positions and moves; `moves` hands those to the window
resemblance  whether that looks like a search for queens
choice       the likeliest variables, and the searches in one of them
"""
