"""`imagespamd check`: try all that the daemon needs, and say how to mend each fault."""

import typer

from imagespamd.cli.options import ConfigFile


def check(config: ConfigFile = None) -> None:
    """Try the configuration, store, OCR, model, device and sockets. Exits 2 when one has a fault."""
    from imagespamd.cli.checks import run_checks

    faults = 0
    for finding in run_checks(config):
        faults += not finding.sound
        word = typer.style("ok   ", "green") if finding.sound else typer.style("FAULT", "red", bold=True)
        typer.echo(f"{word}  {finding.subject}: {finding.text}")
    raise typer.Exit(2 if faults else 0)
