"""From a message or a bare file to the sources of its pictures.

All mail passes through here, so no pixel is decoded and nothing heavy is imported. Never raises on bad
input: what could not be looked at comes back as a `Gap`.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from urllib.parse import unquote_to_bytes

from imagespamd.extraction import markup, office
from imagespamd.extraction.contents import Contents, Gap, Letter, Source, Tile
from imagespamd.extraction.formats import Kind, as_utf8, sniff
from imagespamd.extraction.gtube import holds_gtube
from imagespamd.extraction.layout import lay_out
from imagespamd.extraction.letter import letter_of, noting_texts
from imagespamd.extraction.limits import (
    MAX_HTML_TAGS,
    MAX_MESSAGE_BYTES,
    MAX_NESTING,
    MAX_PARTS,
    Budget,
    LimitError,
)
from imagespamd.extraction.mime import Part, header_block, is_message, split_message
from imagespamd.extraction.ranking import is_icon, most_promising_first
from imagespamd.extraction.slices import find_mosaics
from imagespamd.extraction.smime import signed_content
from imagespamd.extraction.tnef import split_tnef
from imagespamd.extraction.transfer import uuencoded_files

_MESSAGE_TYPES = ("message/rfc822", "message/global", "message/news", "message/partial")
_SMIME_TYPES = ("application/pkcs7-mime", "application/x-pkcs7-mime")
_HTML_NAMES = (".htm", ".html", ".shtml", ".xhtml")
_FEW_PICTURES = 3  # so few are each large enough to be judged alone, if they are slices


def unpack(data: bytes, always_letter: bool = False) -> Contents:
    if len(data) > MAX_MESSAGE_BYTES:
        return Contents(gaps=(Gap("size-limit"),))
    budget = Budget()
    if is_message(data):
        texts: list[Part] = []
        contents = gather(noting_texts(split_message(data, budget, 0), texts), budget)
        if contents.sources or always_letter:
            return replace(contents, letter=letter_of(header_block(data), texts))
        return contents
    contents = _unpack_file(data, budget)
    return replace(contents, letter=Letter()) if contents.sources else contents


def _unpack_file(data: bytes, budget: Budget) -> Contents:
    kind = sniff(data)
    if kind in ("raster", "pdf", "svg"):
        return Contents((_source("file", data),), bare=True)
    if kind in ("html", "tnef") or _is_document(data, kind):
        return gather([Part(data, name="file")], budget)
    # Mail need not open with a header, but a binary file of some other kind must not pass for clean mail.
    unknown = [Gap("unknown-format")] if kind or b"\0" in data[:1024] else []
    return gather(chain(unknown, split_message(data, budget, 0)), budget)


def gather(parts: Iterable[Part | Gap], budget: Budget) -> Contents:
    """The contents of a message's or document's parts, and of all that is inside them."""
    gatherer = _Gatherer(budget)
    gatherer.add_container(parts, "")
    return gatherer.contents()


def _is_document(data: bytes, kind: Kind | None) -> bool:
    return (kind == "zip" and office.is_office(data)) or (kind == "ole" and office.is_locked_office(data))


def _source(origin: str, data: bytes) -> Source:
    return Source(origin, hashlib.sha256(data).digest(), data)


class _Gatherer:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._files: dict[bytes, Source] = {}  # by content, so a repeated file is hashed once
        self._mosaics: dict[bytes, Source] = {}
        self._joined: set[bytes] = set()
        self._shown_widths: dict[bytes, int] = {}
        self._gaps: dict[Gap, None] = {}
        self._remote: set[bytes] = set()
        self._gtube = False
        self._text_bytes = 0
        self._tags_left = MAX_HTML_TAGS
        self._places_left = 2 * MAX_PARTS

    def contents(self) -> Contents:
        sources = [*self._mosaics.values(), *(s for s in self._files.values() if s.data not in self._joined)]
        kept = (source for source in sources if not is_icon(source, self._shown_widths.get(source.data, 0)))
        return Contents(
            most_promising_first(kept),
            tuple(self._gaps),
            len(self._remote),
            self._gtube,
            text_bytes=self._text_bytes,
        )

    def add_container(self, parts: Iterable[Part | Gap], path: str) -> None:
        """HTML waits until the parts that it may refer to are known; each message has its own addresses."""
        addressed: dict[bytes, bytes] = {}
        bodies: list[tuple[Part, str]] = []
        try:
            for number, part in enumerate(parts, 1):
                if isinstance(part, Gap):
                    self._gaps[part] = None
                    continue
                origin = path + (part.name or f"part {number}")
                kind = sniff(part.data)
                self._add_part(part, kind, origin)
                if kind in ("raster", "svg"):
                    for address in part.addresses:
                        addressed.setdefault(address.lower(), part.data)
                if (
                    part.media_type == "text/html"
                    or part.name.lower().endswith(_HTML_NAMES)
                    or (kind == "html" and (part.name or part.media_type != "text/plain"))
                ):
                    bodies.append((part, origin))
        except LimitError as limit:
            self._gaps[Gap(limit.reason)] = None
        for part, origin in bodies:
            try:
                self._add_html(part, origin, addressed)
            except LimitError as limit:
                self._gaps[Gap(limit.reason)] = None

    def _add_part(self, part: Part, kind: Kind | None, origin: str) -> None:
        data, depth = part.data, part.depth + 1
        is_text = part.media_type.startswith(("text/", "multipart/"))
        if is_text:
            self._gtube = self._gtube or holds_gtube(data)
        if part.depth > MAX_NESTING:
            self._gaps[Gap("nesting-limit")] = None
        elif (part.name.lower().endswith(".eml") or not is_text) and (
            is_message(data) or (part.media_type in _MESSAGE_TYPES and not kind)
        ):
            self.add_container(split_message(data, self._budget, depth), f"{origin} > ")
        elif kind in ("raster", "pdf", "svg"):
            self._add_file(data, origin)
        elif kind == "tnef":
            self.add_container(split_tnef(data, self._budget, depth), f"{origin} > ")
        elif _is_document(data, kind):
            if kind == "ole":
                self._gaps[Gap("password-protected")] = None
            elif office.may_show_pictures(data):
                self._add_file(data, origin)
        elif part.media_type in _SMIME_TYPES and (signed := signed_content(data)) is not None:
            self.add_container(split_message(signed, self._budget, depth), f"{origin} > ")
        elif part.media_type in (*_SMIME_TYPES, "application/pgp-encrypted"):
            self._gaps[Gap("encrypted")] = None
        elif is_text:
            self._text_bytes += len(data)
            for name, content in uuencoded_files(data):
                self._add_embedded(content, f"{origin} > {name}", depth)

    def _add_file(self, data: bytes, origin: str) -> bytes:
        if data not in self._files:
            self._files[data] = _source(origin, data)
        return self._files[data].data

    def _add_embedded(self, data: bytes, origin: str, depth: int) -> None:
        self._budget.spend_part()
        self._budget.spend_bytes(len(data))
        self.add_container([Part(data, name=origin, depth=depth)], "")

    def _add_html(self, part: Part, origin: str, addressed: dict[bytes, bytes]) -> None:
        html = markup.undisguised(as_utf8(part.data, part.charset))
        shown: dict[bytes, bytes] = {}
        embedded = 0
        for address in markup.picture_addresses(html):
            if (data := markup.data_uri_content(address)) is not None:
                embedded += 1
                self._add_embedded(data, f"{origin} > data: URI {embedded}", part.depth + 1)
                if data in self._files:
                    shown[address] = self._files[data].data
            elif addressed and (data := addressed.get(unquote_to_bytes(address).lower())):
                shown[address] = data
            elif markup.is_remote_picture(address):
                self._remote.add(address)
        for number, drawing in enumerate(markup.inline_drawings(html), 1):
            self._add_embedded(drawing, f"{origin} > svg {number}", part.depth + 1)
        if shown and (tags := html.count(b"<")) <= self._tags_left:
            self._tags_left -= tags
            self._join(lay_out(html, lambda address: self._place(shown.get(address))), origin)
        elif len(shown) > _FEW_PICTURES:
            raise LimitError("html-limit")

    def _place(self, data: bytes | None) -> bytes | None:
        self._places_left -= data is not None
        if self._places_left < 0:
            raise LimitError("html-limit")
        return data

    def _join(self, placed: list[Tile], origin: str) -> None:
        for tile in placed:
            self._shown_widths[tile.data] = max(tile.width, self._shown_widths.get(tile.data, 0))
        for mosaic in find_mosaics([tile for tile in placed if sniff(tile.data) == "raster"]):
            plan = [
                (
                    self._files[self._add_file(tile.data, origin)].digest,
                    tile.left,
                    tile.top,
                    tile.width,
                    tile.height,
                )
                for tile in mosaic.tiles
            ]
            digest = hashlib.sha256(repr(plan).encode()).digest()
            source = Source(f"{origin} > {len(plan)} tiles", digest, b"", mosaic.tiles)
            if not is_icon(source):
                self._mosaics.setdefault(digest, source)
                if mosaic.replaces_tiles:
                    self._joined.update(tile.data for tile in mosaic.tiles)
