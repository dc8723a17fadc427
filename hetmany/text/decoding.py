"""Bytes become text, in the encodings that our users' programs save in."""

from math import inf
from typing import NamedTuple

from hetmany.text.language import UserError, message

# Python's name and the usual one. The strictest come first: nearly any bytes are valid in cp1250.
ENCODINGS = {"utf_32": "UTF-32", "utf_16": "UTF-16", "utf_8": "UTF-8", "cp1250": "cp1250"}


class Decoded(NamedTuple):
    text: str  # without the byte order mark
    encoding: str


def decode(data: bytes) -> str:
    """The text. Raises UserError, which says how to save the file."""
    return decode_with_name(data).text


def decode_with_name(data: bytes) -> Decoded:
    """The text and the name of its encoding."""
    try:
        from charset_normalizer import from_bytes
    except ImportError:
        raise UserError(
            message(
                "Reading this file needs the charset-normalizer library. "
                "Install it with: pip install charset-normalizer"
            )
        ) from None
    # The library ranks readings by how much they look like prose, and a board looks like none:
    # with any threshold it refuses or misreads some. So it only says which encodings fit.
    fitting = from_bytes(
        data, cp_isolation=list(ENCODINGS), threshold=inf, preemptive_behaviour=False
    )
    match = min(fitting, key=lambda each: list(ENCODINGS).index(each.encoding), default=None)
    if match is None or "\0" in str(match):
        raise UserError(message("This is not plain text. Save it as text, in UTF-8."))
    return Decoded(str(match), ENCODINGS[match.encoding])
