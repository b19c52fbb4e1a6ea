"""CPU time and memory of whole process trees, and the timing of a batch of messages."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import psutil

from imagespamd.scanning.process import cpu_seconds_of

Send = Callable[[bytes], Any]


@dataclass(frozen=True)
class Timing:
    cpu: float  # seconds, in all
    wall: float
    latencies: Sequence[float]
    replies: Sequence[Any]

    @property
    def cpu_ms(self) -> float:
        """For one message."""
        return 1000 * self.cpu / len(self.replies)

    @property
    def per_second(self) -> float:
        return len(self.replies) / self.wall

    @classmethod
    def total(cls, parts: Sequence["Timing"]) -> "Timing":
        return cls(
            sum(part.cpu for part in parts),
            sum(part.wall for part in parts),
            [latency for part in parts for latency in part.latencies],
            [reply for part in parts for reply in part.replies],
        )


def cpu_seconds(roots: Sequence[psutil.Process]) -> float:
    """User and system time of these processes and all their descendants, living or ended."""
    total = 0.0
    for process in _family(roots):
        with suppress(psutil.NoSuchProcess, OSError):
            times = process.cpu_times()
            total += cpu_seconds_of(process.pid) + times.children_user + times.children_system
    return total


def pss_mb(roots: Sequence[psutil.Process]) -> float:
    total = 0
    for process in _family(roots):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 10**6


@contextmanager
def watching_memory(roots: Sequence[psutil.Process]) -> Iterator[list[float]]:
    """A list that gains a reading of PSS twice a second."""
    readings = [pss_mb(roots)]
    over = threading.Event()

    def watch() -> None:
        while not over.wait(0.5):
            readings.append(pss_mb(roots))

    with ThreadPoolExecutor(1) as thread:
        watcher = thread.submit(watch)
        try:
            yield readings
        finally:
            over.set()
            watcher.result()


def measure(
    send: Send, messages: Sequence[bytes], roots: Sequence[psutil.Process], at_once: int = 1
) -> Timing:
    def timed(message: bytes) -> tuple[float, Any]:
        started = time.perf_counter()
        reply = send(message)
        return time.perf_counter() - started, reply

    cpu, started = cpu_seconds(roots), time.perf_counter()
    with ThreadPoolExecutor(at_once) as threads:
        latencies, replies = zip(*threads.map(timed, messages), strict=True)
    wall = time.perf_counter() - started
    return Timing(cpu_seconds(roots) - cpu, wall, latencies, replies)


def _family(roots: Sequence[psutil.Process]) -> list[psutil.Process]:
    return [process for root in roots for process in (root, *root.children(recursive=True))]
