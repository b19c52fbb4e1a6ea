"""The SMTP proxy: one client session, relayed in step to the next hop.

aiosmtpd runs the session and STARTTLS. MAIL, RCPT and DATA are ours, because its own rewrite addresses,
refuse parameters that Postfix passes on, and limit line lengths. Our failures are always 4xx.
"""

import asyncio
import logging
import re
import socket
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress

from aiosmtpd.smtp import SMTP, TLSSetupException

from imagespamd import metrics
from imagespamd.endpoint import parse_ip
from imagespamd.listeners import sockets
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.intake import PIECE_BYTES, Message
from imagespamd.listeners.next_hop import NextHop, NextHopError
from imagespamd.listeners.relaying import relay
from imagespamd.listeners.smtp_data import read_data
from imagespamd.policy import failures
from imagespamd.policy.envelope import Envelope, bare_address, is_plainly_in

log = logging.getLogger(__name__)

CLIENT_TIMEOUT = 300  # RFC 5321 4.5.3.2.7
MAX_RECIPIENTS = 10_000
MAX_COMMAND_BYTES = 4096  # DSN parameters and UTF-8 addresses outgrow RFC 5321's 512
_CARRIED = ("SIZE", "8BITMIME", "SMTPUTF8", "DSN")  # offered only if the next hop offers them
_XFORWARD = ("NAME", "ADDR", "PORT", "PROTO", "HELO", "IDENT", "SOURCE")
_UNKNOWN = ("[UNAVAILABLE]", "[TEMPUNAVAIL]")
_ONE_LINE = re.compile(r"[^\0\r\n]+")  # a bare CR could start a second command at the next hop


