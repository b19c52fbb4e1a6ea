"""The files in Outlook's winmail.dat (MS-OXTNEF). Damage ends the reading; raises nothing but LimitError."""

import struct
from collections.abc import Iterator
from contextlib import suppress

from imagespamd.extraction.limits import MAX_PARTS, Budget, LimitError
from imagespamd.extraction.mime import Part

_NEW_ATTACHMENT, _TITLE, _DATA, _MESSAGE_PROPERTIES, _ATTACHMENT_PROPERTIES = (
    0x9002,
    0x8010,
    0x800F,
    0x9003,
    0x9005,
)
_HTML_BODY, _ATTACHED_DATA, _LONG_NAME, _CONTENT_ID = 0x1013, 0x3701, 0x3707, 0x3712
_OBJECT, _UNICODE, _MULTIPLE = 0x0D, 0x1F, 0x1000
_VARIABLE = (_OBJECT, 0x1E, _UNICODE, 0x102)
_FIXED_LENGTHS = {0x05: 8, 0x06: 8, 0x07: 8, 0x14: 8, 0x40: 8, 0x48: 16}  # the rest are padded to 4
_MOST_PROPERTIES = 1000
_MOST_VALUES = 100


def split_tnef(data: bytes, budget: Budget, depth: int) -> Iterator[Part]:
    """The HTML body and the attachments. An enclosed message is a TNEF file of its own."""
    attachment: dict[int, bytes] = {}
    for attribute, value in _attributes(data):
        if attribute == _NEW_ATTACHMENT or (attribute == _DATA and _ATTACHED_DATA in attachment):
            yield from _attachment(attachment, budget, depth)
            attachment = {}
        if attribute == _DATA:
            attachment[_ATTACHED_DATA] = value
        elif attribute == _TITLE:
            attachment.setdefault(_LONG_NAME, value)
        elif attribute in (_ATTACHMENT_PROPERTIES, _MESSAGE_PROPERTIES):
            budget.spend_part()
            properties = _properties(value)
            if _HTML_BODY in properties:
                yield Part(properties[_HTML_BODY], "text/html", depth=depth)
            if attribute == _ATTACHMENT_PROPERTIES:
                if _ATTACHED_DATA in properties:
                    yield from _attachment(attachment, budget, depth)
                attachment |= properties
    yield from _attachment(attachment, budget, depth)


def _attachment(properties: dict[int, bytes], budget: Budget, depth: int) -> Iterator[Part]:
    if data := properties.get(_ATTACHED_DATA):
        budget.spend_part()
        budget.spend_bytes(len(data))
        name = properties.get(_LONG_NAME, b"")[:200].rstrip(b"\0").decode(errors="replace")
        address = b"cid:" + properties.get(_CONTENT_ID, b"").rstrip(b"\0")
        yield Part(data, name=name, addresses=(address,), depth=depth)


def _attributes(data: bytes) -> Iterator[tuple[int, bytes]]:
    offset = 6
    for _ in range(10 * MAX_PARTS):
        if offset + 9 > len(data):
            return
        attribute, length = struct.unpack_from("<xH2xI", data, offset)
        yield attribute, data[offset + 9 : offset + 9 + length]
        offset += 9 + length + 2
    raise LimitError("part-limit")


def _properties(data: bytes) -> dict[int, bytes]:
    """The MAPI properties of variable length, with text as UTF-8."""
    found = {}
    offset = 4
    with suppress(struct.error):
        for _ in range(_MOST_PROPERTIES):
            kind, identifier = struct.unpack_from("<HH", data, offset)
            offset += 4
            if identifier >= 0x8000:  # named: a GUID, then a number or a string
                by_string, length = struct.unpack_from("<II", data, offset + 16)
                offset += 24 + (_padded(length) if by_string else 0)
            count = 1
            if kind & _MULTIPLE or kind in _VARIABLE:
                (count,) = struct.unpack_from("<I", data, offset)
                offset += 4
            kind &= ~_MULTIPLE
            if kind not in _VARIABLE:
                offset += count * _FIXED_LENGTHS.get(kind, 4)
                continue
            for _ in range(min(count, _MOST_VALUES)):
                (length,) = struct.unpack_from("<I", data, offset)
                value = data[offset + 4 + (16 if kind == _OBJECT else 0) : offset + 4 + length]
                found[identifier] = (
                    value.decode("utf-16le", "replace").encode() if kind == _UNICODE else value
                )
                offset += 4 + _padded(length)
    return found


def _padded(length: int) -> int:
    return (length + 3) & ~3
