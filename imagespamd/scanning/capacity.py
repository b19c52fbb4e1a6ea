"""How many workers a machine gets, and how much work may wait for them."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from imagespamd.config import Workers

LARGE_BYTES = 2**20
MESSAGES_IN_FLIGHT = 4096
LARGE_BYTES_IN_FLIGHT = 512 * 2**20
MESSAGES_WAITING_A_READER = 128
LARGE_BYTES_WAITING = 256 * 2**20
_MEMORY_A_READER = 512 * 2**20  # with its share of the other processes
_CGROUP = Path("/sys/fs/cgroup")
_MEMBERSHIP = Path("/proc/self/cgroup")


def reader_count(workers: Workers) -> int:
    """One a core as far as memory goes, and two at least, so that one message cannot hold them all."""
    if workers.count != "auto":
        return workers.count
    cores, memory = len(os.sched_getaffinity(0)), psutil.virtual_memory().total
    for group in _control_groups():  # where there is no limit, the file is absent or says "max"
        with suppress(OSError, ValueError):
            quota, period = map(int, (group / "cpu.max").read_text().split())
            cores = min(cores, math.ceil(quota / period))
        with suppress(OSError, ValueError):
            memory = min(memory, int((group / "memory.max").read_text()))
    return max(2, min(cores, memory // _MEMORY_A_READER))


def _control_groups() -> list[Path]:
    """Ours and those above it: a container's limits are at the top, and a systemd unit's further down."""
    own = Path()
    with suppress(OSError):
        own = Path(_MEMBERSHIP.read_text().partition("0::/")[2].partition("\n")[0])
    return [_CGROUP / each for each in (own, *own.parents)]


def triage_count(readers: int) -> int:
    return max(3, readers // 4)


def cpu_model_count(readers: int) -> int:
    """Most of a picture's time goes to the networks, and its reader waits meanwhile."""
    return math.ceil(0.75 * readers)


class Room:
    """A bound on messages and on bytes. Large messages that fill it do not shut small ones out."""

    def __init__(self, messages: int, large_bytes: int) -> None:
        self._free_places = messages
        self._byte_limit = large_bytes
        self._large_bytes = 0

    def admits(self, size: int) -> bool:
        # The first large one always fits: what no retry could bring in must not be called overload.
        fits = size <= LARGE_BYTES or not self._large_bytes or self._large_bytes + size <= self._byte_limit
        return fits and self._free_places > 0

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        counted = size if size > LARGE_BYTES else 0
        self._free_places -= 1
        self._large_bytes += counted
        try:
            yield
        finally:
            self._free_places += 1
            self._large_bytes -= counted
