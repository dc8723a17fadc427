"""What a chore has to tell."""

from hetmany.actions import Action


class News(Action):
    """It goes to every part of the Program tab, in sight or not. Each knows its own."""
