"""SMTP's DATA framing (RFC 5321 4.5.2), in pieces, so that no line is too long and no byte is changed."""

import asyncio
import re
from collections.abc import AsyncIterator
from itertools import pairwise

_END = b"\r\n.\r\n"
# A dot that starts a line; or one that some servers take for the end of data, being alone between bare
# CRs, LFs or NULs. The dot comes first in the pattern because that makes the search fast.
_DOT_TO_DOUBLE = re.compile(rb"\.(?:(?<=\r\n\.)|(?:(?<=[\r\n]\.)|(?<=[\r\n]\0\.))(?=[\r\n\0]))")


async def read_data(reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
    """The message, unstuffed. Only CRLF.CRLF ends it. Raises EOFError if the client leaves first."""
    # The CRLF of the DATA command counts towards a first dot, but is no part of the message.
    pending, skip = b"\r\n", 2
    while True:
        received = await reader.read(2**30)  # all that is buffered, so what is put back stays in order
        if not received:
            raise EOFError
        data = pending + received
        if (end := data.find(_END)) >= 0:
            if pipelined := data[end + len(_END) :]:
                reader.feed_data(pipelined)
            yield data[: end + 2].replace(b"\r\n.", b"\r\n")[skip:]
            return
        held = next((size for size in (4, 3, 2, 1) if data.endswith(_END[:size])), 0)
        data, pending = data[: len(data) - held], data[len(data) - held :]
        if data:
            yield data.replace(b"\r\n.", b"\r\n")[skip:]
            skip = 0


class Stuffer:
    """Frames a message for sending. A false end of data gets a second dot too, so none can be smuggled."""

    def __init__(self) -> None:
        self._sent = b"\r\n"  # the last two bytes, which say whether a dot starts a line
        self._held = b""

    def feed(self, piece: bytes) -> bytes:
        data = self._held + piece
        # What a final dot means depends on the byte after it.
        data, self._held = (data[:-1], b".") if data.endswith(b".") else (data, b"")
        window = self._sent + data
        self._sent = window[-2:]
        dots = [dot.start() for dot in _DOT_TO_DOUBLE.finditer(window + self._held, 2)]
        cuts = [2, *(dot for dot in dots if dot < len(window)), len(window)]
        return b".".join(window[start:end] for start, end in pairwise(cuts))

    def finish(self) -> bytes:
        return (b"" if self._sent == b"\r\n" and not self._held else self.feed(b"\r\n")) + b".\r\n"
