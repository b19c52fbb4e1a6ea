"""Scans many inputs on all cores, without a daemon."""

import asyncio
import sys
import threading
from asyncio import run_coroutine_threadsafe
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from imagespamd.config import Settings
from imagespamd.scanning.capacity import reader_count
from imagespamd.scanning.scanner import Drawings, Scanner
from imagespamd.scanning.shortfall import TIMEOUT
from imagespamd.scanning.verdict import Verdict

Name = TypeVar("Name")
AHEAD_A_READER = 8  # inputs that may overtake a slow one, whose result is due first


@dataclass(frozen=True)
class Scanned(Generic[Name]):
    name: Name
    verdict: Verdict
    drawings: Drawings  # with `draw`, a marked PNG for each of the verdict's pictures


def scan_all(
    settings: Settings, inputs: Iterable[tuple[Name, bytes]], draw: bool = False, thorough: bool = False
) -> Generator[Scanned[Name], None, None]:
    """A result for each (name, bytes), in order. Inputs are read as they are needed. Raises SetupError.

    No input pays for its company: one that was cut short by anything but its own limits is scanned
    again, alone.
    """
    scanner = Scanner(settings)
    readers = reader_count(settings.workers)
    turns = asyncio.Semaphore(readers + 1)
    pending: deque[tuple[Name, bytes, Future[tuple[Verdict, Drawings]]]] = deque()

    async def scan(data: bytes) -> tuple[Verdict, Drawings]:
        async with turns:
            return await scanner.explain(data) if draw else (await scanner.scan(data, thorough), [])

    def finish_first(in_company: bool) -> Scanned[Name]:
        name, data, future = pending[0]
        verdict, drawings = future.result()
        if in_company and (verdict.fault in ("overload", "failure") or TIMEOUT.reason in verdict.gaps):
            wait([future for _, _, future in pending])
            verdict, drawings = run_coroutine_threadsafe(scan(data), loop).result()
        pending.popleft()
        return Scanned(name, verdict, drawings)

    with _background_loop() as loop:
        try:
            count = 0
            for count, (name, data) in enumerate(inputs, 1):
                if count == 1:
                    run_coroutine_threadsafe(scanner.start(), loop).result()
                pending.append((name, data, run_coroutine_threadsafe(scan(data), loop)))
                if len(pending) >= AHEAD_A_READER * readers:
                    yield finish_first(in_company=True)
            while pending:
                yield finish_first(in_company=count > 1)
        finally:
            for _, _, future in pending:
                future.cancel()
            # An abandoned generator is closed as Python exits, when the loop's thread no longer runs.
            if not sys.is_finalizing():
                run_coroutine_threadsafe(scanner.stop(), loop).result()


@contextmanager
def _background_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """In a thread of its own, so that a slow source of inputs or reader of results stalls no scan."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        if not sys.is_finalizing():
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()
