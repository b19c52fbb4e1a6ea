"""Gathers the readers' questions, across messages, into batches for the model processes.

No question waits for company: a free process takes all that has piled up, so batches grow with the load.
"""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from imagespamd import metrics
from imagespamd.scanning.pool import Pool, start_together
from imagespamd.scanning.process import Worker, WorkerLostError
from imagespamd.scanning.wire import Answers, Failure, ModelSetup, ModelState

log = logging.getLogger(__name__)
MAX_BATCH = 64
_SHORTEST_PATIENCE = 5.0
_DEPTH = metrics.QUEUE_DEPTH.labels("model")
_SECONDS = metrics.STAGE_SECONDS.labels("model")


@dataclass
class _Question:
    request: bytes
    answer: asyncio.Future[bytes | None]
    retried: bool = False


class Batcher:
    def __init__(self, path: Path | None, devices: str, cpu_processes: int, timeout: float) -> None:
        self._path = path
        self._devices = [device.strip() for device in devices.split(",")]
        self._cpu_processes = cpu_processes
        self._patience = max(timeout, _SHORTEST_PATIENCE)
        self._questions: asyncio.Queue[_Question] = asyncio.Queue()
        self._known: dict[Worker, ModelState] = {}
        self.digest = ""
        self.pool = Pool("model", self._take_batch, self._answer, on_change=self._publish)

    @property
    def states(self) -> list[ModelState]:
        return list(self._known.values())

    async def start(self) -> None:
        content = None
        with suppress(OSError):  # loading says what is wrong with the file
            content = await asyncio.to_thread(self._path.read_bytes) if self._path else None
        # Only torch can tell which devices there are, so the first process reports them.
        first = await self.pool.add(ModelSetup(self._path, self._devices[0]))
        first.setup = replace(first.setup, content=content)
        others = [*self._devices[1:], *first.greeting.other_devices]
        if first.greeting.device == "cpu" and not others:
            others = ["cpu"] * (self._cpu_processes - 1)
        await start_together(*(self.pool.add(replace(first.setup, device=device)) for device in others))

    async def ask(self, request: bytes, until: float) -> bytes | None:
        """The model's answer, or None when it fails or gives none in time."""
        question = _Question(request, asyncio.get_running_loop().create_future())
        self._questions.put_nowait(question)
        try:
            with _DEPTH.track_inprogress():
                async with asyncio.timeout(until - time.monotonic()):
                    return await question.answer
        except TimeoutError:
            question.request = b""  # it may stay in the queue for long while no process is up
            return None

    async def _take_batch(self) -> list[_Question]:
        batch = [await self._questions.get()]
        # A fair part of the pile, so that other processes that are about to be free have work too.
        more = min(self._questions.qsize() // len(self.pool.workers), MAX_BATCH - 1)
        batch += [self._questions.get_nowait() for _ in range(more)]
        return [question for question in batch if not question.answer.done()]

    async def _answer(self, worker: Worker, batch: list[_Question]) -> None:
        if not batch:
            return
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
            if not question.retried:
                question.retried = True
                self._questions.put_nowait(question)
            elif not question.answer.done():
                question.answer.set_result(None)

    def _publish(self) -> None:
        """Bring the log and the metrics into line with the processes that are up."""
        before, self._known = self._known, {worker: worker.greeting for worker in self.pool.workers}
        for _, state in before.items() - self._known.items():
            metrics.MODEL.labels(state.version, state.digest, state.device).dec()
        for _, state in self._known.items() - before.items():
            metrics.MODEL.labels(state.version, state.digest, state.device).inc()
            self.digest = state.digest
            if state.device_fault:
                _report_fallback(state.device_fault)


def _report_fallback(fault: str) -> None:
    log.warning("the model falls back to the CPU, because its device failed: %s", fault)
    metrics.DEVICE_FALLBACKS.inc()
