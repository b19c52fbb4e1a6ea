"""Scores a message's words. Training and serving both go through this."""

import re
import zlib

import numpy as np

from imagespamd.context.model_file import SLOTS, Wording
from imagespamd.model.exchange import Array
from imagespamd.model.terms import Terms

MOST_CHARACTERS = 3000
# "Please see the invoice" is as much spam's as anyone's, so a note says nothing until it has some length.
SILENT_WORDS, FULL_WORDS = 12, 32
_LINK = re.compile(r"https?://\S+")


def passage_of(text: str) -> str:
    """The part that is classified. Links are the trust graph's business."""
    return _LINK.sub(" ", text[: 10 * MOST_CHARACTERS].removeprefix("Subject:"))[:MOST_CHARACTERS]


def score_terms(wording: Wording, hashes: Array) -> float:
    slots = hashes % SLOTS
    emphasis = np.frombuffer(wording.emphasis, np.uint8)[slots].astype(np.float32)
    norm = max(float(np.sqrt(emphasis @ emphasis)), 1.0)
    return wording.bias + wording.gain * float(emphasis @ np.frombuffer(wording.weights, np.int8)[slots]) / norm


def strength_of(distinct_words: int) -> float:
    return min(1, max(0, (distinct_words - SILENT_WORDS) / (FULL_WORDS - SILENT_WORDS)))


def text_signal(wording: Wording, terms: Terms) -> float:
    return max(0, score_terms(wording, terms.hashes)) * strength_of(len(set(terms.words)))


def word_slots(terms: Terms) -> bytes:
    """For the site's naive Bayes. Order and repeats are lost, and many words share each slot."""
    slots = [zlib.crc32(word.encode()) & 0xFFFF for word in set(terms.words) if not word.isdigit()]
    return np.unique(np.array(slots, "<u2")).tobytes()
