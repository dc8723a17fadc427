"""Text in and out: the two languages, numbers in words, positions as written, and decoding."""
