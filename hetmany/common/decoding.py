"""Bytes become text, in the encodings that our users' programs save in."""

from collections.abc import Sequence
from math import inf

from hetmany.common.libraries import require
from hetmany.text.language import UserError

# The strictest come first: nearly any bytes are valid in cp1250.
ENCODINGS = ("utf_32", "utf_16", "utf_8", "cp1250")


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """The text, in the first encoding that fits. Raises UserError, which says how to save it."""
    return decode_with_name(data, encodings)[0]


def decode_with_name(data: bytes, encodings: Sequence[str] = ENCODINGS) -> tuple[str, str]:
    """The text, without a byte order mark, and the name of its encoding."""
    require("charset_normalizer")
    from charset_normalizer import from_bytes

    # The library ranks readings by how much they look like prose, and a board looks like none:
    # with any threshold it refuses or misreads some. So it only says which encodings fit.
    fitting = from_bytes(
        data, cp_isolation=list(encodings), threshold=inf, preemptive_behaviour=False
    )
    match = min(fitting, key=lambda each: encodings.index(each.encoding), default=None)
    if match is None or "\0" in str(match):  # no text has it, but most other files do
        raise UserError("This is not plain text. Save it as text, in UTF-8.")
    return str(match), match.encoding.replace("utf_", "UTF-")
