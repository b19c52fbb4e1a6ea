"""`imagespamd serve`: the daemon."""

import logging
import os

import typer

from imagespamd.cli.options import ConfigFile


def serve(config: ConfigFile = None) -> None:
    """Filter mail over milter, SMTP, spamd and HTTP. SIGUSR1 or SIGHUP reloads; SIGTERM drains and stops."""
    from imagespamd import daemon

    clock = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "  # the journal has its own
    logging.basicConfig(format=f"{clock}%(levelname)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z")
    logging.getLogger("imagespamd").setLevel(logging.INFO)
    logging.getLogger("mail.log").setLevel(logging.CRITICAL)  # aiosmtpd logs clients' words unescaped
    raise typer.Exit(daemon.run(config))
