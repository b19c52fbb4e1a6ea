"""Wakes idle workers, the one that worked last first: its caches and compiled kernels are the warmest."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

Work = TypeVar("Work")


class Bell:
    def __init__(self) -> None:
        self._sleepers: list[asyncio.Future[None]] = []

    def ring(self) -> None:
        """There may be work."""
        while self._sleepers:
            if not (sleeper := self._sleepers.pop()).done():
                sleeper.set_result(None)
                return

    async def wait_for(self, find: Callable[[], Work | None]) -> Work:
        try:
            while (work := find()) is None:
                self._sleepers.append(asyncio.get_running_loop().create_future())
                await self._sleepers[-1]
            return work
        finally:
            self.ring()  # there may be more, or this one was cancelled after being woken
