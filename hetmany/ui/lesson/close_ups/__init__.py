"""One thing at a time, large enough for the back row. choice.py decides which is drawn."""
