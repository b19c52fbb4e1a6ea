"""Hands messages to the processes that take them apart. Large messages never hold all of them."""

import asyncio
import logging
import time
from collections import deque
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from imagespamd import metrics
from imagespamd.context.evidence import Context
from imagespamd.extraction.contents import Contents
from imagespamd.scanning.bell import Bell
from imagespamd.scanning.capacity import LARGE_BYTES
from imagespamd.scanning.deadline import Deadline
from imagespamd.scanning.pool import Pool, start_together
from imagespamd.scanning.process import Worker, WorkerLostError
from imagespamd.scanning.shortfall import INTERNAL_ERROR, NO_WORKER, OVERLOAD, STALLED, TIMEOUT, Shortfall
from imagespamd.scanning.wire import Failure, Study, TriageSetup, Unpack

log = logging.getLogger(__name__)
_DEPTH = metrics.QUEUE_DEPTH.labels("triage")
_SECONDS = {Unpack: metrics.STAGE_SECONDS.labels("unpack"), Study: metrics.STAGE_SECONDS.labels("context")}


@dataclass(eq=False)
class _Order:
    task: Unpack | Study
    deadline: Deadline
    result: asyncio.Future[Any]
    worker: Worker | None = None
    started: float = 0.0


class Triage:
    def __init__(self, count: int, setup: TriageSetup) -> None:
        self._count = count
        self._setup = setup
        self._orders: deque[_Order] = deque()
        self._bell = Bell()
        self._large_lane = asyncio.Semaphore(count - 1)
        self.pool = Pool("triage", partial(self._bell.wait_for, self._next_order), self._fulfil)

    async def start(self) -> None:
        await start_together(*(self.pool.add(self._setup) for _ in range(self._count)))

    async def unpack(self, task: Unpack, deadline: Deadline) -> Contents | Shortfall:
        contents: Contents | Shortfall = await self._order(task, deadline, len(task.message) > LARGE_BYTES)
        return contents

    async def study(self, task: Study, deadline: Deadline) -> Context | None:
        """None when time or the worker is lost. The pictures' verdict stands without it."""
        context = await self._order(task, deadline, large=False)
        if isinstance(context, Context):
            return context
        metrics.CONTEXT_MISSED.inc()
        return None

    async def _order(self, task: Unpack | Study, deadline: Deadline, large: bool) -> Any:
        order = _Order(task, deadline, asyncio.get_running_loop().create_future())
        lane = self._large_lane if large else nullcontext()
        try:
            with _DEPTH.track_inprogress():
                async with asyncio.timeout(deadline.end - time.monotonic()), lane:
                    self._orders.append(order)
                    self._bell.ring()
                    return await order.result
        except TimeoutError:
            return self._why_late(order)
        finally:
            if order.worker is None:
                with suppress(ValueError):
                    self._orders.remove(order)

    def _next_order(self) -> _Order | None:
        return self._orders.popleft() if self._orders else None

    def _why_late(self, order: _Order) -> Shortfall:
        share = order.deadline.fair_share
        if order.worker and time.monotonic() - order.started >= share:
            return STALLED if order.worker.loss is STALLED or order.worker.is_stalled(share) else TIMEOUT
        return OVERLOAD if self.pool.workers else NO_WORKER

    async def _fulfil(self, worker: Worker, order: _Order) -> None:
        order.worker, order.started = worker, time.monotonic()
        worker.send(order.task)
        try:
            result = await worker.receive(order.deadline.stuck_at())
        except WorkerLostError as loss:
            result = loss.shortfall
        order.deadline.unpacking = time.monotonic() - order.started
        _SECONDS[type(order.task)].observe(order.deadline.unpacking)
        if isinstance(result, Failure):
            log.error("triage of a message failed: %s", result.where)
            result = INTERNAL_ERROR
        if not order.result.done():
            order.result.set_result(result)
