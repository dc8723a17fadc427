import weakref
from fractions import Fraction
from io import BytesIO
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from hetmany.export.animation import delays, encoded, palette_for

COLOURS = [(0, 0, 0), (255, 255, 255), (200, 40, 40), (40, 40, 200)]


def picture(pixels):
    return Image.frombytes("RGB", (3, 2), bytes(part for pixel in pixels for part in pixel))


PALETTE = palette_for([picture((COLOURS * 2)[:6])])


@pytest.mark.parametrize("pace", range(1, 51))
def test_no_frame_comes_more_than_5_ms_from_its_time(pace):
    times = delays([Fraction(1, pace)] * 200)
    assert all(abs(at - 1000 * k / pace) <= 5 for k, at in enumerate(accumulate(times), 1))
    assert all(time % 10 == 0 for time in times)
    assert min(times) >= 20  # browsers play a shorter delay as 100 ms


@settings(max_examples=40)
@given(st.lists(st.tuples(*[st.sampled_from(COLOURS)] * 6), min_size=1, max_size=5))
def test_every_picture_is_read_back_whole_even_if_it_repeats(frames):
    pictures = [picture(pixels) for pixels in [*frames, frames[-1]]]
    times = [20 + 10 * index for index in range(len(pictures))]
    with Image.open(BytesIO(b"".join(encoded(pictures, times, PALETTE)))) as gif:
        assert gif.info["loop"] == 0
        read = [
            (frame.convert("RGB").tobytes(), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]
    assert read == [(each.tobytes(), time) for each, time in zip(pictures, times, strict=True)]


def test_a_picture_is_encoded_and_let_go_as_the_next_is_drawn():
    drawn = []

    def pictures():
        for index in range(20):
            each = picture([COLOURS[index % 4]] * 6)
            drawn.append(weakref.ref(each))
            yield each

    for written, _piece in enumerate(encoded(pictures(), [20] * 20, PALETTE), 1):
        assert len(drawn) <= written
        assert sum(each() is not None for each in drawn) <= 1
