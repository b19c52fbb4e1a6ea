"""Decides which file a free reader takes next.

Messages are served in order of arrival, but each falls back as it uses reader time, and none holds more
than half of the readers. A file that several messages carry is one job, run at the earliest of their turns.
"""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field

from imagespamd.extraction.contents import Source
from imagespamd.scanning.bell import Bell
from imagespamd.scanning.cache import Findings
from imagespamd.scanning.deadline import Deadline
from imagespamd.scanning.process import Worker

_SETBACK = 4  # seconds of its place in the queue that a message loses for each second with a reader


@dataclass(eq=False)
class Job:
    source: Source
    draw: bool
    deadline: Deadline  # that of the latest message to want it
    findings: Findings = field(default_factory=Findings)
    done: asyncio.Future[None] = field(default_factory=asyncio.Future)
    claims: set["Claim"] = field(default_factory=set)
    running: bool = False
    worker: Worker | None = None
    pictures_begun: int = 0
    asking_since: float | None = None  # set while its reader waits for the model


@dataclass(eq=False)
class Claim:
    """One message's call on the readers."""

    deadline: Deadline
    jobs: list[Job] = field(default_factory=list)
    waiting: deque[Job] = field(default_factory=deque)
    running: set[Job] = field(default_factory=set)
    _served: float = 0.0
    _since: float = 0.0

    def served(self, now: float) -> float:
        """For how long at least one reader has worked for it."""
        return self._served + (now - self._since if self.running else 0.0)

    def set_running(self, job: Job, running: bool) -> None:
        now = time.monotonic()
        self._served, self._since = self.served(now), now
        (self.running.add if running else self.running.discard)(job)


class FairQueue:
    def __init__(self, readers: int) -> None:
        self._most_a_claim = (readers + 1) // 2
        self._claims: set[Claim] = set()
        self._bell = Bell()

    def enter(self, claim: Claim, job: Job) -> None:
        self._claims.add(claim)
        claim.jobs.append(job)
        job.claims.add(claim)
        job.deadline = max(job.deadline, claim.deadline, key=lambda deadline: deadline.end)
        if job.running:
            claim.set_running(job, True)
        else:
            claim.waiting.append(job)
            self._bell.ring()

    def leave(self, claim: Claim) -> None:
        self._claims.discard(claim)
        for job in claim.jobs:
            job.claims.discard(claim)

    async def take(self) -> Job:
        job = await self._bell.wait_for(self._next_job)
        job.running = True
        for claim in job.claims:
            claim.waiting.remove(job)
            claim.set_running(job, True)
        return job

    def release(self, job: Job) -> None:
        """Its reader is free again. An unfinished job goes back to the front."""
        job.running = False
        for claim in job.claims:
            claim.set_running(job, False)
            if not job.done.done():
                claim.waiting.appendleft(job)
        self._bell.ring()

    def _next_job(self) -> Job | None:
        now = time.monotonic()
        eligible = (
            claim
            for claim in self._claims
            if claim.waiting and len(claim.running) < self._most_a_claim and now < claim.deadline.last_call
        )
        first = min(
            eligible, key=lambda each: each.deadline.arrival + _SETBACK * each.served(now), default=None
        )
        return first.waiting[0] if first else None
