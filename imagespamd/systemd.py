"""Tells systemd how the daemon is doing (sd_notify(3)). Without systemd it does nothing. It never raises."""

import asyncio
import os
import socket
import time
from contextlib import suppress

_SECONDS_TO_END_WORKERS = 15


def ready(status: str) -> None:
    _notify(READY=1, STATUS=" ".join(status.split()))


def reloading() -> None:
    _notify(RELOADING=1, MONOTONIC_USEC=time.monotonic_ns() // 1000)


def stopping(drain_seconds: float) -> None:
    """Asks for as long as draining may take, so that the unit need not repeat `drain_timeout`."""
    _notify(STOPPING=1, EXTEND_TIMEOUT_USEC=int((drain_seconds + _SECONDS_TO_END_WORKERS) * 1e6))


async def feed_watchdog() -> None:
    """From the event loop, since it is the one part that the daemon cannot replace by itself."""
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    while microseconds.isdecimal() and int(microseconds):
        _notify(WATCHDOG=1)
        await asyncio.sleep(int(microseconds) / 1e6 / 4)


def _notify(**state: object) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        lines = "\n".join(f"{name}={value}" for name, value in state.items())
        abstract = address.startswith("@")
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            manager.settimeout(1)
            manager.sendto(lines.encode(errors="replace"), "\0" + address[1:] if abstract else address)
