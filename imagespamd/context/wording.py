"""Scores a message's words. Training and serving both go through this."""

import re
import zlib

import numpy as np

from imagespamd.context.evidence import strength_of
from imagespamd.context.model_file import SLOTS, Wording
from imagespamd.extraction.contents import Letter
from imagespamd.extraction.letter import body_text, fields_of, shown_field
from imagespamd.model.exchange import Array
from imagespamd.model.terms import Terms

MOST_CHARACTERS = 3000
_LINK = re.compile(r"https?://\S+")


def passage_of(text: str) -> str:
    """The part that is classified. Links are the trust graph's business."""
    return _LINK.sub(" ", text[: 10 * MOST_CHARACTERS].removeprefix("Subject:"))[:MOST_CHARACTERS]


def passage_of_letter(letter: Letter) -> str:
    return passage_of(f"{shown_field(fields_of(letter), 'subject')}\n{body_text(letter)}")


def score_terms(wording: Wording, hashes: Array) -> float:
    slots = hashes % SLOTS
    emphasis = np.frombuffer(wording.emphasis, np.uint8)[slots].astype(np.float32)
    norm = max(float(np.sqrt(emphasis @ emphasis)), 1.0)
    return (
        wording.bias + wording.gain * float(emphasis @ np.frombuffer(wording.weights, np.int8)[slots]) / norm
    )


def text_signal(wording: Wording, terms: Terms) -> float:
    return max(0, score_terms(wording, terms.hashes)) * strength_of(len(set(terms.words)))


def word_slots(terms: Terms) -> bytes:
    """For the site's naive Bayes. Order and repeats are lost, and many words share each slot."""
    slots = [zlib.crc32(word.encode()) & 0xFFFF for word in set(terms.words) if not word.isdigit()]
    return np.unique(np.array(slots, "<u2")).tobytes()
