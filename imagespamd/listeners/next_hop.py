"""The proxy's SMTP client. It sends the bytes that it is given, and returns replies as they came.

Whatever keeps it from getting a reply raises NextHopError, after which the connection is closed.
Libraries for this job normalise line endings and hold the whole message, which the proxy must not.
"""

import asyncio
import re
import ssl
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from imagespamd.config import Proxy

MAX_REPLY_BYTES = 64 * 1024
KEEP_ALIVE_SECONDS = 30
_XFORWARD_CHARACTERS = 510
_REPLY_LINE = re.compile(rb"[2-5]\d\d(?:[ -].*)?")


class NextHopError(Exception):
    pass


class NextHop:
    _reader: asyncio.StreamReader
    _writer: asyncio.StreamWriter

    def __init__(self, proxy: Proxy) -> None:
        self.proxy = proxy
        self.extensions: dict[str, str] = {}
        self.is_open = False
        self._unread = b""
        self._in_data = False
        self._last_used = time.monotonic()

    async def open(self, helo: str, tls: ssl.SSLContext | None) -> None:
        relay = self.proxy.relay
        async with self._step():
            self._reader, self._writer = await (
                asyncio.open_unix_connection(relay.path)
                if relay.path
                else asyncio.open_connection(relay.host, relay.port)
            )
            self.is_open = True
            _expect(b"220", await self._reply())
            await self._hello(helo)
            if tls:
                _expect(b"220", await self.command("STARTTLS"))
                self._unread = b""  # RFC 3207 4.2: forget what came in the clear
                await self._writer.start_tls(tls, server_hostname=relay.host or "localhost")
                await self._hello(helo)

    async def command(self, line: str) -> bytes:
        async with self._step():
            self._writer.write(line.encode(errors="surrogateescape") + b"\r\n")
            reply = await self._reply()
            self._in_data = reply.startswith(b"3")
            if line == "DATA" and reply.startswith(b"2"):  # that is no promise to deliver
                _expect(b"354", reply)
            return reply

    async def forward(self, attributes: Mapping[str, str]) -> None:
        """Names the original client, as far as the next hop takes XFORWARD."""
        offered = self.extensions.get("XFORWARD", "").upper().split()
        pairs = [f"{name}={value}" for name, value in attributes.items() if name in offered]
        # Together, since each command is a round trip. One that is refused must not cost the rest.
        together = "XFORWARD " + " ".join(pairs)
        if (
            len(pairs) > 1
            and len(together) < _XFORWARD_CHARACTERS
            and (await self.command(together)).startswith(b"2")
        ):
            return
        for pair in pairs:
            await self.command(f"XFORWARD {pair}")

    async def keep_alive(self) -> None:
        """While a slow client uploads, the next hop would otherwise time out on every attempt."""
        if time.monotonic() - self._last_used > KEEP_ALIVE_SECONDS:
            await self.command("NOOP")

    async def write(self, data: bytes) -> None:
        async with self._step():
            self._writer.write(data)
            await self._writer.drain()

    async def final_reply(self) -> bytes:
        # RFC 5321 4.5.3.2.6: giving up here can deliver the message twice, so wait much longer.
        async with self._step(patience=10):
            reply = await self._reply()
            self._in_data = False
            return reply

    def close(self) -> None:
        """Abandons any transaction: without its final dot, the next hop keeps nothing."""
        if self.is_open:
            self.is_open = False
            if self._in_data or self._writer.is_closing():
                self._writer.transport.abort()
            else:
                self._writer.write(b"QUIT\r\n")
                self._writer.close()

    async def _hello(self, name: str) -> None:
        reply = await self.command(f"EHLO {name}")
        lines = [line[4:].partition(" ") for line in reply.decode(errors="replace").split("\r\n")[1:]]
        self.extensions = {keyword.upper(): parameters for keyword, _, parameters in lines}
        if reply.startswith(b"5"):
            reply, self.extensions = await self.command(f"HELO {name}"), {}
        _expect(b"250", reply)

    async def _reply(self) -> bytes:
        lines: list[bytes] = []
        size = 0
        while not lines or lines[-1][3:4] == b"-":
            while b"\n" not in self._unread:
                received = await self._reader.read(4096)
                size += len(received)
                if not received or size > MAX_REPLY_BYTES:
                    raise ConnectionError("its reply has no end" if received else "it closed the connection")
                self._unread += received
            line, _, self._unread = self._unread.partition(b"\n")
            lines.append(line.replace(b"\r", b""))
            if not _REPLY_LINE.fullmatch(lines[-1]):
                raise ConnectionError(f"it does not speak SMTP: {line[:80]!r}")
        return b"\r\n".join(lines)

    @asynccontextmanager
    async def _step(self, patience: int = 1) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.proxy.timeout * patience):
                yield
        except OSError as error:  # timeouts and TLS faults too
            self.close()
            raise NextHopError(f"{self.proxy.relay}: {str(error) or 'timed out'}") from None
        self._last_used = time.monotonic()


def _expect(code: bytes, reply: bytes) -> None:
    if not reply.startswith(code):
        raise ConnectionError(f"it answered {reply[:200]!r}")
