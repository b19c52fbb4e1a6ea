"""Applies header edits to a message's bytes as they stream past. No other byte changes."""

import re

from imagespamd.policy.headers import HeaderEdits, fold

_NAME = re.compile(rb"([!-9;-~]+)[ \t]*:")
_MBOX_LINE = re.compile(rb">*From (?![ \t]*:).*\n")
_LONGEST_LINE = 64 * 1024  # of a longer one, only this much is awaited before deciding what it is


class Rewriter:
    """Give `feed` the message in pieces of any size, then call `finish`; send on what they return."""

    def __init__(self, edits: HeaderEdits, newline: str = "\r\n", *, headers_only: bool = False) -> None:
        self._headers_only = headers_only
        self._edits = edits
        self._newline = newline.encode()
        self._ours = "".join(
            f"{header[0]}: {fold(header, newline)}{newline}" for header in edits.add
        ).encode()
        self._pending = b""
        self._mid_line = False
        self._dropping = False
        self._in_body = False

    def feed(self, piece: bytes) -> bytes:
        if self._in_body:
            return b"" if self._headers_only else piece
        data, start = self._pending + piece, 0
        kept: list[bytes] = []
        while not self._in_body:
            end = data.find(b"\n", start) + 1
            if not end and len(data) - start < _LONGEST_LINE:
                self._pending = data[start:]
                return b"".join(kept)
            end = end or len(data)
            kept.append(self._line(data[start:end]))
            start = end
        self._pending = b""
        return b"".join([*kept, self.feed(data[start:])])

    def finish(self) -> bytes:
        return self._line(self._pending) if self._pending else self._ours

    def _line(self, line: bytes) -> bytes:
        if self._ours and _MBOX_LINE.match(line):
            return line  # MTAs allow it only on top. Below ours it would turn every header into body
        ours, self._ours = self._ours, b""
        if not self._mid_line:
            if line in (b"\n", b"\r\n"):
                self._in_body, self._dropping = True, False
            elif not line.startswith((b" ", b"\t")):
                name = _NAME.match(line)
                self._dropping = bool(name and self._edits.removes(name[1].decode()))
            elif ours:
                # A message that starts with a blank has no headers, and must not continue ours.
                self._in_body = True
                return ours + self._newline + self.feed(line)
        self._mid_line = not line.endswith(b"\n")
        return ours if self._dropping else ours + line
