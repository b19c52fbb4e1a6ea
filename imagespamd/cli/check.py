"""`imagespamd check`: try all that the daemon needs, and say how to mend each fault."""

from typing import Annotated

import typer

from imagespamd.cli.options import ConfigFile


def check(
    config: ConfigFile = None,
    config_only: Annotated[
        bool,
        typer.Option("--config-only", help="Only read the configuration, and say nothing if it is sound."),
    ] = False,
) -> None:
    """Try the configuration, store, OCR, model, device and sockets. Exits 2 when one has a fault."""
    if config_only:
        from imagespamd.config import load_settings

        load_settings(config)
        return
    from imagespamd.cli.checks import run_checks

    faults = 0
    for finding in run_checks(config):
        faults += not finding.sound
        word = typer.style("ok   ", "green") if finding.sound else typer.style("FAULT", "red", bold=True)
        typer.echo(f"{word}  {finding.subject}: {finding.text}")
    raise typer.Exit(2 if faults else 0)
