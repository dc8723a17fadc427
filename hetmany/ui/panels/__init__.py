"""The parts of the screen. Each is a function from a value and a box to shapes."""
