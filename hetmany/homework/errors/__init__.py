"""The errors that beginners really make, explained with their values. Any other is shown as it is.

unreadable  text that Python can't read
raised      exceptions, from the plain facts that the child gathered
"""

from hetmany.text.language import Message, joined, message


def over_original(explanation: Message | None, error: str) -> Message:
    """Our words, with Python's own beneath."""
    return joined(explanation, message("Python says: {error}", error=error), by="\n")
