"""SpamAssassin's spamd protocol (spamd/PROTOCOL in its source), for Exim, Rspamd and spamc.

One request a connection. A request that we cannot serve gets a sysexits code, on which clients pass the
message on unchanged or defer it.
"""

import asyncio
import logging
import re
import stat
import zlib
from collections.abc import AsyncIterator
from contextlib import suppress

from imagespamd.learning.lessons import LABELS
from imagespamd.listeners import sockets
from imagespamd.listeners.gate import Gate, Ruling, record
from imagespamd.listeners.intake import PIECE_BYTES, Message
from imagespamd.listeners.reporting import NotLearned
from imagespamd.policy.envelope import Envelope, bare_address
from imagespamd.policy.headers import STATUS, HeaderEdits, named_tests, points, spam_status, with_action
from imagespamd.policy.rewriting import Rewriter
from imagespamd.scanning.verdict import Verdict

log = logging.getLogger(__name__)

CLIENT_TIMEOUT = 120  # for a whole request and its answer, besides the scan
MAX_REQUEST_HEADERS = 32
RSPAMD_READS_BYTES = 8000  # after the lines that start the answer
_MENTION = b"X-Spam-Status:"
_CRLF_MAIL = re.compile(rb"(?:From .*\n)?+.*\r\n")
_REQUEST = re.compile(r"([A-Z_]+) SPAMC/(\d\.\d)")
_SCANNING = ("CHECK", "SYMBOLS", "REPORT", "REPORT_IFSPAM", "HEADERS", "PROCESS")
_UNAVAILABLE, _TEMPFAIL, _PROTOCOL, _NOPERM = (
    "69 EX_UNAVAILABLE",
    "75 EX_TEMPFAIL",
    "76 EX_PROTOCOL",
    "77 EX_NOPERM",
)


class Refusal(Exception):
    """Its text is the sysexits code and name."""


class SpamdListener:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._listener = gate.settings.spamd
        self._connections = 0

    async def start(self) -> None:
        server = sockets.open_socket("spamd", self._listener)
        self._server = await asyncio.start_server(self._serve, sock=server, backlog=sockets.BACKLOG)

    async def stop(self) -> None:
        self._server.close()
        sockets.remove_socket_file(self._listener)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections += 1
        try:
            # Cancellation is the shutdown; Python 3.11 would log it as a fault of this callback.
            with suppress(OSError, asyncio.CancelledError):
                async with asyncio.timeout(CLIENT_TIMEOUT + self._gate.settings.scan.timeout):
                    await self._answer_or_refuse(reader, writer)
                    writer.write_eof()
                    while await reader.read(PIECE_BYTES):  # closing on unread bytes would lose the answer
                        pass
        finally:
            self._connections -= 1
            writer.close()

    async def _answer_or_refuse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            if not sockets.is_peer(writer.get_extra_info("peername"), self._gate.settings.spamd.peers):
                raise Refusal(_NOPERM)
            if not self._gate.is_open or self._connections > sockets.MAX_CONNECTIONS:
                raise Refusal(_TEMPFAIL)
            await self._answer(reader, writer)
        except Refusal as refusal:
            writer.write(f"SPAMD/1.1 {refusal}\r\n\r\n".encode())
        except (ValueError, EOFError, zlib.error):
            writer.write(f"SPAMD/1.1 {_PROTOCOL}\r\n\r\n".encode())

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request = _REQUEST.fullmatch(await _read_line(reader))
        if not request:
            raise Refusal(_PROTOCOL)
        command, version = request.groups()
        if command == "PING":
            writer.write(b"SPAMD/1.5 0 PONG\r\n")
            return
        if command == "TELL":
            writer.write(await self._tell(reader))
            return
        if command not in _SCANNING:
            raise Refusal(_UNAVAILABLE)
        headers = await _read_headers(reader)
        users = tuple(bare_address(user) for user in headers.get("user", "").split(",") if user.strip())
        with Message(self._gate.intake) as message:
            whole = await _receive(reader, headers, message)
            ruling = await self._gate.judge(Envelope(users), message)
            record("spamd", ruling)
            if ruling.decision.action == "tempfail":
                raise Refusal(_TEMPFAIL)
            if command == "PROCESS" and not whole:
                raise Refusal(_UNAVAILABLE)
            body = await _body(command, ruling, message)
            # Exim speaks 1.2, and takes a Content-length for a fault.
            length = f"Content-length: {len(body)}\r\n" if version >= "1.3" and command != "CHECK" else ""
            head = f"SPAMD/1.1 0 EX_OK\r\n{length}{_spam_line(ruling)}\r\n\r\n".encode()
            writer.write(head + body[:PIECE_BYTES])  # together, since Rspamd reads only once
            for start in range(PIECE_BYTES, len(body), PIECE_BYTES):
                writer.write(body[start : start + PIECE_BYTES])
                await writer.drain()

    async def _tell(self, reader: asyncio.StreamReader) -> bytes:
        """The protocol has no login, so only a socket's permissions can vouch for the user that it names."""
        listener = self._listener
        if not (listener.listen and listener.listen.path) or int(listener.mode, 8) & stat.S_IWOTH:
            log.warning("TELL was refused: spamd.listen must be a unix socket that not everyone may write to")
            raise Refusal(_NOPERM)
        headers = await _read_headers(reader)
        setting, removing = ("local" in headers.get(name, "").lower() for name in ("set", "remove"))
        if not setting and not removing:
            raise Refusal(_UNAVAILABLE)  # "remote" means Razor and its like
        label = LABELS.get(headers.get("message-class", "").lower()) if setting else None
        if setting and (removing or not label):
            raise Refusal(_PROTOCOL)
        with Message(self._gate.intake) as message:
            await _receive(reader, headers, message)
            try:
                outcome = await self._gate.reporting.learn("spamd", message, label, headers.get("user", ""))
            except NotLearned as error:
                raise Refusal(_TEMPFAIL if error.temporary else _UNAVAILABLE) from None
        done = f"{'DidSet' if setting else 'DidRemove'}: local\r\n" if outcome.changed else ""
        return f"SPAMD/1.1 0 EX_OK\r\n{done}\r\n".encode()


