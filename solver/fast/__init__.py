"""The engines: the same answers as the stepper, far sooner. A first reading can skip them.

jumps.py       to a far step, with exact counters; it runs on strides.py and frontier.py, and
               sets out from landmarks.py
counting.py    how many solutions there are
listing.py     the solutions, one after another
completing.py  the solutions that keep some given queens

The last three need no counters, so they prune harder, with bitboard.py and filling.py.
"""
