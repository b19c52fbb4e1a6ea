"""Finds the outlines nearest to a query among very many, exactly, with no numpy and little memory.

The outlines are held transposed: one long integer for each bit, with a place in it for each outline. Adding
up some of those integers, as a circuit would, counts the differing bits of every outline at once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from imagespamd.traits.fingerprint import OUTLINE_BITS, OUTLINE_BYTES

_DIGITS = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


@dataclass(frozen=True)
class Index:
    size: int = 0
    _ones: tuple[int, ...] = (0,) * OUTLINE_BITS
    _zeros: tuple[int, ...] = (0,) * OUTLINE_BITS

    def extended(self, outlines: Sequence[bytes]) -> "Index":
        if not outlines:
            return self
        rows, size = b"".join(reversed(outlines)), self.size + len(outlines)
        ones = tuple(
            old | int(rows[bit // 8 :: OUTLINE_BYTES].translate(_DIGITS[bit % 8]), 2) << self.size
            for bit, old in enumerate(self._ones)
        )
        everyone = (1 << size) - 1
        return Index(size, ones, tuple(column ^ everyone for column in ones))

    def near(self, outline: int, bits: Sequence[int], furthest: int) -> Iterator[int]:
        """The places of the outlines that differ in at most `furthest` of these bits, nearest first."""
        differing = [(self._zeros if outline >> bit & 1 else self._ones)[bit] for bit in bits]
        yield from _by_count(_add(differing), (1 << self.size) - 1, furthest)


def _add(addends: list[int]) -> list[int]:
    """The binary digits of each place's sum, lowest first."""
    digits = []
    while addends:
        total, carries = addends.pop(), []
        while len(addends) > 1:
            first, second = addends.pop(), addends.pop()
            either = first ^ second
            carries.append(first & second | either & total)
            total ^= either
        if addends:
            carries.append(total & addends[0])
            total ^= addends[0]
        digits.append(total)
        addends = carries
    return digits


def _by_count(digits: list[int], places: int, most: int) -> Iterator[int]:
    if most < 0 or not places:
        return
    if digits:
        *lower, highest = digits
        high = places & highest
        yield from _by_count(lower, places ^ high, most)
        yield from _by_count(lower, high, most - (1 << len(lower)))
        return
    while places:
        place = places.bit_length() - 1
        yield place
        places ^= 1 << place
