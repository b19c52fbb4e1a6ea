"""Finds the addresses of pictures and links in HTML and CSS.

A scan rather than a parse: it takes linear time on any input, which building a tree does not, and it sees
into the conditional comments that Outlook shows.
"""

import html
import re
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes

from imagespamd.extraction.transfer import from_base64

_VALUE = rb"""\s*+=\s*+(?:"([^"]*+)|'([^']*+)|([^\s>]++))"""
# Separate patterns that each open with a literal are several times faster than one with alternatives.
_SOURCE = re.compile(rb"src" + _VALUE)
_LINK = re.compile(rb"href" + _VALUE)
_BACKGROUND = re.compile(rb"background" + _VALUE)
_CSS_URL = re.compile(rb"""url\(\s*+(?:"([^"]*+)|'([^']*+)|([^)]*+))""")
_OTHER_DATA = re.compile(  # srcset, href, poster, image-set(), a script
    rb"""data:(?:(?<="data:)[^"]*+|(?<='data:)[^']*+|(?<=[\s,=;]data:)[^\s"'<>&]*+)"""
)
_DISGUISED = (
    re.compile(rb"&#(?:[xX]0*+([0-9a-fA-F]{2})(?![0-9a-fA-F])|0*+(\d{2,3})(?!\d));?"),
    re.compile(rb"\\0{0,4}([4-7][0-9a-fA-F])() ?"),
)
_DESCRIPTOR = re.compile(rb" [\d.]{1,6}[wx]\s*(?:,|$)")
_REMOTE = re.compile(rb"(?:https?:)?//", re.I)
_NOT_A_PICTURE = re.compile(rb"\.(?:woff2?|[ot]tf|eot|css|js)\b|//fonts\.", re.I)
_SVG_EDGE = re.compile(rb"<(/?)svg[\s>]")


def undisguised(markup: bytes) -> bytes:
    """With letters that were written as character references or CSS escapes put back."""
    for disguise in _DISGUISED:
        markup = disguise.sub(_letter, markup)
    return markup


def _letter(found: re.Match[bytes]) -> bytes:
    character = chr(int(found[1], 16) if found[1] else int(found[2])).encode()
    return character if character.isalnum() or character in b"():" else found[0]


def picture_addresses(markup: bytes) -> Iterator[bytes]:
    """Every address that may be shown as a picture, each once."""
    lower = markup.lower()
    seen: set[bytes] = set()
    starts: set[int] = set()
    for pattern in (_SOURCE, _BACKGROUND, _CSS_URL, _OTHER_DATA):
        for found in pattern.finditer(lower):
            start, end = found.span(found.lastindex or 0)
            if start in starts:
                continue
            starts.add(start)
            value = markup[start:end]
            for candidate in _DESCRIPTOR.split(value) if pattern is _OTHER_DATA else (value,):
                if (address := clean_address(candidate)) and address not in seen:
                    seen.add(address)
                    yield address


def link_addresses(markup: bytes) -> Iterator[bytes]:
    """Where a click could lead, in lower case."""
    return (clean_address(found[found.lastindex or 0]) for found in _LINK.finditer(markup.lower()))


def clean_address(value: bytes) -> bytes:
    """As a browser reads it: references resolved, and line breaks and tabs dropped."""
    if b"&" in value and not _REMOTE.match(value):
        try:
            value = html.unescape(value.decode(errors="replace")).encode()
        except ValueError:  # a reference of thousands of digits
            value = value.replace(b"&", b"")
    for ignored in (b"\n", b"\r", b"\t"):
        value = value.replace(ignored, b"")
    return value.strip(b" \"'\f\x00\x01")


def is_remote_picture(address: bytes) -> bool:
    return bool(_REMOTE.match(address)) and not _NOT_A_PICTURE.search(address)


def data_uri_content(address: bytes) -> bytes | None:
    if address[:5].lower() != b"data:":
        return None
    header, _, payload = address.partition(b",")
    payload = unquote_to_bytes(payload) if b"%" in payload else payload
    return from_base64(payload) if b"base64" in header.lower() else payload


def inline_drawings(markup: bytes) -> Iterator[bytes]:
    """The outermost svg elements, but for those in a data: URI."""
    depth = start = 0
    for edge in _SVG_EDGE.finditer(markup.lower()):
        if not edge[1]:
            start = start if depth else edge.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth and b"svg+xml" not in markup[max(0, start - 30) : start]:
                yield markup[start : edge.end()]
    if depth:
        yield markup[start:]
