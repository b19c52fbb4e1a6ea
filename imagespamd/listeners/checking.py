"""Tries what the listeners need, without serving. For `imagespamd check`, and before the daemon starts."""

from collections.abc import Iterator

from imagespamd.config import Settings
from imagespamd.errors import SetupError
from imagespamd.listeners.sockets import try_socket
from imagespamd.listeners.tls import load_tls


def check_listeners(settings: Settings) -> Iterator[tuple[str, SetupError | None]]:
    """Each listener that is on, with its fault if it has one."""
    if not settings.listeners:
        yield "listeners", SetupError("every listener is off; set listen under milter, proxy, spamd or http")
    names = {listener.listen: name for name, listener in reversed(settings.listeners.items())}
    for name, listener in settings.listeners.items():
        fault = None
        try:
            if (first := names[listener.listen]) != name:
                raise SetupError(f"{name}.listen: {first}.listen is {listener.listen} too; change one")
            if name == "proxy":
                load_tls(settings.proxy)
            try_socket(name, listener)
        except SetupError as error:
            fault = error
        yield f"{name} {listener.listen}", fault
