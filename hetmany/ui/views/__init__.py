"""The views. Each is a frozen value: an action makes a new one, and it says how it looks."""
