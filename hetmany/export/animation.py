"""An animated GIF, encoded a frame at a time.

Pillow's `save_all` keeps every frame in memory until the last one is known, so this calls its
encoder for single frames instead, and holds only two.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from PIL import GifImagePlugin, Image, ImageChops

TRANSPARENT = 255  # the palette's last index, kept for the pixels that a frame leaves as they were
KEEP_PREVIOUS_FRAME = 1  # a GIF's "disposal method"
END_OF_FILE = b";"
ONE_PIXEL = (0, 0, 1, 1)  # a frame can't be empty, even if nothing has changed
WHERE_ZERO = [255] + [0] * 255  # a table for Image.point, which makes a mask of the zeros


def palette_for(samples: Sequence[Image.Image]) -> Image.Image:
    """One palette for every frame: what doesn't move then stays the same, and costs nothing."""
    width, height = samples[0].size
    together = Image.new("RGB", (width, height * len(samples)))
    for index, picture in enumerate(samples):
        together.paste(picture, (0, index * height))
    return together.quantize(TRANSPARENT, Image.Quantize.MAXCOVERAGE)


def delays(seconds: Iterable[Fraction]) -> list[int]:
    """The frames' times in milliseconds, as multiples of 10, which is all that a GIF can store.

    It is the moments of change that are rounded, so the errors don't add up to a wrong pace.
    """
    moments = [10 * round(100 * moment) for moment in accumulate(seconds, initial=Fraction(0))]
    return [end - start for start, end in pairwise(moments)]


def encoded(
    pictures: Iterable[Image.Image], times: Iterable[int], palette: Image.Image
) -> Iterator[bytes]:
    """The file in pieces: one for each picture, and its end."""
    previous = None
    for picture, time in zip(pictures, times, strict=True):
        frame = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        pieces = _opening(frame, time) if previous is None else _change(previous, frame, time)
        yield b"".join(pieces)
        previous = frame
    yield END_OF_FILE


def _opening(frame: Image.Image, time: int) -> list[bytes]:
    """The file's header, and its first frame, whole."""
    colours = bytes(frame.getpalette() or ())
    frame.putpalette(colours.ljust(3 * (TRANSPARENT + 1), b"\0"))  # so that TRANSPARENT is in it
    header, _colours = GifImagePlugin.getheader(frame, info={"loop": 0})
    return header + GifImagePlugin.getdata(frame, duration=time, disposal=KEEP_PREVIOUS_FRAME)


def _change(previous: Image.Image, frame: Image.Image, time: int) -> list[bytes]:
    """Only the rectangle in which something changed, and in it only the pixels that did."""
    difference = ImageChops.subtract_modulo(frame, previous)
    box = difference.getbbox() or ONE_PIXEL
    patch = frame.crop(box)
    unchanged = difference.crop(box).point(WHERE_ZERO, "1")
    patch.paste(TRANSPARENT, mask=unchanged)
    return GifImagePlugin.getdata(
        patch, box[:2], duration=time, disposal=KEEP_PREVIOUS_FRAME, transparency=TRANSPARENT
    )