async def _read_line(reader: asyncio.StreamReader) -> str:
    return (await reader.readline()).decode(errors="replace").strip()


async def _read_headers(reader: asyncio.StreamReader) -> dict[str, str]:
    headers: dict[str, str] = {}
    for _ in range(MAX_REQUEST_HEADERS):
        name, _colon, value = (await _read_line(reader)).partition(":")
        if not name:
            return headers
        headers[name.lower()] = value.strip()
    raise Refusal(_PROTOCOL)


async def _receive(reader: asyncio.StreamReader, headers: dict[str, str], message: Message) -> bool:
    """Whether all of the message is held."""
    pieces = _read_body(reader, int(headers["content-length"]) if "content-length" in headers else None)
    if "compress" in headers:
        pieces = _inflate(pieces)
    async for piece in pieces:
        if message.add(piece):
            return False
    return True


async def _read_body(reader: asyncio.StreamReader, length: int | None) -> AsyncIterator[bytes]:
    if length is None:
        while piece := await reader.read(PIECE_BYTES):
            yield piece
    elif length < 0:
        raise Refusal(_PROTOCOL)
    else:
        for remaining in range(length, 0, -PIECE_BYTES):
            yield await reader.readexactly(min(remaining, PIECE_BYTES))


async def _inflate(pieces: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    inflater = zlib.decompressobj()
    async for piece in pieces:
        while not inflater.eof and (inflated := inflater.decompress(piece, PIECE_BYTES)):
            yield inflated
            piece = inflater.unconsumed_tail
            await asyncio.sleep(0)
    if not inflater.eof:
        raise EOFError


def _spam_line(ruling: Ruling) -> str:
    # Clients compare the two numbers themselves, so a dry run reports no score.
    decision = ruling.decision
    score = 0 if decision.dry_run else ruling.verdict.score
    return f"Spam: {decision.action != 'accept'} ; {points(score)} / {points(decision.required)}"


async def _body(command: str, ruling: Ruling, message: Message) -> bytes | bytearray:
    decision = ruling.decision
    if command == "SYMBOLS":
        return named_tests(ruling.verdict).encode()
    if command == "REPORT" or (command == "REPORT_IFSPAM" and decision.action != "accept"):
        headers = with_action(decision.edits, decision.action).add
        return "".join(f"{name}: {value}\n" for name, value in headers).encode()
    if command == "PROCESS":
        return await _rewritten(message, decision.edits, headers_only=False)
    if command == "HEADERS":
        return _with_our_status_last(await _rewritten(message, decision.edits, headers_only=True), ruling)
    return b""


def _with_our_status_last(block: bytearray, ruling: Ruling) -> bytes | bytearray:
    """Rspamd takes the last line that mentions X-Spam-Status for ours, so a sender could set the score."""
    decision, spam = ruling.decision, ruling.decision.action != "accept"
    ours = sum(name == "X-Spam-Status" for name, _ in decision.edits.add)
    *before, theirs = block.split(_MENTION, ours)
    if _MENTION not in theirs:
        return block
    verdict = Verdict("scanned") if decision.dry_run else ruling.verdict
    newline = b"\r\n" if block.endswith(b"\r\n") else b"\n"
    line = ": ".join(spam_status(verdict, decision.required, spam)).encode() + newline
    if len(block + line) <= RSPAMD_READS_BYTES:
        return block.rstrip(b"\r\n") + newline + line + newline
    # It would not read as far as a last line. Letter case means nothing in a header's name, except to it.
    block = bytearray(_MENTION.join([*before, theirs.replace(_MENTION, _MENTION.lower())]))
    top = block.index(STATUS.encode())
    return block[:top] + line + block[top:] if spam and not ours else block


async def _rewritten(message: Message, edits: HeaderEdits, *, headers_only: bool) -> bytearray:
    """Mail comes here as it is stored: with either line ending, and perhaps after an mbox From line."""
    newline = "\r\n" if _CRLF_MAIL.match(message.data, 0, PIECE_BYTES) else "\n"
    rewriter, result = Rewriter(edits, newline, headers_only=headers_only), bytearray()
    async for piece in message.pieces():
        result += rewriter.feed(piece)
    result += rewriter.finish()
    return result
