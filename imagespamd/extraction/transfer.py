"""Transfer encodings, undone as forgivingly as mail clients undo them. Never raises."""

import binascii
import re
import string
from collections.abc import Iterator
from contextlib import suppress

import pybase64

_NOT_BASE64 = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}+/=".encode()))
_PADDING = re.compile(rb"=+")
_MOST_PADDINGS = 100_000
_PADDED_SOFT_BREAK = re.compile(rb"=[ \t]+(?=\r?\n)")
_UUENCODED = re.compile(rb"begin [0-7]{3,4} ([^\r\n]{0,255})\r?\n((?:[ -`]{1,90}\r?\n)++)")


def undo_transfer(body: bytes, encoding: bytes) -> bytes:
    """`encoding` is the header's value, which may carry spaces, quotes or a comment."""
    encoding = encoding.lower()
    if b"base64" in encoding:
        return from_base64(body)
    if b"quoted-printable" in encoding:
        return binascii.a2b_qp(_PADDED_SOFT_BREAK.sub(b"=", body))
    if b"uue" in encoding:
        return next((data for _, data in uuencoded_files(body)), body)
    return body


def from_base64(text: bytes) -> bytes:
    """Skips junk, does without padding, and carries on after padding in the middle."""
    with suppress(binascii.Error):
        return pybase64.b64decode(text.replace(b"\n", b"").replace(b"\r", b""), validate=True)
    runs = _PADDING.split(text.translate(None, _NOT_BASE64), _MOST_PADDINGS)
    return b"".join(_from_unpadded(run.replace(b"=", b"")) for run in runs)


def _from_unpadded(run: bytes) -> bytes:
    return binascii.a2b_base64((run[:-1] if len(run) % 4 == 1 else run) + b"==")


def uuencoded_files(text: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and content of each `begin 644` block, which Outlook and Thunderbird show as attachments."""
    for block in _UUENCODED.finditer(text):
        # Some encoders add a check character, which the decoder would refuse.
        lines = (line[: 1 + (((line[0] - 32) & 63) * 4 + 2) // 3] for line in block[2].splitlines())
        yield block[1].decode(errors="replace"), b"".join(map(binascii.a2b_uu, lines))
