"""From message bytes to a verdict, by the deadline. Every interface calls this.

Nothing here parses mail or touches a pixel: that happens in worker processes, which are replaced when they
die or stick. Starting and reloading raise SetupError. Scanning never raises: a verdict says what fell short.
"""

import asyncio
import logging
import os
from collections.abc import Sequence
from dataclasses import replace

from imagespamd import metrics
from imagespamd.config import Settings
from imagespamd.context.model_file import load_context_model
from imagespamd.extraction.contents import Contents
from imagespamd.extraction.limits import MAX_MESSAGE_BYTES
from imagespamd.scanning import capacity
from imagespamd.scanning.batcher import Batcher
from imagespamd.scanning.cache import EvidenceCache, Findings
from imagespamd.scanning.confinement import forbid_core_dumps, keep_freed_memory
from imagespamd.scanning.deadline import Deadline
from imagespamd.scanning.pool import start_together
from imagespamd.scanning.readers import Readers
from imagespamd.scanning.scoring import score_message
from imagespamd.scanning.shortfall import (
    INTERNAL_ERROR,
    INTERRUPTIONS,
    NO_WORKER,
    OVERLOAD,
    SIZE_LIMIT,
    Shortfall,
    blame,
)
from imagespamd.scanning.slates import create_slates
from imagespamd.scanning.triage import Triage
from imagespamd.scanning.verdict import Status, Verdict
from imagespamd.scanning.weighing import plan_study, weighed
from imagespamd.scanning.wire import Failure, ModelState, TriageSetup, Unpack

log = logging.getLogger(__name__)
_SECONDS = metrics.STAGE_SECONDS.labels("scan")

Drawings = list[bytes]


class Scanner:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._cache = EvidenceCache(settings.scan.cache_entries)
        self._room = capacity.Room(capacity.MESSAGES_IN_FLIGHT, capacity.LARGE_BYTES_IN_FLIGHT)
        self._crew: _Crew | None = None
        self._retiring: set[asyncio.Task[None]] = set()
        self._changing = asyncio.Lock()

    @property
    def ready(self) -> bool:
        """A worker of every role is up."""
        return self._crew is not None and all(pool.workers for pool in self._crew.pools)

    @property
    def models(self) -> list[ModelState]:
        """What each model process has loaded, and where."""
        return self._crew.model.states if self._crew else []

    async def start(self) -> None:
        forbid_core_dumps()
        keep_freed_memory(4)
        await self.reload(self._settings)

    async def reload(self, settings: Settings) -> None:
        """Warm new workers, then switch to them. Scans under way finish on the old ones."""
        async with self._changing:
            entries = settings.scan.cache_entries
            cache = self._cache if entries == self._cache.entries else EvidenceCache(entries)
            crew = _Crew(settings, cache)
            await crew.start()
            self._retire()
            self._settings, self._cache, self._crew = settings, cache, crew

    async def stop(self) -> None:
        """Let the scans under way finish, then end every worker."""
        async with self._changing:
            self._retire()
            await asyncio.gather(*self._retiring)

    async def scan(self, data: bytes, thorough: bool = False) -> Verdict:
        """With `thorough`, the verdict has the whole context even where that does not count: for learning."""
        verdict, _ = await self._scan(data, draw=False, thorough=thorough)
        return verdict

    async def explain(self, data: bytes) -> tuple[Verdict, Drawings]:
        """The verdict, and each of its pictures as a PNG with what counted marked on it."""
        return await self._scan(data, draw=True, thorough=False)

    async def _scan(self, data: bytes, draw: bool, thorough: bool) -> tuple[Verdict, Drawings]:
        with _SECONDS.time():
            try:
                outcome = await self._admit(data, draw, thorough)
            except Exception as error:
                log.error("a scan failed: %s", Failure.of(error).where)
                outcome = INTERNAL_ERROR
        if isinstance(outcome, Shortfall):
            outcome = Verdict("unscanned", gaps=(outcome.reason,), fault=outcome.fault), []
        for reason in outcome[0].gaps:
            metrics.GAPS.labels(reason).inc()
        return outcome

    async def _admit(self, data: bytes, draw: bool, thorough: bool) -> tuple[Verdict, Drawings] | Shortfall:
        if len(data) > MAX_MESSAGE_BYTES:
            return SIZE_LIMIT
        if self._crew is None:
            return NO_WORKER
        if not self._room.admits(len(data)):
            return OVERLOAD
        with self._room.holding(len(data)):
            return await self._crew.scan(data, draw, thorough)

    def _retire(self) -> None:
        if self._crew is not None:
            task = asyncio.create_task(self._crew.stop())
            self._retiring.add(task)
            task.add_done_callback(self._retiring.discard)
            self._crew = None


