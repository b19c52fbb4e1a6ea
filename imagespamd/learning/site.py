"""The daemon's link to the store. Mail never waits for it.

Scans read a snapshot and leave their sightings in a bounded queue; one thread keeps the snapshot fresh and
another empties the queue. While the database is frozen, locked, full or down, the last snapshot stays in
force, sightings that do not fit are dropped, and reports are refused. No thread can hold up a shutdown.
"""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from imagespamd import metrics
from imagespamd.config import Settings
from imagespamd.context.network import BAYES, DISTRUST, TRUST
from imagespamd.learning import retention
from imagespamd.learning.ranker import Ranker, with_reputation
from imagespamd.learning.recording import Entry, entries_seen, record
from imagespamd.learning.snapshot import HAM_TEST, MODEL_TEST, SPAM_TEST, Snapshot
from imagespamd.learning.store import Store, StoreError
from imagespamd.policy.envelope import Envelope
from imagespamd.scanning.verdict import Verdict
from imagespamd.scanning.wire import Failure

log = logging.getLogger(__name__)
Result = TypeVar("Result")

READ_SECONDS = 1.0
WRITE_SECONDS = 2.0
START_SECONDS = 5.0  # for the first snapshot; and the same at shutdown, for the last sightings
CALL_SECONDS = 20.0
QUEUE_BYTES = 16 * 2**20
_MOST_CALLS = 8
_BATCH = 500
_MANY_PICTURES = 8  # matching more would hold up the event loop


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings.state)
        self.snapshot = Snapshot()
        self._ranker = Ranker()
        self._queue: deque[Entry] = deque()
        self._bytes_in = self._bytes_out = 0  # each has one writer, so neither needs a lock
        self._refreshing = threading.Lock()
        self._calls = threading.BoundedSemaphore(_MOST_CALLS)
        self._stopping = threading.Event()
        self._pruned: tuple[float, Settings | None] = 0.0, None
        self._faults: dict[str, str] = {}
        self._last_read = -CALL_SECONDS
        self._writer: Future[None] | None = None

    @property
    def is_up(self) -> bool:
        return not self._faults and time.monotonic() - self._last_read < CALL_SECONDS

    async def start(self) -> None:
        metrics.STORE_UP.set_function(lambda: self.is_up)
        metrics.STORE_QUEUE.set_function(lambda: len(self._queue))
        metrics.LEARNED.set_function(lambda: len(self.snapshot.lessons.by_digest))
        first = _in_thread(self._attempt, "read", self._refresh)
        _in_thread(self._follow)
        _in_thread(self._rank)
        self._writer = _in_thread(self._write)
        if not await _finishes(first, START_SECONDS):
            log.warning("the store %s has not answered yet; filtering without it meanwhile", self.store.name)

    async def stop(self) -> None:
        self._stopping.set()
        if self._writer:
            await _finishes(self._writer, START_SECONDS)

    async def apply(self, verdict: Verdict) -> Verdict:
        """Never raises: a fault here leaves the model's own verdict."""
        try:
            if len(verdict.pictures) > _MANY_PICTURES:
                verdict = await asyncio.to_thread(self.snapshot.apply, verdict, self.settings)
            else:
                verdict = self.snapshot.apply(verdict, self.settings)
            verdict = with_reputation(verdict, self._ranker.reputation, self.settings)
        except Exception as error:
            log.error("applying site knowledge failed: %s", Failure.of(error).where)
        for test in verdict.tests.keys() & {SPAM_TEST, HAM_TEST, MODEL_TEST, BAYES, DISTRUST, TRUST}:
            metrics.SITE_TESTS.labels(test).inc()
        return verdict

    def note(self, verdict: Verdict, envelope: Envelope) -> None:
        """Queues the pictures of the model's own verdict as seen in mail."""
        if verdict.pictures and self.settings.state.seen_days:
            ties = verdict.context.ties if verdict.context else None
            for entry in entries_seen(verdict.pictures, envelope, time.time(), ties):
                if self._bytes_in - self._bytes_out + entry.size > QUEUE_BYTES:
                    metrics.SIGHTINGS.labels("dropped").inc()
                else:
                    self._bytes_in += entry.size
                    self._queue.append(entry)

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """`function(store, *arguments)`, whose changes are in force on return. Raises StoreError."""

        def run() -> Result:
            try:
                result = function(self.store, *arguments)
                self._attempt("read", self._refresh)
                return result
            finally:
                self._calls.release()

        if self._calls.acquire(blocking=False):
            future = _in_thread(run)
            if await _finishes(future, CALL_SECONDS):
                return future.result()
        raise StoreError(f"the store {self.store.name} does not answer; try again")

    def _follow(self) -> None:
        while not self._stopping.wait(READ_SECONDS):
            self._attempt("read", self._refresh)

    def _rank(self) -> None:
        while not self._stopping.wait(READ_SECONDS):
            try:
                self._ranker.refresh(self.store, self.settings, self.snapshot.version, self._bytes_out)
            except Exception as error:
                log.error("ranking failed: %s", Failure.of(error).where)
                self._stopping.wait(CALL_SECONDS)

    def _refresh(self) -> None:
        with self._refreshing:
            self.snapshot = self.snapshot.refreshed(self.store)
            self._last_read = time.monotonic()

    def _write(self) -> None:
        while not self._stopping.wait(WRITE_SECONDS):
            self._attempt("prune", self._prune)  # first, since it may make room
            self._attempt("write", self._flush)
        self._attempt("write", self._flush)
        self.store.close()

    def _flush(self) -> None:
        for _ in range(0, len(self._queue), _BATCH):
            batch, result = list(islice(self._queue.copy(), _BATCH)), "written"
            try:
                record(self.store, batch)
            except StoreError:
                raise  # the batch stays for the next try
            except Exception as error:
                log.error("recording pictures failed: %s", Failure.of(error).where)
                result = "dropped"
            self._bytes_out += sum(self._queue.popleft().size for _ in batch)
            metrics.SIGHTINGS.labels(result).inc(len(batch))

    def _prune(self) -> None:
        now, settings = time.time(), self.settings
        if abs(now - self._pruned[0]) >= retention.PERIOD or settings is not self._pruned[1]:
            retention.prune(self.store, settings, now)
            self._pruned = now, settings

    def _attempt(self, task: str, work: Callable[[], None]) -> None:
        """Logs a fault when it starts and when it ends, not at each try."""
        try:
            work()
        except Exception as error:
            fault = (
                str(error)
                if isinstance(error, StoreError)
                else f"the store failed: {Failure.of(error).where}"
            )
            known = list(self._faults.values())
            self._faults[task] = fault
            if fault not in known:
                log.warning("%s (mail is still filtered)", fault)
        else:
            if self._faults.pop(task, None) and not self._faults:
                log.info("the store %s works again", self.store.name)


def _in_thread(function: Callable[..., Result], *arguments: Any) -> Future[Result]:
    """Not an executor's thread: Python waits for those at exit, and a frozen server never lets one go."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="store", daemon=True).start()
    return future


async def _finishes(future: Future[Any], seconds: float) -> bool:
    with suppress(Exception):  # its own error stays in the future
        await asyncio.wait_for(asyncio.wrap_future(future), seconds)
    return future.done()
