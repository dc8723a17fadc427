"""Draw the crown and save it in images/: python -m tools.crown"""

from pathlib import Path

from PIL import Image, ImageDraw

IMAGES = Path(__file__).parent.parent / "images"
INK, PAPER, BLUE = (30, 36, 48), (255, 255, 255), (26, 95, 180)
CANVAS = 3200  # drawn this large and then shrunk, which smooths the edges

# On a square of 100 × 100.
TIPS = [(16, 32), (32, 21), (50, 16), (68, 21), (84, 32)]
VALLEYS = [(33, 54), (43, 51), (57, 51), (67, 54)]
PEARL_RADIUS = 5


def scaled(*numbers: float) -> list[float]:
    return [number * CANVAS / 100 for number in numbers]


def crown(colour: tuple[int, int, int]) -> Image.Image:
    mask = Image.new("L", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(mask)
    outline = [(27.0, 74.0)]
    for (x, y), valley in zip(TIPS, [*VALLEYS, (73, 74)], strict=True):
        outline += [(x - 1, y), (x + 1, y), valley]
        r = PEARL_RADIUS
        draw.ellipse(scaled(x - r, y - r, x + r, y + r), fill=255)
    draw.polygon(scaled(*(number for point in outline for number in point)), fill=255)
    draw.rounded_rectangle(scaled(23, 78, 77, 88), radius=CANVAS * 0.04, fill=255)
    picture = Image.new("RGB", mask.size, colour)
    picture.putalpha(mask)
    return picture


def icon() -> Image.Image:
    """White on blue, so that it shows on a dark task bar and on a light one."""
    tile = Image.new("RGBA", (CANVAS, CANVAS), (*BLUE, 0))
    ImageDraw.Draw(tile).rounded_rectangle(scaled(0, 0, 100, 100), CANVAS * 0.18, fill=BLUE)
    return Image.alpha_composite(tile, crown(PAPER))


def main() -> None:
    for name, picture, side in [
        ("queen", crown(INK), 50),
        ("queen_large", crown(INK), 800),
        ("icon", icon(), 64),
    ]:
        picture.reduce(CANVAS // side).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
