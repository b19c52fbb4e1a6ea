"""Gathers the readers' questions, across messages, into batches for the model processes.

No question waits for company: a free process takes all that has piled up, so batches grow with the load.
"""

import asyncio
import logging
import math
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from imagespamd import metrics
from imagespamd.config import Settings
from imagespamd.scanning.bell import Bell
from imagespamd.scanning.pool import Pool, start_together
from imagespamd.scanning.process import Worker, WorkerLostError
from imagespamd.scanning.slates import Parcel
from imagespamd.scanning.wire import Answers, Failure, ModelSetup, ModelState

log = logging.getLogger(__name__)
MAX_BATCH = 64
_SHORTEST_PATIENCE = 5.0
_DEPTH = metrics.QUEUE_DEPTH.labels("model")
_SECONDS = metrics.STAGE_SECONDS.labels("model")


@dataclass(eq=False)
class _Question:
    request: Parcel
    answer: asyncio.Future[bytes | None]
    retried: bool = False


class Batcher:
    def __init__(self, settings: Settings, cpu_processes: int, slates: int) -> None:
        self._path = settings.model.path
        self._devices = [device.strip() for device in settings.workers.device.split(",")]
        self._cpu_processes = cpu_processes
        self._slates = slates
        self._patience = max(settings.scan.timeout, _SHORTEST_PATIENCE)
        self._questions: deque[_Question] = deque()
        self._bell = Bell()
        self._known: dict[Worker, ModelState] = {}
        self.digest = self.look_digest = ""
        self.pool = Pool(
            "model",
            partial(self._bell.wait_for, self._next_batch),
            self._answer,
            self._publish,
            inherited=[slates],
        )

    @property
    def states(self) -> list[ModelState]:
        return list(self._known.values())

    async def start(self) -> None:
        content = None
        with suppress(OSError):  # loading says what is wrong with the file
            content = await asyncio.to_thread(self._path.read_bytes) if self._path else None
        # Only torch can tell which devices there are, so the first process reports them.
        first = await self.pool.add(ModelSetup(self._path, self._devices[0], self._slates))
        first.setup = replace(first.setup, content=content)
        others = [*self._devices[1:], *first.greeting.other_devices]
        if first.greeting.device == "cpu" and not others:
            others = ["cpu"] * (self._cpu_processes - 1)
        await start_together(*(self.pool.add(replace(first.setup, device=device)) for device in others))

    async def ask(self, request: Parcel, until: float) -> bytes | None:
        """The model's answer, or None when it fails or gives none in time."""
        question = _Question(request, asyncio.get_running_loop().create_future())
        self._questions.append(question)
        self._bell.ring()
        try:
            with _DEPTH.track_inprogress():
                async with asyncio.timeout(until - time.monotonic()):
                    return await question.answer
        except TimeoutError:
            with suppress(ValueError):
                self._questions.remove(question)
            return None

    def _next_batch(self) -> list[_Question] | None:
        # A fair part of the pile, so that other processes that are about to be free have work too.
        size = min(math.ceil(len(self._questions) / len(self.pool.workers)), MAX_BATCH)
        return [self._questions.popleft() for _ in range(size)] or None

    async def _answer(self, worker: Worker, batch: list[_Question]) -> None:
        started = time.monotonic()
        worker.send([question.request for question in batch])
        try:
            reply: Answers = await worker.receive(started + self._patience)
        except WorkerLostError as loss:
            self._recover(worker, batch, loss)
            return
        _SECONDS.observe(time.monotonic() - started)
        metrics.BATCH_SIZE.observe(len(batch))
        if reply.state != worker.greeting:
            worker.greeting = reply.state
            self._publish()
        for question, answer in zip(batch, reply.answers, strict=True):
            if isinstance(answer, Failure):
                log.error("the model failed: %s", answer.where)
            if not question.answer.done():
                question.answer.set_result(None if isinstance(answer, Failure) else answer)

    def _recover(self, worker: Worker, batch: list[_Question], loss: WorkerLostError) -> None:
        if worker.greeting.device != "cpu":
            _report_fallback(f"{worker.greeting.device}: {loss}")
            worker.setup = replace(worker.setup, device="cpu")
        for question in batch:
            if question.answer.done():
                continue
            if question.retried:
                question.answer.set_result(None)
            else:
                question.retried = True
                self._questions.append(question)
                self._bell.ring()

    def _publish(self) -> None:
        """Bring the log and the metrics into line with the processes that are up."""
        before, self._known = self._known, {worker: worker.greeting for worker in self.pool.workers}
        for _, state in before.items() - self._known.items():
            metrics.MODEL.labels(state.version, state.digest, state.device).dec()
        for _, state in self._known.items() - before.items():
            metrics.MODEL.labels(state.version, state.digest, state.device).inc()
            self.digest, self.look_digest = state.digest, state.look_digest
            if state.device_fault:
                _report_fallback(state.device_fault)


def _report_fallback(fault: str) -> None:
    log.warning("the model falls back to the CPU, because its device failed: %s", fault)
    metrics.DEVICE_FALLBACKS.inc()
