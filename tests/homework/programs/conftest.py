import pytest

from hetmany.text.language import speaking
from tests.homework.programs.judging import judged


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield


@pytest.fixture
def run(tmp_path):
    def examined(program, name="moje.py", **settings):
        path = tmp_path / name
        path.write_bytes(program if isinstance(program, bytes) else program.encode())
        return judged(path, **settings)

    return examined
