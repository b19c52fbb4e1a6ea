"""What is known of a message besides its pictures. Plain data: safe to import on the event loop."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# "Please see the invoice" is as much spam's as anyone's, so a note says nothing until it has some length.
SILENT_WORDS, FULL_WORDS = 12, 32


def strength_of(distinct_words: int) -> float:
    return min(1, max(0, (distinct_words - SILENT_WORDS) / (FULL_WORDS - SILENT_WORDS)))


@dataclass(frozen=True)
class Shown:
    """What a message's pictures hold."""

    targets: tuple[str, ...] = ()  # QR payloads, and the links of PDFs
    text: str = ""


@dataclass(frozen=True)
class Ties:
    """A message's place in the trust graph. Each number is the key of a name."""

    links: tuple[int, ...] = ()  # every domain that it links to or shows, and its parents
    blamed: tuple[int, ...] = ()  # those that would answer for it, were it spam
    senders: tuple[int, ...] = ()  # a proven author's address, then its domains unless strangers share them
    home: int | None = None  # that author's registered domain, as a link


@dataclass(frozen=True)
class Context:
    ties: Ties = Ties()
    # These two stay empty where the words were not read.
    signals: Mapping[str, float] = field(default_factory=dict)  # by test; 0 is no evidence
    words: bytes = b""  # the slot of each distinct word, as little-endian uint16, sorted
