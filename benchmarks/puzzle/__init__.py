"""How often the puzzle's verdict is right: python -m benchmarks.puzzle [--count C] [ROUND...]

`arrangements` makes what a pupil could build in a round, and `truth` runs it in plain Python, with
no code of the product's judge.
"""
