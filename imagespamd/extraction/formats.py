"""Tells what a file is, and how large a picture, from its first bytes. Names and declared types lie."""

import re
import struct
from typing import Literal

Kind = Literal["raster", "pdf", "svg", "html", "zip", "ole", "tnef"]
Size = tuple[int, int]

_SIGNATURES: dict[Kind, re.Pattern[bytes]] = {
    "raster": re.compile(
        rb"\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|RIFF....WEBP|BM.{12}[\x0c-\x7c]\0\0\0|II[*+]\0|MM\0[*+]"
        rb"|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])"
        rb"|\0\0\x01\0[\x01-\x20]\0...[\0\xff][\0\x01]\0"  # ICO, which browsers show in an img
        rb"|\0\0\0\x0cJXL ",  # some clients show JPEG XL, so it must be reported as not read
        re.S,
    ),
    "pdf": re.compile(rb"%PDF-"),
    "zip": re.compile(rb"PK\x03\x04"),
    "ole": re.compile(rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    "tnef": re.compile(rb"\x78\x9f\x3e\x22"),
}
_ROOT_ELEMENT = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:\s++|<\?.*?\?>|<!--.*?-->|<!doctype\s+svg[^>\[]*+(?:\[.*?\]\s*)?>)*+"
    rb"<(?:(?P<svg>(?:\w+:)?svg)|!doctype\s+html|html|head|body|meta|img|div|table|center|style)[\s>/]",
    re.S | re.I,
)
_SVG_TAG = re.compile(rb"<svg\s[^>]*", re.I)
_SVG_SIDE = re.compile(rb"""\s(width|height)\s*=\s*["']?(\d{1,6})(?:\.\d+)?(?:px)?["'\s]""")
_JPEG_MARKER = re.compile(rb"\xff([^\0\xff\x01\xd0-\xd8])")
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_SEGMENTS = 200


def sniff(data: bytes) -> Kind | None:
    for kind, signature in _SIGNATURES.items():
        if signature.match(data):
            return kind
    if data.find(b"%PDF-", 0, 1029) > 0 and b"endobj" in data:  # viewers skip up to 1 KB of anything
        return "pdf"
    if root := _ROOT_ELEMENT.match(as_utf8(data[:4096]) if _is_utf16(data) else data):
        return "svg" if root["svg"] else "html"
    return None


def as_utf8(markup: bytes, charset: str = "") -> bytes:
    """Markup in an encoding whose tags are ASCII. Only the encodings in which they are not get converted."""
    if _is_utf16(markup):
        charset = "utf-16"
    if charset in ("utf-7", "utf-16", "utf-16le", "utf-16be"):
        return markup.decode(charset, "replace").encode(errors="replace")
    return markup


def _is_utf16(markup: bytes) -> bool:
    return markup.startswith((b"\xff\xfe", b"\xfe\xff"))


def stated_size(data: bytes) -> Size | None:
    """Width and height from the header of the common formats, without running a decoder."""
    try:
        if data.startswith(b"\x89PNG") and data[12:16] == b"IHDR":
            return _pair(">II", data, 16)
        if data.startswith(b"\xff\xd8"):
            return _jpeg_size(data)
        if data.startswith(b"GIF8"):
            return _gif_size(data)
        if data.startswith(b"RIFF"):
            return _webp_size(data)
        if data.startswith(b"BM"):
            return _pair("<HH" if data[14] == 12 else "<ii", data, 18)
    except (struct.error, IndexError):
        return None
    return _svg_size(data) if sniff(data) == "svg" else None


def _pair(layout: str, data: bytes, offset: int) -> Size:
    first, second = struct.unpack_from(layout, data, offset)
    return abs(first), abs(second)


def _jpeg_size(data: bytes) -> Size | None:
    offset = 2
    for _ in range(_MOST_SEGMENTS):
        if not (marker := _JPEG_MARKER.search(data, offset)):
            break
        if marker[1][0] in _JPEG_FRAMES:
            height, width = _pair(">HH", data, marker.end() + 3)
            return width, height
        offset = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
    return None


def _gif_size(data: bytes) -> Size | None:
    """Browsers grow the screen to hold the first frame, so a 1x1 screen proves nothing."""
    width, height = _pair("<HH", data, 6)
    offset = 13 + (6 << (data[10] & 7) if data[10] & 0x80 else 0)
    in_extension = False
    for _ in range(_MOST_SEGMENTS):
        if in_extension:
            in_extension = data[offset] > 0
            offset += data[offset] + 1
        elif data[offset] == ord("!"):
            in_extension = True
            offset += 2
        elif data[offset] == ord(","):
            left, top, across, down = struct.unpack_from("<4H", data, offset + 1)
            return max(width, left + across), max(height, top + down)
        else:
            break
    return None


def _webp_size(data: bytes) -> Size | None:
    match data[12:16]:
        case b"VP8 ":
            width, height = _pair("<HH", data, 26)
            return width & 0x3FFF, height & 0x3FFF
        case b"VP8L":
            bits = int.from_bytes(data[21:25], "little")
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    return None


def _svg_size(data: bytes) -> Size | None:
    """Only for a drawing that cannot be other than its first tag says: CSS overrides these attributes."""
    tag = _SVG_TAG.search(data, 0, 4096)
    if not tag or b"<!" in data[: tag.start()] or b"style" in tag[0] or b"<style" in data:
        return None
    sides = dict(_SVG_SIDE.findall(tag[0] + b" "))
    return (int(sides[b"width"]), int(sides[b"height"])) if len(sides) == 2 else None
