"""What a message holds, before any pixel is decoded. Plain data that crosses process boundaries."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tile:
    """A raster file and the place where an HTML body shows it, in CSS pixels."""

    data: bytes
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True)
class Source:
    """One file, or one set of tiles, that decodes to pictures."""

    origin: str  # where in the message, for people; may hold text from the message
    digest: bytes  # equal digests decode to equal pictures
    data: bytes  # empty for a set of tiles
    tiles: tuple[Tile, ...] = ()

    @property
    def size(self) -> int:
        """In bytes."""
        return len(self.data) + sum(map(len, {tile.data for tile in self.tiles}))


@dataclass(frozen=True)
class Gap:
    """Something that was not looked at, and why. `reason` is a fixed token such as `page-limit`."""

    reason: str


@dataclass(frozen=True)
class Body:
    data: bytes
    is_html: bool
    charset: str


@dataclass(frozen=True)
class Letter:
    """A message's own header and text, bounded and not yet parsed. A bare file has an empty one."""

    head: bytes = b""
    bodies: tuple[Body, ...] = ()


@dataclass(frozen=True)
class Contents:
    sources: tuple[Source, ...] = ()  # distinct, most promising first
    text_bytes: int = field(default=0, kw_only=True)  # of its text parts, markup included
    gaps: tuple[Gap, ...] = ()
    remote_images: int = 0
    gtube: bool = False  # the test string is in a text part
    bare: bool = False  # the input is one picture or PDF, not mail
    letter: Letter | None = None  # of mail without pictures, only on request
