"""Keeps the workers of one role alive and supplied with work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, Generic, TypeVar

from imagespamd import metrics
from imagespamd.errors import SetupError
from imagespamd.scanning.process import Worker
from imagespamd.scanning.shortfall import INTERNAL_ERROR
from imagespamd.scanning.wire import Failure

log = logging.getLogger(__name__)
Work = TypeVar("Work")
_LONGEST_PAUSE = 30.0


async def start_together(*starts: Coroutine[Any, Any, object]) -> None:
    """Run them all at once. The first SetupError cancels the rest and is raised alone."""
    try:
        async with asyncio.TaskGroup() as group:
            for start in starts:
                group.create_task(start)
    except ExceptionGroup as errors:  # not except*, in which Debian 12's Python wraps what is raised
        if all(isinstance(error, SetupError) for error in errors.exceptions):
            raise errors.exceptions[0] from None
        raise


class Pool(Generic[Work]):
    """Each worker takes work and does it, in turn. One that dies or sticks is replaced.

    `take` must lose nothing when cancelled. `do` settles its work itself, also when the worker is lost.
    """

    def __init__(
        self,
        role: str,
        take: Callable[[], Awaitable[Work]],
        do: Callable[[Worker, Work], Awaitable[None]],
        on_change: Callable[[], None] = lambda: None,
        scratch: bool = False,
        inherited: Sequence[int] = (),
    ) -> None:
        self._role = role
        self._take = take
        self._do = do
        self._on_change = on_change
        self._scratch = scratch
        self._inherited = inherited
        self._keepers: list[asyncio.Task[None]] = []
        self._idle: set[Worker] = set()
        self.workers: set[Worker] = set()

    async def add(self, setup: object) -> Worker:
        """One more worker, warm. Raises SetupError."""
        worker = await self._enlist(setup)
        self._keepers.append(asyncio.create_task(self._keep(worker)))
        return worker

    async def stop(self) -> None:
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        await asyncio.gather(*map(self._dismiss, list(self.workers)))

    async def _enlist(self, setup: object) -> Worker:
        worker = await Worker.start(self._role, setup, self._scratch, self._inherited)
        self.workers.add(worker)
        metrics.WORKERS.labels(self._role).inc()
        self._on_change()
        return worker

    async def _dismiss(self, worker: Worker) -> None:
        self.workers.remove(worker)
        metrics.WORKERS.labels(self._role).dec()
        self._on_change()
        await worker.close()

    async def _keep(self, worker: Worker) -> None:
        while True:
            await self._employ(worker)
            await self._dismiss(worker)
            reason = (await worker.wait()).reason
            log.warning("replacing a %s process: %s", self._role, reason)
            metrics.WORKER_RESTARTS.labels(self._role, reason).inc()
            successor = await self._replace(worker.setup)
            worker.replaced.set_result(None)
            worker = successor

    async def _replace(self, setup: object) -> Worker:
        pause = 0.5
        while True:
            try:
                return await self._enlist(setup)
            except (SetupError, OSError) as error:
                log.error("cannot replace a %s process, trying again in %g s: %s", self._role, pause, error)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _employ(self, worker: Worker) -> None:
        """Returns once the worker is lost."""
        serving = asyncio.create_task(self._serve(worker))
        death = asyncio.create_task(worker.wait())
        try:
            await asyncio.wait([serving, death], return_when=asyncio.FIRST_COMPLETED)
            if worker not in self._idle:
                await serving
        except Exception as error:
            log.error("a %s process was mishandled: %s", self._role, Failure.of(error).where)
            worker.loss = INTERNAL_ERROR
        finally:
            serving.cancel()
            death.cancel()
            self._idle.discard(worker)

    async def _serve(self, worker: Worker) -> None:
        while worker.loss is None:
            self._idle.add(worker)
            work = await self._take()
            self._idle.discard(worker)
            await self._do(worker, work)
            del work  # or an idle worker would keep the last message in memory
