import pytest

from hetmany.homework.examine import examine
from hetmany.homework.replay import Options
from hetmany.text.language import speaking
from solver import finish


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield


@pytest.fixture
def run(tmp_path):
    def examined(program, name="moje.py", **options):
        path = tmp_path / name
        path.write_bytes(program if isinstance(program, bytes) else program.encode())
        return finish(examine(path, Options(**{"max_seconds": 60, **options})))

    return examined
