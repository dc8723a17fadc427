"""Co dalej?: the pupil predicts each move of the algorithm."""
