"""The one path from a listener to a decision: skip or scan, add site knowledge, decide, count and log."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from imagespamd import metrics
from imagespamd.config import Settings
from imagespamd.extraction.limits import MAX_MESSAGE_BYTES
from imagespamd.learning.site import Site
from imagespamd.listeners.intake import Intake, Message
from imagespamd.listeners.reporting import Reporting
from imagespamd.listeners.tls import Tls
from imagespamd.logs import Fields
from imagespamd.policy.decision import Decision, decide
from imagespamd.policy.envelope import Envelope
from imagespamd.policy.headers import Header, named_tests, read_headers, values_of
from imagespamd.policy.skipping import skip_reason
from imagespamd.scanning.scanner import Scanner
from imagespamd.scanning.shortfall import OVERLOAD, SIZE_LIMIT, Shortfall
from imagespamd.scanning.verdict import Verdict

log = logging.getLogger(__name__)


def unscanned(shortfall: Shortfall) -> Verdict:
    return Verdict("unscanned", gaps=(shortfall.reason,), fault=shortfall.fault)


@dataclass(frozen=True)
class Ruling:
    envelope: Envelope
    headers: Sequence[Header]
    size: int
    verdict: Verdict
    skipped: bool
    decision: Decision
    seconds: float


class Gate:
    def __init__(self, scanner: Scanner, settings: Settings, tls: Tls) -> None:
        self.scanner = scanner
        self.site = Site(settings)
        self.reporting = Reporting(scanner, self.site)
        self.intake = Intake(0)
        self.is_open = False  # to new messages: not before the workers are up, nor while draining
        self.configure(settings, tls)
        metrics.BUFFERED_BYTES.set_function(lambda: self.intake.bytes)

    def configure(self, settings: Settings, tls: Tls) -> None:
        # The store changes only at a restart. The review process must open the same one: labels go by id.
        opened = self.site.settings.state
        state = settings.state.model_copy(update={"url": opened.url, "directory": opened.directory})
        self.settings = self.site.settings = settings.model_copy(update={"state": state})
        self.tls = tls
        self.intake.budget = settings.scan.buffer_mb * 2**20

    @property
    def ready(self) -> bool:
        return self.is_open and self.scanner.ready

    async def judge(
        self, envelope: Envelope, message: Message, *, may_skip: bool = True, may_record: bool = True
    ) -> Ruling:
        started, settings = time.monotonic(), self.settings
        headers = read_headers(message.data)
        reason = skip_reason(envelope, headers, settings.skip) if may_skip else None
        scanned = unscanned(Shortfall(reason, "message")) if reason else await self._scan(message)
        verdict = await self.site.apply(scanned)
        decision = decide(verdict, settings, envelope, headers)
        if may_record and decision.action != "tempfail":  # it will come again
            self.site.note(scanned, envelope)
        seconds = time.monotonic() - started
        return Ruling(envelope, headers, message.size, verdict, bool(reason), decision, seconds)

    async def _scan(self, message: Message) -> Verdict:
        if not message.overloaded:
            return await self.scanner.scan(message.data)
        shortfall = SIZE_LIMIT if message.size > MAX_MESSAGE_BYTES else OVERLOAD
        metrics.GAPS.labels(shortfall.reason).inc()
        return unscanned(shortfall)


def record(listener: str, ruling: Ruling, next_hop: str | None = None) -> None:
    """Counts the message and writes its one log line."""
    verdict, decision = ruling.verdict, ruling.decision
    status = "skipped" if ruling.skipped else verdict.status
    metrics.MESSAGES.labels(action=decision.action, status=status).inc()
    if decision.dry_run:
        metrics.DRY_RUN.labels(action=decision.dry_run).inc()
    fields = {
        "queue_id": ruling.envelope.queue_id or "-",
        "action": decision.action,
        "dry_run": decision.dry_run,
        "score": Decimal(f"{verdict.score:.2f}"),
        "status": status,
        "reason": ",".join(verdict.gaps),
        "tests": named_tests(verdict),
        "pictures": len(verdict.pictures),
        "size": ruling.size,
        "ms": Decimal(f"{ruling.seconds * 1000:.1f}"),
        "via": listener,
        "client": ruling.envelope.client,
        "message_id": next(iter(values_of("message-id", ruling.headers)), None),
        "next_hop": next_hop,
    }
    log.info(Fields(fields))
