"""A picture's fingerprint, and whether another picture is a copy of it. Plain Python: safe on the event loop.

The pixels find a copy, and owe nothing to the model. Words, numbers and links then tell it from another
document in the same layout; they are compared loosely, since each OCR engine misreads in its own way.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import Self

FORMAT = 1  # stored fingerprints outlive their pictures, so a new format must go on reading this one
OUTLINE_BITS, OUTLINE_BYTES = 143, 18
FIRM_BITS = 48
WORDING_BITS = 256
SHAPE_STEPS = 20  # to a unit of log(width / height)
_HEAD = struct.Struct(f"<B{OUTLINE_BYTES}s{OUTLINE_BYTES}sb{WORDING_BITS // 8}sB")

# Differing bits of two outlines. Unrelated pictures differ in about 55 under their best framing.
_ALL_BUT_EQUAL, _ALIKE, AKIN = 16, 24, 40
# And of two wordings. Unrelated texts differ in about 124.
_SAME_WORDS, _MOSTLY_SAME_WORDS, _MISREAD_WORDS = 60, 80, 96
_SAME_SHAPE = 6
_LONG_NUMBER, _PHONE_NUMBER = 7, 9  # digits


@dataclass(frozen=True)
class Fingerprint:
    outline: int
    firm: int  # marks the outline's steadiest bits
    shape: int
    wording: int  # 0 with too few words
    numbers: tuple[str, ...]
    links: bytes

    def pack(self) -> bytes:
        outline, firm = (bits.to_bytes(OUTLINE_BYTES, "little") for bits in (self.outline, self.firm))
        wording = self.wording.to_bytes(WORDING_BITS // 8)
        head = _HEAD.pack(FORMAT, outline, firm, self.shape, wording, len(self.links))
        return head + self.links + " ".join(self.numbers).encode()

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        """For one that `is_comparable`."""
        _, outline, firm, shape, wording, links = _HEAD.unpack_from(packed)
        rest = packed[_HEAD.size :]
        return cls(
            int.from_bytes(outline, "little"),
            int.from_bytes(firm, "little"),
            shape,
            int.from_bytes(wording),
            tuple(rest[links:].decode("latin-1").split()),
            rest[:links],
        )


def is_comparable(packed: bytes) -> bool:
    """A featureless picture has an empty fingerprint, and matches only its own file."""
    return len(packed) >= _HEAD.size and packed[0] == FORMAT


def outline_in(packed: bytes) -> bytes:
    return packed[1 : 1 + OUTLINE_BYTES]


class Suspect:
    """A picture that may be a copy of a known one. Without `views`, it has only its stored framing."""

    def __init__(self, packed: bytes, views: bytes = b"") -> None:
        self.fingerprint = own = Fingerprint.unpack(packed)
        self.firm_bits = [bit for bit in range(OUTLINE_BITS) if own.firm >> bit & 1]
        self._views = [
            int.from_bytes(views[start : start + OUTLINE_BYTES], "little")
            for start in range(0, len(views), OUTLINE_BYTES)
        ] or [own.outline]

    def copies(self, packed: bytes, strictly: bool = False) -> bool:
        """`strictly` is for clearing a picture: nothing may have been added to it."""
        own, known = self.fingerprint, Fingerprint.unpack(packed)
        if abs(own.shape - known.shape) > _SAME_SHAPE:
            return False
        pixels = min(map(int.bit_count, map(known.outline.__xor__, self._views)))
        if not own.wording or not known.wording:
            alike = pixels <= (_ALIKE if own.wording == known.wording else _ALL_BUT_EQUAL)
            alike &= not (strictly and own.wording)
        elif strictly:
            alike = pixels <= _ALIKE and (own.wording ^ known.wording).bit_count() <= _SAME_WORDS
        else:
            words = (own.wording ^ known.wording).bit_count()
            alike = pixels <= AKIN and words <= (_MISREAD_WORDS if pixels <= _ALIKE else _MOSTLY_SAME_WORDS)
        return alike and not _particulars_differ(own, known, strictly)


def _particulars_differ(own: Fingerprint, known: Fingerprint, strictly: bool) -> bool:
    """A fake invoice may be a real one with another account, phone number or payment code."""
    new_links, lost_links = set(own.links) - set(known.links), set(known.links) - set(own.links)
    if new_links and (lost_links or strictly):
        return True
    new, lost = _unexplained(own.numbers, known.numbers)
    longest_new, longest_lost = (max(map(len, numbers), default=0) for numbers in (new, lost))
    if strictly and longest_new >= _LONG_NUMBER:
        return True
    if len(known.numbers) > 1 and min(len(new), len(lost)) > max(1, len(known.numbers) / 3):
        return True
    return min(longest_new, longest_lost) >= _LONG_NUMBER or (
        longest_lost >= _PHONE_NUMBER and bool(own.wording)
    )


def _unexplained(these: Sequence[str], those: Sequence[str]) -> tuple[list[str], list[str]]:
    """The numbers on each side that are not on the other, even as a misreading."""
    these, those = [n for n in these if n not in those], [n for n in those if n not in these]
    misread = [(this, that) for this in these for that in those if _could_be_misread(this, that)]
    explained = {number for pair in misread for number in pair}
    return [n for n in these if n not in explained], [n for n in those if n not in explained]


def _could_be_misread(one: str, other: str) -> bool:
    """One digit is changed, or a run of them is dropped, as by a crop or a break in the number."""
    shorter = min(len(one), len(other))
    start = len(commonprefix([one, other]))  # noqa: RUF071
    end = len(commonprefix([one[::-1], other[::-1]]))  # noqa: RUF071
    if len(one) == len(other):
        return start + end >= shorter - 1
    return start + end >= shorter and 2 * shorter >= max(len(one), len(other))