class ProxySession(SMTP):
    line_length_limit = PIECE_BYTES  # here only the size of the read buffer
    command_size_limit = MAX_COMMAND_BYTES
    command_size_limits = defaultdict(lambda: MAX_COMMAND_BYTES)  # noqa: RUF012

    def __init__(self, gate: Gate, sessions: set["ProxySession"]) -> None:
        self._gate = gate
        self._sessions = sessions
        self._hop = NextHop(gate.settings.proxy)
        self._helo = ""
        self._offered: set[str] = set()
        self._forwarded: dict[str, str] = {}
        self._message: Message | None = None
        self._sender = ""
        self._recipients: list[str] = []
        super().__init__(
            object(),
            enable_SMTPUTF8=True,
            hostname=socket.gethostname(),
            ident="ESMTP imagespamd",
            tls_context=gate.tls.server,
            timeout=CLIENT_TIMEOUT,
        )

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)  # again after STARTTLS, which must forget the greeting
        self._helo = ""
        self._peername = transport.get_extra_info("peername")
        self._sessions.add(self)
        if len(self._sessions) > sockets.MAX_CONNECTIONS:
            self.hang_up()

    def connection_lost(self, error: Exception | None) -> None:
        self._sessions.discard(self)
        super().connection_lost(error)
        self._set_rset_state()
        self._hop.close()

    def hang_up(self) -> None:
        if isinstance(self.transport, asyncio.WriteTransport) and not self.transport.is_closing():
            self.transport.write(f"{failures.RECONNECT}\r\n".encode())
            self.transport.close()

    async def handle_exception(self, error: Exception) -> str:
        self._set_rset_state()
        if isinstance(error, NextHopError):
            log.warning("the next hop failed: %s", error)
            metrics.NEXT_HOP_FAILURES.inc()
            return str(failures.NEXT_HOP)
        if not isinstance(error, TLSSetupException | EOFError | ConnectionError):
            log.error("the proxy failed", exc_info=error)
        return str(failures.FAILURE)

    async def smtp_HELO(self, hostname: str) -> None:
        if await self._greeted(hostname):
            await self.push(f"250 {self.hostname}")

    async def smtp_EHLO(self, hostname: str) -> None:
        if not await self._greeted(hostname):
            return
        extensions = dict.fromkeys(_CARRIED, "")
        if self._is_peer or self._gate.settings.proxy.domains:
            with suppress(NextHopError):  # MAIL tries again, and reports it
                await self._connect()
                extensions = {name: value for name, value in self._hop.extensions.items() if name in _CARRIED}
        self._offered = set(extensions)
        lines = [self.hostname, "PIPELINING", *(" ".join(pair).strip() for pair in extensions.items())]
        if self.tls_context and not self._tls_protocol:
            lines.append("STARTTLS")
        if self._is_peer:
            lines.append(" ".join(["XFORWARD", *_XFORWARD]))
        await self.push("".join(f"250-{line}\r\n" for line in lines[:-1]) + f"250 {lines[-1]}")

    async def smtp_XFORWARD(self, arg: str | None) -> None:
        pairs = [word.partition("=") for word in (arg or "").split(" ") if word]
        if not self._is_peer:
            await self.push("550 5.7.0 XFORWARD is for configured peers")
        elif self._message:
            await self.push("503 5.5.1 A transaction is in progress")
        elif not _ONE_LINE.fullmatch(arg or "") or any(name.upper() not in _XFORWARD for name, *_ in pairs):
            await self.push("501 5.5.4 Syntax: XFORWARD attribute=value...")
        else:
            self._forwarded |= {name.upper(): value for name, _, value in pairs}
            await self.push("250 2.0.0 Ok")

    async def smtp_MAIL(self, arg: str | None) -> None:
        if not self._helo or self._message:
            await self.push("503 5.5.1 " + ("Nested MAIL command" if self._helo else "Send EHLO first"))
        elif not arg or not _ONE_LINE.fullmatch(arg):
            await self.push("501 5.5.4 Syntax: MAIL FROM:<address>")
        elif not self._gate.is_open:
            await self.push(str(failures.SHUTDOWN))
        elif not self._is_peer and not self._gate.settings.proxy.domains:
            await self._deny()
        else:
            self._message = Message(self._gate.intake)
            self._sender = bare_address(arg.partition(":")[2])
            reply = await self._begin(f"MAIL {arg}")
            if not reply.startswith(b"2"):
                self._set_rset_state()
            await self._pass_back(reply)

    async def smtp_RCPT(self, arg: str | None) -> None:
        address = bare_address((arg or "")[3:])
        if not self._message:
            # Temporary: a pipelining client gets here after a MAIL, or a next hop, that failed for now.
            await self.push("451 4.5.1 No transaction is in progress")
        elif not arg or not _ONE_LINE.fullmatch(arg) or not arg.upper().startswith("TO:"):
            await self.push("501 5.5.4 Syntax: RCPT TO:<address>")
        elif not self._is_peer and not self._is_ours(arg):
            await self._deny()
        elif len(self._recipients) >= MAX_RECIPIENTS:
            await self.push("452 4.5.3 Too many recipients")
        else:
            reply = await self._hop.command(f"RCPT {arg}")
            if reply.startswith(b"2"):
                self._recipients.append(address)
            await self._pass_back(reply)

    async def smtp_DATA(self, arg: str) -> None:
        if not self._message or not self._recipients:
            await self.push("451 4.5.1 No recipient has been accepted")
            return
        await self.push("354 End data with <CR><LF>.<CR><LF>")
        pieces = self._pieces()
        try:
            reply = await relay(self._gate, self._envelope(), self._message, pieces, self._hop)
        except Exception as error:
            reply = (await self.handle_exception(error)).encode()
        if reply.startswith(b"2"):
            self._end_transaction()
        self._set_rset_state()
        async for _ in pieces:  # the rest of a refused message must not be taken for commands
            pass
        await self._pass_back(reply)

    async def smtp_AUTH(self, arg: str) -> None:
        await self.push("502 5.5.1 AUTH is not offered")

    def _set_rset_state(self) -> None:
        """aiosmtpd's hook for RSET, a new greeting and STARTTLS."""
        if self._message:
            self._hop.close()
        self._end_transaction()

    def _end_transaction(self) -> None:
        if self._message:
            self._message.close()
        self._message, self._recipients, self._forwarded = None, [], {}

    @property
    def _is_peer(self) -> bool:
        return sockets.is_peer(self._peername, self._gate.settings.proxy.peers)

    def _is_ours(self, arg: str) -> bool:
        # Only the strict form, so that the next hop cannot read another address out of it than we do.
        path = re.fullmatch(r"(?i:TO): ?<([^\s\0-\x1f\x7f<>()\\]+)>(?: [^<>]*)?", arg)
        return bool(path and is_plainly_in(path[1].lower(), self._gate.settings.proxy.domains))

    async def _deny(self) -> None:
        log.warning(
            "relay denied to %s: see proxy.peers and proxy.domains", sockets.peer_address(self._peername)
        )
        await self.push(str(failures.RELAY_DENIED))

    async def _greeted(self, hostname: str | None) -> bool:
        if not hostname or not _ONE_LINE.fullmatch(hostname):
            await self.push("501 5.5.4 Syntax: EHLO hostname")
            return False
        self._set_rset_state()
        self._helo, self._offered = hostname, set()
        return True

    async def _connect(self) -> None:
        if not self._hop.is_open or self._hop.proxy != self._gate.settings.proxy:
            self._hop.close()
            self._hop = NextHop(self._gate.settings.proxy)
            await self._hop.open(self._helo, self._gate.tls.relay)

    async def _begin(self, mail: str) -> bytes:
        if self._hop.is_open:
            with suppress(NextHopError):  # an idle connection may have been dropped
                if not (reply := await self._send_mail(mail)).startswith(b"421"):
                    return reply
            self._hop.close()
        return await self._send_mail(mail)

    async def _send_mail(self, mail: str) -> bytes:
        await self._connect()
        if not self._offered <= self._hop.extensions.keys():  # it would refuse for good what we invited
            return str(failures.RECONNECT).encode()
        await self._hop.forward(self._origin())
        return await self._hop.command(mail)

    def _origin(self) -> dict[str, str]:
        """The original client. A peer's own address says nothing about who sent the mail."""
        if self._is_peer:
            return self._forwarded
        address = sockets.peer_address(self._peername)
        return {"ADDR": f"IPV6:{address}" if address and address.version == 6 else str(address)}

    def _envelope(self) -> Envelope:
        origin = {name: value for name, value in self._origin().items() if value.upper() not in _UNKNOWN}
        return Envelope(
            tuple(self._recipients),
            client=parse_ip(origin.get("ADDR", "")),
            sender=self._sender,
            queue_id=origin.get("IDENT"),
            after_queue=self._gate.settings.proxy.after_queue or "IDENT" in origin,
        )

    async def _pieces(self) -> AsyncIterator[bytes]:
        async for piece in read_data(self._reader):
            self._reset_timeout()
            yield piece
        # From here the client waits for us, and the scan and the next hop have their own deadlines.
        self._reset_timeout(CLIENT_TIMEOUT + 11 * self._hop.proxy.timeout)

    async def _pass_back(self, reply: bytes) -> None:
        self._reset_timeout()
        await self.push(reply)
        if reply.startswith(b"421") and self.transport:
            self.transport.close()


class ProxyListener:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._listener = gate.settings.proxy
        self._sessions: set[ProxySession] = set()

    async def start(self) -> None:
        self._server = await asyncio.get_running_loop().create_server(
            lambda: ProxySession(self._gate, self._sessions),
            sock=sockets.open_socket("proxy", self._listener),
            backlog=sockets.BACKLOG,
        )

    async def stop(self) -> None:
        self._server.close()
        for session in list(self._sessions):
            session.hang_up()
        sockets.remove_socket_file(self._listener)
