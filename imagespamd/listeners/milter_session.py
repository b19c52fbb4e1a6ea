"""One milter connection, on libmilter's threads: gathers each message, asks the gate, tells the MTA."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from itertools import islice
from typing import Any

import milter

from imagespamd.endpoint import IPAddress
from imagespamd.listeners.gate import Gate, record, unscanned
from imagespamd.listeners.intake import Message
from imagespamd.listeners.sockets import peer_address
from imagespamd.policy import failures
from imagespamd.policy.decision import Decision, decide
from imagespamd.policy.envelope import Envelope, bare_address
from imagespamd.policy.headers import HeaderEdits, fold
from imagespamd.scanning.shortfall import INTERNAL_ERROR

log = logging.getLogger(__name__)

CONTINUE: int = milter.CONTINUE
BRIEF_SECONDS = 0.02  # mail with no pictures is done by then
PROGRESS_SECONDS = 3  # Sendmail gives up on a milter that is silent for ten
# For each removal Postfix reads the headers from the top, so a few megabytes of forged ones would cost hours.
MAX_REMOVALS = 200
_REMOVABLE = HeaderEdits((), replace_spam_headers=True)
_EIGHT_BIT_NAME = re.compile(rb"[!-9;-~]*[\x80-\xff][!-9;-\xff]*:")


class Session:
    def __init__(
        self,
        context: Any,
        protocol: int,
        gate: Gate,
        loop: asyncio.AbstractEventLoop,
        before_blocking: Callable[[], None],
    ) -> None:
        self._context = context
        self._protocol = protocol
        self._gate = gate
        self._loop = loop
        self._before_blocking = before_blocking
        self._client: IPAddress | None = None
        self._message: Message | None = None
        self.reset()

    def reset(self) -> int:
        if self._message:
            self._message.close()
        self._message = None
        self._sender = ""
        self._recipients: list[str] = []
        self._removable: Counter[str] = Counter()
        self._authenticated = self._typed = self._in_body = False
        return CONTINUE

    def connect(self, peer: object) -> int:
        self._client = peer_address(peer)
        return self._go_on(milter.P_NR_CONN)

    def mail(self, path: bytes) -> int:
        self.reset()  # no abort comes between good messages
        if not self._gate.is_open:
            return self._refuse(failures.SHUTDOWN)
        self._message = Message(self._gate.intake)
        self._sender = bare_address(path.decode(errors="replace"))
        with suppress(UnicodeDecodeError):
            self._authenticated = bool(self._context.getsymval("{auth_authen}"))
        return CONTINUE

    def recipient(self, path: bytes) -> int:
        self._recipients.append(bare_address(path.decode(errors="replace")))
        return self._go_on(milter.P_NR_RCPT)

    def header(self, name: str, value: bytes) -> int:
        lowered = name.rstrip().lower()
        if lowered.startswith("x-") and _REMOVABLE.removes(lowered):
            self._removable[lowered] += 1
        elif lowered == "content-type":
            self._typed = True
        self._add(b"%s: %s\r\n" % (name.encode(), value.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")))
        return self._go_on(milter.P_NR_HDR)

    def body(self, piece: bytes) -> int:
        # To the MTA an 8-bit name ends the headers, so the rest of them, Content-Type too, come as body.
        if not self._in_body and (self._typed or not _EIGHT_BIT_NAME.match(piece)):
            self._add(b"\r\n")
        self._in_body = True
        self._add(piece)
        return self._go_on(milter.P_NR_BODY)

    def end_of_message(self) -> int:
        try:
            if not self._in_body:
                self._add(b"\r\n")
            return self._apply(self._decision())
        except milter.error:
            return int(milter.TEMPFAIL)  # the MTA has hung up, and applies its own default
        finally:
            self.reset()

    def _add(self, piece: bytes) -> None:
        message = self._message
        if message and message.add(piece) and message.overloaded:
            message.release()  # the MTA has its own copy

    def _decision(self) -> Decision:
        try:
            envelope = Envelope(
                tuple(self._recipients),
                self._client,
                self._authenticated,
                self._context.getsymval("i"),
                sender=self._sender,
            )
            future = asyncio.run_coroutine_threadsafe(self._judge(envelope), self._loop)
            with suppress(TimeoutError):
                return future.result(BRIEF_SECONDS)
            self._before_blocking()
            while not wait([future], PROGRESS_SECONDS).done:
                self._context.progress()
            return future.result()
        except milter.error:
            future.cancel()
            raise
        except Exception:
            log.exception("the milter failed")
            return decide(unscanned(INTERNAL_ERROR), self._gate.settings)

    async def _judge(self, envelope: Envelope) -> Decision:
        assert self._message
        ruling = await self._gate.judge(envelope, self._message)
        record("milter", ruling)
        return ruling.decision

    def _apply(self, decision: Decision) -> int:
        if decision.reply:
            return self._refuse(decision.reply)
        unwanted = (
            (name, index)
            for name, count in self._removable.items()
            if decision.edits.removes(name)
            for index in range(1, count + 1)
        )
        # From the last up and before adding ours, since each edit renumbers the headers of that name.
        for name, index in reversed(list(islice(unwanted, MAX_REMOVALS))):
            self._context.chgheader(name, index, None)
        for header in reversed(decision.edits.add):
            self._context.addheader(header[0], fold(header, "\n"), 0)
        if decision.action == "quarantine":
            self._context.quarantine("imagespamd: a picture looks like spam")
        return CONTINUE

    def _refuse(self, reply: failures.Reply) -> int:
        self._context.setreply(str(reply.code), reply.status, reply.text)
        return int(milter.REJECT if reply.code >= 500 else milter.TEMPFAIL)

    def _go_on(self, unanswered: int) -> int:
        return int(milter.NOREPLY) if self._protocol & unanswered else CONTINUE
