"""Splits a message into its leaf parts, as forgivingly as mail clients do.

Libraries are too slow for all mail (`email`), or refuse or misread damage that clients show pictures in
spite of. This works on offsets into the message and reads only the Content-* headers.
Raises nothing but LimitError.
"""

import email.errors
import email.header
import email.utils
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.limits import MAX_NESTING, Budget
from imagespamd.extraction.transfer import undo_transfer

_BLANK_LINE = re.compile(rb"\n\r*\n")
_CONTENT_FIELD = re.compile(
    rb"\ncontent-(type|transfer-encoding|disposition|id|location)[ \t]*:(.*(?:\n[ \t].*)*+)", re.I
)
_FIELD_OR_ENVELOPE = re.compile(rb"[!-9;-~]+[ \t]*:|>?From ")
_MAIL_FIELD = re.compile(rb"^(?:content-type|from|received|subject|mime-version)[ \t]*:", re.I | re.M)
_LEAD_IN = re.compile(rb"(?:\xef\xbb\xbf)?\s*")
_MEDIA_TYPE = re.compile(rb"[\w.+-]+\s*/\s*[\w.+-]*")
_COMMENT = re.compile(rb"\([^()]*\)")
_PARAMETER = re.compile(r"""[;\s]([\w*-]++)\s*+=\s*+("(?:[^"\\]|\\.)*+"?|[^;\s]*)""")
_DELIMITER_END = re.compile(rb"(--)?[ \t\r]*+(?:\n|\Z)")
_ANY_LINE_END = re.compile(rb"(--)?.*\n?")
_LONGEST_NAME = 200
_MOST_PIECES = 100  # of one parameter


@dataclass(frozen=True)
class Part:
    data: bytes  # with the transfer encoding undone
    media_type: str = ""
    name: str = ""
    charset: str = ""
    addresses: tuple[bytes, ...] = ()  # the URLs by which an HTML body can refer to it
    depth: int = 0


def is_message(data: bytes) -> bool:
    """Whether a file opens with a mail header. Checked before signatures: `GIF89a:` is a valid field name."""
    start = _header_start(data)
    if not _FIELD_OR_ENVELOPE.match(data, start, start + 1000):
        return False
    return bool(_MAIL_FIELD.search(header_block(data)))


def split_message(data: bytes, budget: Budget, depth: int) -> Iterator[Part | Gap]:
    """The leaves in order. An enclosed message is one leaf."""
    if data.find(b"\n", 0, 4096) < 0 and b"\n" not in data.rstrip():
        data = data.replace(b"\r", b"\n")
    start = _header_start(data) if is_message(data) else 0
    return _leaves(data, start, len(data), "text/plain", budget, depth)


def header_block(data: bytes) -> bytes:
    start = _header_start(data)
    return data[start : _body_start(data, start, len(data))]


def _header_start(data: bytes) -> int:
    """Editors and copying leave a byte order mark or blank lines before a saved message."""
    lead_in = _LEAD_IN.match(data)
    return lead_in.end() if lead_in else 0


def _body_start(data: bytes, start: int, end: int) -> int:
    if data.startswith((b"\n", b"\r\n"), start, end):
        return data.index(b"\n", start) + 1
    blank = _BLANK_LINE.search(data, start, end)
    return blank.end() if blank else end


def _leaves(
    data: bytes, start: int, end: int, default_type: str, budget: Budget, depth: int
) -> Iterator[Part | Gap]:
    budget.spend_part()
    if depth > MAX_NESTING:
        yield Gap("nesting-limit")
        return
    body = _body_start(data, start, end)
    # Clients differ on a repeated header, so each reading is followed.
    fields: dict[bytes, list[bytes]] = {}
    for field in islice(_CONTENT_FIELD.finditer(b"\n" + data[start:body]), _MOST_PIECES):
        fields.setdefault(field[1].lower(), []).append(
            field[2].replace(b"\r", b"").replace(b"\n", b"").strip()
        )
    if not fields and not _FIELD_OR_ENVELOPE.match(data, start, min(end, start + 1000)):
        body = start
    readings = [
        (content_type, encoding)
        for content_type in _first_and_last(fields.get(b"type", [b""]))
        for encoding in _first_and_last(fields.get(b"transfer-encoding", [b""]))
    ]
    for content_type, encoding in readings:
        media_type = _media_type(content_type) or default_type
        if media_type.startswith("multipart/") and (boundary := _parameter(content_type, "boundary")):
            inner_type = "message/rfc822" if media_type == "multipart/digest" else "text/plain"
            sections = 0
            for first, last in _sections(data, body, end, boundary.rstrip().encode("latin-1", "replace")):
                sections += 1
                yield from _leaves(data, first, last, inner_type, budget, depth + 1)
            if sections:
                continue
            if (decoded := undo_transfer(data[body:end], encoding)) != data[body:end]:
                # RFC 2045 forbids encoding a multipart, but some clients undo it.
                yield Part(
                    b"Content-Type: " + content_type + b"\n\n" + decoded, "message/rfc822", depth=depth
                )
                continue
        budget.spend_bytes(end - body)
        yield _part(undo_transfer(data[body:end], encoding), media_type, content_type, fields, depth)


