"""A class's work as a list. The results are those of `run --report` and `check`."""
