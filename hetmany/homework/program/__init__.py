"""A program's text: reading it, and what it shows before it is run."""
