"""`imagespamd serve`: the daemon."""

import logging
from typing import Annotated

import typer

from imagespamd.cli.options import ConfigFile
from imagespamd.errors import SetupError
from imagespamd.logs import LogFormat, start_logging


def serve(
    config: ConfigFile = None,
    log_format: Annotated[
        LogFormat,
        typer.Option(envvar="IMAGESPAMD_LOG_FORMAT", case_sensitive=False, help="How to write the log."),
    ] = LogFormat.text,
) -> None:
    """Filter mail over milter, SMTP, spamd and HTTP. SIGUSR1 or SIGHUP reloads; SIGTERM drains and stops."""
    from imagespamd import daemon

    start_logging(log_format)
    try:
        status = daemon.run(config)
    except Exception as error:  # it goes in the log's own format, like all else
        logging.getLogger(__name__).error(
            "cannot serve: %s",
            " ".join(str(error).splitlines()),
            exc_info=not isinstance(error, SetupError | OSError),
        )
        status = 2
    raise typer.Exit(status)
