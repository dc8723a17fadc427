"""Ustaw sam: the pupil places queens anywhere, and may ask what can become of them."""
