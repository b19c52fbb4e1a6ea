"""Gets a message's files examined: from the cache, by joining a scan of the same bytes, or by a reader."""

import asyncio
import logging
import time
from collections.abc import Hashable, Sequence
from dataclasses import replace

from imagespamd import metrics
from imagespamd.config import Ocr, Settings
from imagespamd.extraction.contents import Source
from imagespamd.scanning import capacity, shortfall
from imagespamd.scanning.batcher import Batcher
from imagespamd.scanning.cache import EvidenceCache, Findings
from imagespamd.scanning.deadline import Deadline
from imagespamd.scanning.fair_queue import Claim, FairQueue, Job
from imagespamd.scanning.pool import Pool, start_together
from imagespamd.scanning.process import Worker, WorkerLostError
from imagespamd.scanning.shortfall import Shortfall
from imagespamd.scanning.slates import Parcel
from imagespamd.scanning.wire import Decoded, Examined, Failure, Finished, Question

log = logging.getLogger(__name__)
_JOB_BYTES = 4096  # what it takes to queue a file, however small
_DEPTH = metrics.QUEUE_DEPTH.labels("reader")
_HIT, _SHARED, _MISS = map(metrics.CACHE_LOOKUPS.labels, ("hit", "shared", "miss"))
_QUEUE, _DECODE, _EXAMINE = map(metrics.STAGE_SECONDS.labels, ("queue", "decode", "examine"))


class Readers:
    def __init__(
        self, count: int, settings: Settings, model: Batcher, cache: EvidenceCache, slates: int
    ) -> None:
        self._count = count
        self._setup = (settings.ocr, settings.workers.memory_mb, bool(settings.review.token))
        self._setup_key = repr(self._setup)
        self._slates = slates
        self._model = model
        self._cache = cache
        self._room = capacity.Room(count * capacity.MESSAGES_WAITING_A_READER, capacity.LARGE_BYTES_WAITING)
        self._queue = FairQueue(count)
        self._open_jobs: dict[tuple[bytes, bool], Job] = {}
        # Any other OCR settings may bring in Tesseract, which is handed its pictures as files.
        self.pool = Pool(
            "reader", self._queue.take, self._run, scratch=settings.ocr != Ocr(), inherited=[slates]
        )

    async def start(self) -> None:
        await start_together(
            *(self.pool.add((*self._setup, self._slates, slate)) for slate in range(self._count))
        )

    async def examine(self, sources: Sequence[Source], deadline: Deadline, draw: bool) -> list[Findings]:
        """Findings for each source, by the deadline."""
        known = {source.digest: None if draw else self._cache.get(self._key(source)) for source in sources}
        unknown = {source.digest: source for source in sources if known[source.digest] is None}
        _HIT.inc(len(known) - len(unknown))
        size = sum(source.size + _JOB_BYTES for source in unknown.values())
        # Copies of what is queued already add no work, so a campaign cannot overflow the queue.
        if all((digest, draw) in self._open_jobs for digest in unknown):
            known |= await self._await_jobs(list(unknown.values()), deadline, draw)
        elif self._room.admits(size):
            with self._room.holding(size):
                known |= await self._await_jobs(list(unknown.values()), deadline, draw)
        return [known[source.digest] or Findings(shortfalls=[shortfall.OVERLOAD]) for source in sources]

    def _key(self, source: Source) -> Hashable:
        return (self._model.digest, self._setup_key, source.digest)

    async def _await_jobs(
        self, sources: list[Source], deadline: Deadline, draw: bool
    ) -> dict[bytes, Findings]:
        if not sources:
            return {}
        claim = Claim(deadline)
        for source in sources:
            (_SHARED if (source.digest, draw) in self._open_jobs else _MISS).inc()
            job = self._open_jobs.setdefault((source.digest, draw), Job(source, draw, deadline))
            self._queue.enter(claim, job)
        entered = time.monotonic()
        try:
            with _DEPTH.track_inprogress():
                await asyncio.wait([job.done for job in claim.jobs], timeout=deadline.last_call - entered)
                if unfinished := [job.done for job in claim.running if not job.done.done()]:
                    await asyncio.wait(unfinished, timeout=deadline.end - time.monotonic())
            now = time.monotonic()
            _QUEUE.observe(now - entered - claim.served(now))
            return self._collect(claim)
        finally:
            self._queue.leave(claim)
            for job in claim.jobs:
                if not job.claims and not job.running:
                    self._close(job)

    def _collect(self, claim: Claim) -> dict[bytes, Findings]:
        late = [] if all(job.done.done() for job in claim.jobs) else [self._why_late(claim)]
        return {
            job.source.digest: Findings(
                job.findings.pictures[:],
                job.findings.shortfalls + ([] if job.done.done() else late),
                job.findings.drawings[:],
            )
            for job in claim.jobs
        }

    def _why_late(self, claim: Claim) -> Shortfall:
        now, share = time.monotonic(), claim.deadline.fair_share
        lost = {each for job in claim.jobs for each in job.findings.shortfalls}
        asking = [now - job.asking_since for job in claim.running if job.asking_since]
        if shortfall.MODEL_FAILURE in lost or not self._model.pool.workers or max(asking, default=0) > share:
            return shortfall.MODEL_FAILURE
        if shortfall.STALLED in lost or any(
            job.worker and job.worker.is_stalled(share) for job in claim.running
        ):
            return shortfall.STALLED
        if claim.deadline.unpacking + claim.served(now) >= share:
            return shortfall.KILLED if shortfall.KILLED in lost else shortfall.TIMEOUT
        return shortfall.OVERLOAD if self.pool.workers else shortfall.NO_WORKER

    def _close(self, job: Job) -> None:
        if not job.done.done():
            job.done.set_result(None)
            del self._open_jobs[job.source.digest, job.draw]

    async def _run(self, worker: Worker, job: Job) -> None:
        job.worker = worker
        conversation = _Conversation(worker, job, self._model)
        resumable = False
        try:
            gaps = await conversation.hold()
            complete = gaps is not None and not job.findings.shortfalls
            job.findings.shortfalls += [Shortfall(gap, "message") for gap in gaps or ()]
            if complete and not job.draw:
                self._cache.put(self._key(job.source), job.findings)
        except WorkerLostError as loss:
            job.findings.shortfalls.append(loss.shortfall)
            # The next reader can pass over a picture, but not over the decoding of one.
            resumable = conversation.examining and bool(job.claims)
        except BaseException:
            job.findings.shortfalls.append(shortfall.INTERNAL_ERROR)
            raise
        finally:
            job.worker = None
            if not resumable:
                self._close(job)
            if worker.loss is None:
                self._release(job)
            else:
                # Its messages hold the place until it is filled, or one of them could kill every reader.
                worker.replaced.add_done_callback(lambda _: self._release(job))

    def _release(self, job: Job) -> None:
        if not job.claims:
            self._close(job)
        self._queue.release(job)


