from contextlib import closing

import pytest
from typer.testing import CliRunner

from imagespamd.cli.main import app
from imagespamd.config import Settings
from imagespamd.learning.store import Store
from tests.learning.postgres import Postgres


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path):
    """With an empty database of each kind."""
    if request.param == "sqlite":
        return Settings.model_validate({"state": {"directory": tmp_path / "state"}})
    return Settings.model_validate({"state": {"url": request.getfixturevalue("postgres").new_database()}})


@pytest.fixture
def store(settings):
    with closing(Store(settings.state)) as store:
        yield store


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs a command in this process, which has paid for importing scikit-learn already."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, arguments)
