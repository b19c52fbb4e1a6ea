"""Scans many inputs on all cores, without a daemon."""

import asyncio
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from imagespamd.config import Settings
from imagespamd.scanning.capacity import reader_count
from imagespamd.scanning.scanner import Drawings, Scanner
from imagespamd.scanning.shortfall import TIMEOUT
from imagespamd.scanning.verdict import Verdict

Name = TypeVar("Name")
_AHEAD_A_READER = 8  # inputs that may overtake a slow one, whose result is due first


@dataclass(frozen=True)
class Scanned(Generic[Name]):
    name: Name
    verdict: Verdict
    drawings: Drawings  # with `draw`, a marked PNG for each of the verdict's pictures


def scan_all(
    settings: Settings, inputs: Iterable[tuple[Name, bytes]], draw: bool = False
) -> Iterator[Scanned[Name]]:
    """A result for each (name, bytes), in order. Inputs are read as they are needed. Raises SetupError.

    No input pays for its company: one that was cut short by anything but its own limits is scanned
    again, alone.
    """
    scanner = Scanner(settings)
    readers = reader_count(settings.workers)
    turns = asyncio.Semaphore(readers + 1)
    pending: deque[tuple[Name, bytes, asyncio.Task[tuple[Verdict, Drawings]]]] = deque()

    async def scan(data: bytes) -> tuple[Verdict, Drawings]:
        async with turns:
            return await scanner.explain(data) if draw else (await scanner.scan(data), [])

    async def finish_first(in_company: bool) -> Scanned[Name]:
        name, data, task = pending[0]
        verdict, drawings = await task
        if in_company and (verdict.fault in ("overload", "failure") or TIMEOUT.reason in verdict.gaps):
            await asyncio.wait([task for _, _, task in pending])
            verdict, drawings = await scan(data)
        pending.popleft()
        return Scanned(name, verdict, drawings)

    async def stop() -> None:
        for _, _, task in pending:
            task.cancel()
        await scanner.stop()

    with asyncio.Runner() as runner:
        try:
            count = 0
            for count, (name, data) in enumerate(inputs, 1):
                if count == 1:
                    runner.run(scanner.start())
                pending.append((name, data, runner.get_loop().create_task(scan(data))))
                if len(pending) >= _AHEAD_A_READER * readers:
                    yield runner.run(finish_first(in_company=True))
            while pending:
                yield runner.run(finish_first(in_company=count > 1))
        finally:
            runner.run(stop())
