"""Sketches of a picture's words, numbers and links. Part of the fingerprint's format.

Each is enough to tell that two pictures say different things, and far too short to tell what either says.
"""

import re
import unicodedata
from collections.abc import Iterable
from hashlib import blake2s

import numpy as np

from imagespamd.model.cues import LINK_HOST
from imagespamd.traits.fingerprint import WORDING_BITS

_FEWEST_LETTERS = 24  # fewer could be worked out from their hash
_MOST_CHARACTERS = 4000
_MOST_NUMBERS, _MOST_LINKS = 24, 16
_LEGIBLE_SHARE = 0.6
_WORD = re.compile(r"\b(?:[A-ZÀ-Þ]?[a-zß-ɏ]{3,}|[A-ZÀ-Þ]{4,})\b|[^\W\x00-ɏ]+")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_LOOK_ALIKES = str.maketrans("lj", "ii")
_DIGIT_CLASSES = str.maketrans("0123456789", "abbcbcabac", " .,()/-")  # those that OCR confuses share one
_NUMBER = re.compile(r"[0-9](?:[ .,()/-]{0,2}[0-9]){3,33}")
_MIXERS = np.array(
    [0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], np.uint64
)


def sketch_words(text: str) -> int:
    """The SimHash of the letters in groups of four, or 0 when there are too few or they are gibberish."""
    folded = unicodedata.normalize("NFKD", text[:_MOST_CHARACTERS]).casefold()[:_MOST_CHARACTERS]
    letters = _NOT_LETTERS.sub("", folded).translate(_LOOK_ALIKES).encode("utf-16-le")
    # A script that the OCR does not know comes out as scraps, and as other scraps in each copy.
    in_words = sum(map(len, _WORD.findall(text, 0, _MOST_CHARACTERS)))
    if len(letters) // 2 < _FEWEST_LETTERS or in_words < _LEGIBLE_SHARE * len(letters) / 2:
        return 0
    groups = np.sort(np.ndarray(len(letters) // 2 - 3, "<u8", letters, strides=2))
    hashes = groups[np.concatenate([[True], groups[1:] != groups[:-1]]), None]
    for _ in range(3):
        hashes = (hashes ^ hashes >> np.uint64(32)) * _MIXERS
    bits = np.unpackbits(hashes.astype("<u8").view(np.uint8)).reshape(-1, WORDING_BITS)
    return int.from_bytes(np.packbits(2 * bits.sum(axis=0, dtype=np.uint16) > len(bits)).tobytes())


def sketch_numbers(text: str) -> tuple[str, ...]:
    """The longest numbers, each digit reduced to one of three classes, and in no telling order."""
    numbers = {number.translate(_DIGIT_CLASSES) for number in _NUMBER.findall(text[:_MOST_CHARACTERS])}
    return tuple(sorted(numbers, key=lambda number: (-len(number), number))[:_MOST_NUMBERS])


def sketch_links(targets: Iterable[str]) -> bytes:
    """A byte each. A link counts by its host, as a campaign varies the rest; a payment code counts whole."""
    names = {found[1].lower() if (found := LINK_HOST.match(target)) else target for target in targets}
    return bytes(sorted({blake2s(name.encode(errors="replace")).digest()[0] for name in names})[:_MOST_LINKS])