class _Conversation:
    """One reader's work on one job. Evidence goes into the job as it arrives."""

    def __init__(self, worker: Worker, job: Job, model: Batcher) -> None:
        self._worker = worker
        self._job = job
        self._model = model
        self._pictures_decoded = 0
        self._unanswered = False
        self.examining = False

    async def hold(self) -> tuple[str, ...] | None:
        """The file's gaps once it is finished, or None when nobody waits for the rest of it."""
        job = self._job
        self._worker.send(job.source)
        while True:
            match await self._worker.receive(job.deadline.stuck_at()):
                case Decoded() if not job.claims:
                    self._worker.send("stop")
                    return None
                case Decoded(seconds):
                    _DECODE.observe(seconds)
                    self._instruct()
                case Question(request):
                    await self._relay(request)
                case Examined() | Failure() as result:
                    self._record(result)
                case Finished(gaps):
                    return gaps

    def _instruct(self) -> None:
        self._pictures_decoded += 1
        self.examining = self._pictures_decoded > self._job.pictures_begun
        self._job.pictures_begun += self.examining
        self._worker.send("skip" if not self.examining else "draw" if self._job.draw else "examine")

    async def _relay(self, request: Parcel) -> None:
        self._job.asking_since = time.monotonic()
        answer = await self._model.ask(request, self._job.deadline.stuck_at())
        self._job.asking_since = None
        self._unanswered = answer is None
        if self._unanswered:
            self._job.findings.shortfalls.append(shortfall.MODEL_FAILURE)
        self._worker.send(answer)

    def _record(self, result: Examined | Failure) -> None:
        findings = self._job.findings
        self.examining = False
        if isinstance(result, Examined):
            _EXAMINE.observe(result.seconds)
            metrics.PICTURES.labels(result.evidence.read_by or "none").inc()
            traits = result.evidence.traits
            traits = traits and replace(traits, bundle=self._model.digest, looks_from=self._model.look_digest)
            findings.pictures.append(replace(result.evidence, traits=traits))
            findings.drawings += [result.drawing] if result.drawing else []
        elif not self._unanswered:
            log.error("examining a picture failed: %s", result.where)
            findings.shortfalls.append(shortfall.INTERNAL_ERROR)
        self._unanswered = False