class _Crew:
    """The workers for one set of settings."""

    def __init__(self, settings: Settings, cache: EvidenceCache) -> None:
        workers, self._timeout = settings.workers, settings.scan.timeout
        readers = capacity.reader_count(workers)
        context = load_context_model(settings.context.model)
        self._settings, self._network = settings, context.network
        self._slates = create_slates(readers)
        self.model = Batcher(settings, capacity.cpu_model_count(readers), self._slates)
        setup = TriageSetup(workers.memory_mb, settings.skip.authserv_id, context.wording)
        self._triage = Triage(capacity.triage_count(readers), setup)
        self._readers = Readers(readers, settings, self.model, cache, self._slates)
        self.pools = (self.model.pool, self._triage.pool, self._readers.pool)
        self._scans = 0
        self._idle = asyncio.Event()

    async def start(self) -> None:
        try:
            await start_together(self.model.start(), self._readers.start(), self._triage.start())
        except BaseException:
            await self.stop()
            raise

    async def stop(self) -> None:
        while self._scans:
            self._idle.clear()
            await self._idle.wait()
        await asyncio.gather(*(pool.stop() for pool in self.pools))
        os.close(self._slates)

    async def scan(self, data: bytes, draw: bool, thorough: bool) -> tuple[Verdict, Drawings] | Shortfall:
        deadline = Deadline(self._timeout)
        self._scans += 1
        try:
            always_letter = thorough or self._settings.context.scope == "all"
            contents = await self._triage.unpack(Unpack(data, always_letter), deadline)
            if isinstance(contents, Shortfall):
                return contents
            findings = await self._readers.examine(contents.sources, deadline, draw)
            verdict = _judge(contents, findings)
            task = plan_study(contents.letter, verdict, self._settings, thorough)
            if context := task and await self._triage.study(task, deadline):
                verdict = weighed(
                    replace(verdict, context=context), context.signals, self._network, self._settings
                )
            return verdict, [drawing for each in findings for drawing in each.drawings]
        finally:
            self._scans -= 1
            self._idle.set()


def _judge(contents: Contents, findings: Sequence[Findings]) -> Verdict:
    pictures = tuple(
        replace(picture, origin=", ".join(filter(None, (source.origin, picture.origin))))
        for source, found in zip(contents.sources, findings, strict=True)
        for picture in found.pictures
    )
    shortfalls = [Shortfall(gap.reason, "message") for gap in contents.gaps]
    shortfalls += [each for found in findings for each in found.shortfalls]
    interrupted = not INTERRUPTIONS.isdisjoint(shortfalls)
    status: Status = "partial" if shortfalls else "scanned"
    if interrupted and not pictures and not contents.gtube:
        status = "unscanned"
    probability, tests = score_message(pictures, contents.gtube)
    gaps = tuple(dict.fromkeys(each.reason for each in shortfalls))
    fault = blame(shortfalls)
    return Verdict(
        status,
        probability,
        tests,
        pictures,
        gaps,
        fault,
        contents.remote_images,
        contents.bare,
        text_bytes=contents.text_bytes,
    )
