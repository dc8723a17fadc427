"""A pupil's own images/queen.png shows at every size."""

import shutil

import pygame
import pytest
from PIL import Image

from hetmany.drawing import queen, theme
from hetmany.text.language import UserError
from tests.oracles import ROOT

PINK = (250, 0, 120)


@pytest.fixture
def images(tmp_path):
    yield shutil.copytree(ROOT / "images", tmp_path / "żółć")
    queen.take_from(ROOT / "images")


def is_near(pixel, colour):
    return all(abs(a - b) <= 3 for a, b in zip(pixel, (*colour, 255), strict=True))


def test_at_its_own_size_the_picture_is_untouched(images):
    queen.take_from(images)
    with Image.open(images / "queen.png") as saved:
        assert pygame.image.tobytes(queen.picture(50), "RGBA") == saved.tobytes()


def test_our_crown_is_sharp_when_it_is_large(images):
    queen.take_from(images)
    alphas = pygame.image.tobytes(queen.picture(400), "RGBA")[3::4]
    assert sum(10 < alpha < 245 for alpha in alphas) < 0.02 * len(alphas)  # no blurred edge


def test_a_small_change_to_our_crown_shows_when_it_is_large(images):
    with Image.open(images / "queen.png") as crown:
        crown.paste(PINK, (24, 30, 27, 33))
        crown.save(images / "queen.png")
    queen.take_from(images)
    assert is_near(queen.picture(200).get_at((102, 126)), PINK)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
@pytest.mark.parametrize("size", [(50, 50), (7, 14), (450, 900)])
def test_any_picture_is_fitted_into_the_square(images, mode, size):
    Image.new("RGB", size, PINK).quantize().convert(mode).save(images / "queen.png")
    queen.take_from(images)
    for side in (12, 50, 100):
        picture = queen.picture(side)
        assert picture.get_size() == (side, side)
        assert is_near(picture.get_at((side // 2, side // 2)), PINK)
        assert (picture.get_at((0, side // 2)).a == 0) == (size[0] < size[1])


def test_a_ghost_takes_its_colour():
    assert is_near(queen.picture(100, theme.RED).get_at((50, 65)), theme.RED)


def test_the_large_picture_is_not_needed(images):
    (images / "queen_large.png").unlink()
    queen.take_from(images)
    assert is_near(queen.picture(100).get_at((50, 65)), theme.INK)


@pytest.mark.parametrize(("content", "said"), [(None, "Brakuje"), (b"", "PNG"), (b"hej", "PNG")])
def test_a_missing_or_broken_picture_gets_a_sentence(images, content, said):
    (images / "queen.png").unlink()
    if content is not None:
        (images / "queen.png").write_bytes(content)
    with pytest.raises(UserError, match=said):
        queen.take_from(images)