def _first_and_last(values: list[bytes]) -> list[bytes]:
    return values[:1] if values[0].lower() == values[-1].lower() else [values[0], values[-1]]


def _sections(data: bytes, start: int, end: int, boundary: bytes) -> Iterator[tuple[int, int]]:
    """Carries on past the closing delimiter, and does without one."""
    marker = b"\n--" + boundary
    # Whole lines first, since one boundary may begin with another. RFC 2046 also allows text after it.
    for line_end in (_DELIMITER_END, _ANY_LINE_END):
        found = False
        opened: int | None = None
        offset = max(0, start - 1)
        while (at := data.find(marker, offset, end)) >= 0:
            offset = at + len(marker)
            if not (rest := line_end.match(data, offset, end)):
                continue
            found = True
            if opened is not None and at > opened:
                yield opened, at - (data[at - 1] == ord("\r"))
            opened = None if rest[1] else rest.end()
        if opened is not None and opened < end:
            yield opened, end
        if found:
            return


def _part(
    data: bytes, media_type: str, content_type: bytes, fields: dict[bytes, list[bytes]], depth: int
) -> Part:
    disposition = fields.get(b"disposition", [b""])[0]
    name = _readable(_parameter(disposition, "filename") or _parameter(content_type, "name"))
    addresses = [b"cid:" + identifier.strip(b"<> ") for identifier in fields.get(b"id", ())]
    addresses += fields.get(b"location", ())
    if name:  # Outlook also resolves these
        addresses += [b"cid:" + name.encode(errors="replace"), name.encode(errors="replace")]
    charset = _parameter(content_type, "charset").lower() if media_type.startswith("text/") else ""
    return Part(data, media_type, name, charset, tuple(addresses), depth)


def _media_type(content_type: bytes) -> str:
    found = _MEDIA_TYPE.match(_COMMENT.sub(b"", content_type).lstrip(b" \t\"'"))
    return b"".join(found[0].split()).decode().lower() if found else ""


def _parameter(field: bytes, name: str) -> str:
    """A parameter's value, with RFC 2231 pieces joined. Other 8-bit bytes come back as Latin-1."""
    pairs = (found.groups() for found in _PARAMETER.finditer(field.decode("latin-1")))
    pieces = list(
        islice(((name + key[len(name) :], value) for key, value in pairs if _names(key, name)), _MOST_PIECES)
    )
    if not pieces:
        return ""
    if pieces[0][0] == name:
        return email.utils.unquote(pieces[0][1]).removeprefix('"')
    try:
        value = email.utils.decode_params([("", ""), *pieces])[1][1]
    except (TypeError, ValueError):  # numbered and unnumbered pieces together
        return email.utils.unquote(pieces[0][1])
    return email.utils.unquote(value[2] if isinstance(value, tuple) else value)


def _names(key: str, name: str) -> bool:
    return key.lower().partition("*")[0] == name


def _readable(name: str) -> str:
    name = name[: 4 * _LONGEST_NAME].encode("latin-1", "replace").decode(errors="replace")
    return decoded_words(name)[-_LONGEST_NAME:]


def decoded_words(value: str) -> str:
    """With RFC 2047's encoded words undone, or as it is where they are damaged."""
    if "=?" in value:
        with suppress(email.errors.MessageError, LookupError, ValueError):
            value = str(email.header.make_header(email.header.decode_header(value)))
    return value.encode(errors="replace").decode()
