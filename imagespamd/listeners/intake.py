"""Bounds the memory of the messages in hand, and knows when there are none. Safe from any thread."""

import asyncio
import io
import threading
from collections.abc import AsyncIterator
from typing import Self

from imagespamd.extraction.limits import MAX_MESSAGE_BYTES

PIECE_BYTES = 128 * 1024
SMALL_MESSAGE_BYTES = 2**20
LARGE_SHARE = 0.75  # of the budget; the rest is kept so that a flood of large mail cannot stop small mail


class Intake:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.bytes = 0
        self.messages = 0
        self.lock = threading.Lock()


class Message:
    """One message in progress, from its first command until `close`."""

    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self._buffer = io.BytesIO()
        self._charged = 0
        self._open = True
        self.size = 0  # of all that was offered
        self.overloaded = False
        with intake.lock:
            intake.messages += 1

    def add(self, piece: bytes) -> bytes:
        """Returns what could not be held. What is held is always a prefix of the message."""
        # One byte past the limit tells the scanner that the message is too large, as a whole file would.
        kept = piece[: max(0, MAX_MESSAGE_BYTES + 1 - self.size)]
        self.size += len(piece)
        intake = self._intake
        limit = intake.budget * (1 if self.size <= SMALL_MESSAGE_BYTES else LARGE_SHARE)
        with intake.lock:
            if self.overloaded or (kept and intake.bytes + len(kept) > limit):
                self.overloaded = True
                return piece
            intake.bytes += len(kept)
            self._charged += len(kept)
        self._buffer.write(kept)
        return piece[len(kept) :]

    @property
    def data(self) -> bytes:
        return self._buffer.getvalue()  # CPython shares the buffer: no copy

    async def pieces(self) -> AsyncIterator[bytes]:
        """What is held, with a turn for other connections between the pieces."""
        for start in range(0, self._charged, PIECE_BYTES):
            if start:
                await asyncio.sleep(0)
            yield self.data[start : start + PIECE_BYTES]

    def release(self) -> None:
        """Gives the memory back, for others to finish with."""
        self._buffer = io.BytesIO()
        with self._intake.lock:
            self._intake.bytes -= self._charged
            self._charged = 0

    def close(self) -> None:
        self.release()
        with self._intake.lock:
            self._intake.messages -= self._open
            self._open = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
