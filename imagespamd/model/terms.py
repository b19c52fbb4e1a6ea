"""Text to hashed terms: words, word pairs and groups of letters. Part of the bundle format."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from imagespamd.homoglyphs import LATIN_TWINS

Indexes = NDArray[np.intp]

MOST_CHARACTERS = 6000
_WORD = re.compile(r"[^\W_]+|[$€£%@!]")
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")  # and invisible padding
_OTHER_ALPHABETS = re.compile("[\u0370-\u04ff]")
_LATIN_WORD = re.compile(r"\b(?=\w*?[A-Za-z])\w+")
_TO_LATIN = str.maketrans(LATIN_TWINS)
_DIGIT_AS_LETTER = re.compile(r"(?<=[a-z])[0134](?=[a-z])")
_DOUBLED = re.compile(r"([a-z])\1+")
# What OCR and spammers confuse is folded together. Figures count only by their shape.
_FOLD = str.maketrans("l123456789", "i000000000")
_FIRST_IDEOGRAPH = 0x2E80

_BASE = 0x9E3779B97F4A7C15
_POWERS = np.cumprod(np.full(MOST_CHARACTERS, _BASE, np.uint64))
_INVERSES = np.cumprod(np.full(MOST_CHARACTERS, pow(_BASE, -1, 2**64), np.uint64))


@dataclass(frozen=True)
class Terms:
    hashes: NDArray[np.uint32]  # distinct
    words: list[str]  # as they were read, in lower case
    owners: Indexes  # for each hash, the word in which it first stands


def plain(text: str) -> str:
    """Lower case, without accents, styled letters, or other alphabets' look-alikes inside Latin words."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text[:MOST_CHARACTERS]))
    if _OTHER_ALPHABETS.search(text):
        text = _LATIN_WORD.sub(lambda word: word[0].translate(_TO_LATIN), text)
    return text.casefold()


def _spelt_out(words: list[str]) -> NDArray[np.uint64]:
    joined = _DIGIT_AS_LETTER.sub(lambda digit: "oi.ea"[int(digit[0])], f" {' '.join(words)} ")
    folded = _DOUBLED.sub(r"\1", joined.translate(_FOLD))[:MOST_CHARACTERS]
    return np.frombuffer(folded.encode("utf-32-le"), "<u4").astype(np.uint64)


def terms_of(text: str) -> Terms:
    words = _WORD.findall(plain(text))
    if not words:
        return Terms(np.zeros(0, np.uint32), [], np.zeros(0, np.intp))
    letters = _spelt_out(words)
    spaces = np.flatnonzero(letters == ord(" "))
    ideographs = np.flatnonzero(letters[:-1] >= _FIRST_IDEOGRAPH)
    spans = [(spaces[:-1], spaces[1:] + 1), (spaces[:-2], spaces[2:] + 1), (ideographs, ideographs + 2)]
    spans += [(np.arange(len(letters) - size + 1), np.arange(size, len(letters) + 1)) for size in (4, 5)]
    starts, ends = (np.concatenate(column) for column in zip(*spans, strict=True))
    hashes, first = np.unique(_hash_spans(letters, starts, ends), return_index=True)
    owners = np.searchsorted(spaces, (starts[first] + ends[first] - 1) // 2, side="right") - 1
    return Terms(hashes, words, np.minimum(owners, len(words) - 1))


def word_hash(word: str) -> int:
    """The term that stands for one whole word."""
    letters = _spelt_out([plain(word)])
    return int(_hash_spans(letters, np.array([0]), np.array([len(letters)]))[0])


def _hash_spans(letters: NDArray[np.uint64], starts: Indexes, ends: Indexes) -> NDArray[np.uint32]:
    # A polynomial hash gives every span's value from one running sum.
    sums = np.concatenate([np.zeros(1, np.uint64), np.cumsum(letters * _POWERS[: len(letters)])])
    values = (sums[ends] - sums[starts]) * _INVERSES[starts]
    mixed = (values ^ (values >> np.uint64(29))) * np.uint64(_BASE)
    return np.asarray(mixed >> np.uint64(32), np.uint32)
