"""A module for each family of notations: how to recognise it, and how to read it."""
