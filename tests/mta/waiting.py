"""Free ports, and waiting for things that other processes do."""

import random
import socket
import time
from contextlib import suppress

PATIENCE = 120
_ports = iter(random.SystemRandom().sample(range(20000, 32000), 12000))  # below the ephemeral range


def free_port():
    for port in _ports:
        with suppress(OSError), socket.socket() as trial:
            trial.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("no free port")


def wait_for(condition, what, explain=lambda: ""):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}\n{explain()}"
        time.sleep(0.03)
    return value


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
