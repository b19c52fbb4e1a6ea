"""`imagespamd refit`: fit the site model to the labels so far, or roll it back."""

from contextlib import closing
from typing import Annotated

import typer

from imagespamd.cli.options import ConfigFile


def refit(
    config: ConfigFile = None,
    rollback: Annotated[bool, typer.Option("--rollback", help="Go back to the model before.")] = False,
) -> None:
    """Fit the site model, and use it if it is no worse on held-back labels. Running daemons follow."""
    from imagespamd.config import load_settings
    from imagespamd.learning.store import Store

    settings = load_settings(config)
    # None of these is an error: a timer runs this at every site.
    with closing(Store(settings.state)) as store:
        if not settings.review.token and not rollback:
            typer.echo("Nothing to fit: the site model needs review.token to be set.")
        elif store.is_absent:
            typer.echo(f"Nothing is stored in {store.name} yet.")
        else:
            from imagespamd.learning import refitting  # seconds of scikit-learn, which most sites never need
            from imagespamd.learning.survey import Survey

            typer.echo(refitting.roll_back(store) if rollback else refitting.refit(Survey(store, settings)))
