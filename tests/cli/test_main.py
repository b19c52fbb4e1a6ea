import pytest
import typer
from typer.testing import CliRunner

from imagespamd.cli import main
from imagespamd.errors import SetupError


@pytest.mark.parametrize(
    "error, last_line",
    [
        (SetupError("no model;\nname one"), "imagespamd: no model; name one"),
        (
            ModuleNotFoundError(name="scipy"),
            "imagespamd: fit needs the Python package scipy; in the checkout",
        ),
        (ZeroDivisionError("a bug"), "ZeroDivisionError: a bug"),
    ],
)
def test_an_error_is_never_mistaken_for_spam(monkeypatch, error, last_line):
    def fit():
        raise error

    monkeypatch.setattr(main, "app", typer.Typer())
    main._register("fit", fit)
    result = CliRunner().invoke(main.app)
    assert result.exit_code == 2
    assert result.stderr.splitlines()[-1].startswith(last_line)
