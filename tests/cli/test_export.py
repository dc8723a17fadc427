from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence

from hetmany.common.saving import save
from hetmany.text.language import UserError
from tests.cli.calling import hetmany, real_hetmany


def queens_in(picture, n):
    """Read off the pixels: a queen's body is dark."""
    grey, cell = picture.convert("L"), 400 / n
    scale = picture.width / 448

    def is_dark(row, column):
        x, y = 34 + (column - 0.42) * cell, 30 + (row - 0.34) * cell
        return grey.getpixel((x * scale, y * scale)) < 70

    span = range(1, n + 1)
    return [(row, column) for row in span for column in span if is_dark(row, column)]


def exported(path, *options):
    result = hetmany("export", path, *options)
    assert (result.exit_code, result.stdout) == (0, "")
    with Image.open(path) as picture:
        return [frame.copy() for frame in ImageSequence.Iterator(picture)]


@pytest.mark.parametrize(
    ("options", "n", "queens"),
    [
        ((), 8, list(enumerate([1, 5, 8, 6, 3, 7, 2, 4], 1))),
        (("--step", 42, "--size", 600), 8, [(1, 1), (2, 3), (3, 5)]),
        (("--position", "b4 d5"), 8, [(4, 4), (5, 2)]),
        (("--position", "(1, 1), (1, 3)", "-n", 4), 4, [(1, 1), (1, 3)]),
    ],
)
def test_a_png_shows_the_queens(tmp_path, options, n, queens):
    assert queens_in(*exported(tmp_path / "obraz.PNG", *options), n) == queens


def test_a_panel_widens_the_picture_and_follows_the_language(tmp_path):
    options = ("--panel", "tree", "--step", 42, "--size", 1500)
    (polish,) = exported(tmp_path / "pl.png", *options)
    (english,) = exported(tmp_path / "en.png", *options, "--lang", "en")
    assert polish.size == english.size == (1500, 750)
    assert ImageChops.difference(polish, english).getbbox()


@pytest.mark.parametrize("panel", [(), ("--panel", "code")])
def test_a_gif_of_four_has_every_step_and_is_small(tmp_path, panel):
    frames = exported(tmp_path / "cztery.gif", "-n", 4, *panel)
    assert len(frames) == 31
    assert (tmp_path / "cztery.gif").stat().st_size < 1_000_000
    assert [frame.info["duration"] for frame in frames[-2:]] == [500, 3000]


@pytest.mark.parametrize("pace", [3, 34, 50])
def test_a_gif_plays_at_the_pace_asked_for(tmp_path, pace):
    frames = exported(tmp_path / "a.gif", "-n", 4, "--pace", pace, "--size", 200)
    milliseconds = sum(frame.info["duration"] for frame in frames[:-1])
    assert milliseconds == pytest.approx(30 * 1000 / pace, abs=5)


def test_a_gif_of_one_step(tmp_path):
    (frame,) = exported(tmp_path / "a.gif", "-n", 4, "--step", 1, "--to", 1)
    assert queens_in(frame, 4) == [(1, 1)]


def test_a_gif_of_a_range(tmp_path):
    frames = exported(tmp_path / "a.gif", "-n", 4, "--step", 29, "--to", 31)
    assert [len(queens_in(frame, 4)) for frame in frames] == [3, 4, 3]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.gif", ("-n", 32), "--step 0 --to 100"),
        ("a.gif", ("--size", 4000), "ogromny"),
        ("a.gif", ("--step", 9, "--to", 3), "mniejsza"),
        ("a.gif", ("--position", "b4"), "--position"),
        ("a.png", ("--to", 3), "--to"),
        ("a.png", ("-n", 4, "--step", 77), "na kroku 76"),
        ("a.png", ("--position", "kot"), "kot"),
        ("a.jpg", (), ".png lub .gif"),
        ("nowhere/a.png", (), "Nie ma folderu"),
    ],
)
def test_a_bad_call_names_its_cause_and_leaves_no_file(tmp_path, name, options, cause):
    result = hetmany("export", tmp_path / name, *options)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr


def test_only_force_overwrites(tmp_path):
    path = tmp_path / "a.png"
    path.write_bytes(b"precious")
    assert (hetmany("export", path).exit_code, path.read_bytes()) == (2, b"precious")
    exported(path, "--force")
    assert path.read_bytes().startswith(b"\x89PNG")


def test_a_full_disk_leaves_the_old_files_and_no_half_of_a_new_one(tmp_path, monkeypatch):
    def write_until_full(path, data):
        with path.open("wb") as file:
            file.write(data[:3])
        if len(data) > 3:
            raise OSError(28, "No space left on device")

    old, new = tmp_path / "old", tmp_path / "new"
    old.write_bytes(b"precious")
    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(UserError, match="na dysku nie ma już miejsca"):
        save({old: b"abc", new: b"too much"}, force=True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"precious"]


def test_it_needs_no_display(tmp_path):
    result = real_hetmany("export", tmp_path / "a.png", SDL_VIDEODRIVER="none such")
    assert (result.returncode, result.stdout) == (0, b"")
    assert (tmp_path / "a.png").exists()
