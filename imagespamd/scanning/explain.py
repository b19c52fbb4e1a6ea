"""Why a picture scored, for a postmaster: reasons in words, and the places that counted."""

import io
import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from imagespamd.extraction.picture import Picture
from imagespamd.model.cues import SUSPICIOUS, cue_test
from imagespamd.model.exchange import Judgement
from imagespamd.model.terms import Terms, plain
from imagespamd.reading.observation import Observation
from imagespamd.reading.text import Line
from imagespamd.scanning.verdict import Mark, PictureEvidence

WORTH_EXPLAINING = 2.5  # points
MOST_WORDS = 8
KINDS = {
    "callback": "a fake invoice or renewal with a number to call",
    "phish": "account or parcel phishing",
    "qr": "a QR code lure",
    "prize": "a prize offer",
    "crypto": "a cryptocurrency offer",
    "advance_fee": "an advance-fee letter",
    "summons": "a fake summons",
    "extortion": "extortion",
    "pharmacy": "pharmacy spam",
    "stock": "a stock promotion",
    "adult": "an adult-service advert",
    "goods": "an advert for fake goods, software, diplomas or gambling",
}
PIXEL_REASONS = {"IMG_LOOKS": "looks like known picture spam", "IMG_OBFUSCATED": "made hard to read"}
_MARKER = (220, 0, 60)


def explain(
    picture: Picture, seen: Observation, terms: Terms, cues: frozenset[str], judgement: Judgement
) -> tuple[tuple[str, ...], tuple[Mark, ...]]:
    points = judgement.points
    if sum(points.values()) < WORTH_EXPLAINING:
        return (), ()
    reasons = []
    words = _telling_words(terms, judgement) if points["IMG_WORDS"] > 0 else []
    if words:
        reasons += [f"reads like {KINDS.get(judgement.kind, judgement.kind)}", f"words: {', '.join(words)}"]
    # A cue is a fact. The pixels' tests are guesses, and give a little to almost any picture.
    reasons += [phrase for test, phrase in PIXEL_REASONS.items() if points.get(test, 0) >= 1]
    reasons += [
        phrase for cue, phrase in SUSPICIOUS.items() if cue in cues and points.get(cue_test(cue), 0) >= 0.3
    ]
    size = np.array(picture.pixels.shape[1::-1])
    return tuple(reasons), tuple(mark for line in seen.lines for mark in _marks(line, words, size))


def _telling_words(terms: Terms, judgement: Judgement) -> list[str]:
    shares: Counter[str] = Counter()
    for word, share in zip(terms.words, np.bincount(terms.owners, judgement.term_shares), strict=False):
        if len(word) > 3 and not word.isdigit():
            shares[word[:30]] += share
    return [word for word, share in shares.most_common(MOST_WORDS) if share > 0]


def _marks(line: Line, words: list[str], size: np.ndarray) -> Iterator[Mark]:
    """A word's place is estimated from its share of the line's characters."""
    top_left, top_right, bottom_right, bottom_left = line.track.outline() / size
    for found in re.finditer(r"\w+", line.text):
        if (word := plain(found[0])) in words:
            start, end = (edge / len(line.text) for edge in found.span())
            top = [top_left + (top_right - top_left) * along for along in (start, end)]
            bottom = [bottom_left + (bottom_right - bottom_left) * along for along in (end, start)]
            yield Mark(tuple((round(float(x), 4), round(float(y), 4)) for x, y in top + bottom), word)


def draw_marks(picture: Picture, evidence: PictureEvidence) -> bytes:
    """A PNG of the picture with its telling words highlighted, above its score and reasons."""
    height, width = picture.pixels.shape[:2]
    caption = "\n".join([f"{evidence.score:.1f} points", *evidence.reasons])
    font = ImageFont.load_default(16)
    *_, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).multiline_textbbox((8, 8), caption, font)
    sheet = Image.new("RGB", (max(width, int(right) + 8), height + int(bottom) + 8), "white")
    sheet.paste(Image.fromarray(picture.pixels))
    draw = ImageDraw.Draw(sheet, "RGBA")
    for mark in evidence.marks:
        draw.polygon([(x * width, y * height) for x, y in mark.corners], (*_MARKER, 50), _MARKER, 2)
    draw.multiline_text((8, height + 8), caption, _MARKER, font)
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()
