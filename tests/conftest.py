import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # hundreds of child processes would each compile us

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def default_language(monkeypatch):
    monkeypatch.delenv("HETMANY_LANG", raising=False)
