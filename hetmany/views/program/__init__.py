"""Program: a pupil's own search, replayed on the board beside its source."""
