"""Ustaw sam: the pupil places queens anywhere, and hears at once what can become of them."""
