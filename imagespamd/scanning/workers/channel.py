"""A worker's life: confine itself, set up, then answer the daemon until it goes away."""

import os
import pickle
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

from imagespamd.errors import SetupError
from imagespamd.scanning import confinement
from imagespamd.scanning.wire import LENGTH, OUT_OF_MEMORY_EXIT, Refusal, frame

_TRIM_SECONDS = 10.0  # more often, and faulting the pages back in shows in the cost


class Channel:
    """A blocking line to the daemon. The process exits when the line closes."""

    def __init__(self, line: socket.socket) -> None:
        self._line = line
        self._incoming = line.makefile("rb")
        self._next_trim = 0.0

    def receive(self) -> Any:
        if time.monotonic() > self._next_trim:
            confinement.return_freed_memory()
            self._next_trim = time.monotonic() + _TRIM_SECONDS
        (size,) = LENGTH.unpack(self._read(LENGTH.size))
        return pickle.loads(self._read(size))

    def send(self, item: object) -> None:
        try:
            self._line.sendall(frame(item))
        except ConnectionError:
            sys.exit()

    def announce_ready(self, greeting: object = None) -> None:
        # Decoders quote their input in warnings, and nothing from mail may reach a log.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        confinement.return_freed_memory()  # loading leaves much behind
        self.send(greeting)

    def _read(self, size: int) -> bytes:
        data = self._incoming.read(size)
        if len(data) < size:
            sys.exit()
        return data


def run_worker(work: Callable[[Channel, Any], None]) -> None:
    """Call `work` with the line to the daemon and the set-up that the daemon sent down it."""
    confinement.forbid_core_dumps()
    confinement.keep_freed_memory(32)
    confinement.live_and_die_with_parent()
    channel = Channel(socket.socket(fileno=int(sys.argv[1])))
    try:
        work(channel, channel.receive())
    except SetupError as error:
        channel.send(Refusal(str(error)))
    except MemoryError:
        os._exit(OUT_OF_MEMORY_EXIT)
