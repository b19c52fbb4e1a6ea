"""Takes reports from spamd and HTTP. A user who moves a whole folder to Junk must not crowd out mail."""

import asyncio
import logging

from imagespamd.extraction.limits import MAX_MESSAGE_BYTES
from imagespamd.learning import feedback
from imagespamd.learning.lessons import Label
from imagespamd.learning.site import Site
from imagespamd.learning.store import StoreError
from imagespamd.listeners.intake import Message
from imagespamd.logs import Fields
from imagespamd.scanning.scanner import Scanner

log = logging.getLogger(__name__)

MOST_WAITING = 32
BUFFER_SHARE = 0.25  # of scan.buffer_mb, in which mail must find room too


class NotLearned(Exception):
    """Its text says why, and holds nothing from mail."""

    def __init__(self, text: str, temporary: bool = True) -> None:
        super().__init__(text)
        self.temporary = temporary


class Reporting:
    def __init__(self, scanner: Scanner, site: Site) -> None:
        self._scanner = scanner
        self._site = site
        self._turn = asyncio.Lock()
        self._waiting = self._waiting_bytes = 0

    async def learn(
        self, listener: str, message: Message, label: Label | None, reporter: str | None
    ) -> feedback.Outcome:
        """Returns once the report is on disk and in force. Raises NotLearned."""
        self._waiting += 1
        self._waiting_bytes += message.size
        try:
            outcome = await self._learn(message, label, reporter)
        except NotLearned as error:
            log.warning("report=%s via=%s was refused: %s", label or "forget", listener, error)
            raise
        finally:
            self._waiting -= 1
            self._waiting_bytes -= message.size
        log.info(Fields({"report": label or "forget", **vars(outcome), "via": listener}))
        return outcome

    async def _learn(self, message: Message, label: Label | None, reporter: str | None) -> feedback.Outcome:
        if message.size > MAX_MESSAGE_BYTES:
            raise NotLearned(f"it is larger than {MAX_MESSAGE_BYTES // 2**20} MB", temporary=False)
        room = max(message.size, BUFFER_SHARE * self._site.settings.scan.buffer_mb * 2**20)
        if message.overloaded or self._waiting > MOST_WAITING or self._waiting_bytes > room:
            raise NotLearned("the daemon is busy; try again later")
        async with self._turn:
            verdict = await self._scanner.scan(message.data, thorough=True)
        if feedback.is_unfinished(verdict):
            raise NotLearned(f"it was not scanned: {', '.join(verdict.gaps)}", verdict.fault != "message")
        try:
            return await self._site.call(feedback.learn, self._site.settings, verdict, label, reporter)
        except StoreError as error:
            raise NotLearned(str(error)) from None
