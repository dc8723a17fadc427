import gc
import os
from unittest import mock

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's spare threads spin in each process that starts
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # hundreds of child processes would each compile us

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

gc.set_threshold(100_000)  # the tests make millions of objects, and few cycles


def pytest_collection_finish():
    gc.freeze()  # all that has been imported stays to the end


@pytest.fixture(autouse=True)
def default_language(monkeypatch):
    monkeypatch.delenv("HETMANY_LANG", raising=False)


@pytest.fixture(autouse=True, scope="session")
def documents(tmp_path_factory):
    """No test may save into the real ones."""
    folder = tmp_path_factory.mktemp("documents")
    with mock.patch("platformdirs.user_documents_path", return_value=folder):
        yield folder / "Hetmany"
