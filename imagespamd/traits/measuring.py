"""From pixels to traits. Every picture pays for this, so it all comes from one small thumbnail."""

import math
from collections.abc import Sequence
from hashlib import sha256

import cv2

from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.model.exchange import Array
from imagespamd.reading.resident import shrink
from imagespamd.traits import outline
from imagespamd.traits.appearance import describe
from imagespamd.traits.fingerprint import OUTLINE_BYTES, SHAPE_STEPS, Fingerprint
from imagespamd.traits.record import Traits
from imagespamd.traits.wording import sketch_links, sketch_numbers, sketch_words

_PREVIEW_SIDE = 640
_TELLING_WORDS = 8  # more than a logo with its slogan
_RICH_SIDE, _RICH_SHARE = 200, 0.4


def measure(
    picture: Picture, place: bytes, text: str, qr_payloads: Sequence[str], looks: Array | None = None
) -> Traits:
    """`place` names the picture's file and its place in that. With `looks`, a preview is made too."""
    # Sampled rather than averaged at first, so that the cost does not grow with the picture.
    sample = cv2.resize(picture.pixels, (2 * outline.SIDE, 2 * outline.SIDE))
    thumbnail = cv2.resize(sample, (outline.SIDE, outline.SIDE))
    grey = cv2.cvtColor(thumbnail, cv2.COLOR_RGB2GRAY)
    fingerprint = views = b""
    if found := outline.outline_of(grey):
        height, width = picture.pixels.shape[:2]
        shape = round(SHAPE_STEPS * math.log(width * found.width / (height * found.height)))
        views = found.views
        fingerprint = Fingerprint(
            outline=int.from_bytes(views[:OUTLINE_BYTES], "little"),
            firm=int.from_bytes(found.firm, "little"),
            shape=max(-127, min(127, shape)),
            wording=sketch_words(text),
            numbers=sketch_numbers(text),
            links=sketch_links([*qr_payloads, *picture.links]),
        ).pack()
    return Traits(
        digest=sha256(place).digest(),
        fingerprint=fingerprint,
        views=views,
        appearance=describe(thumbnail),
        telling=bool(qr_payloads or picture.links)
        or len(text.split(maxsplit=_TELLING_WORDS)) > _TELLING_WORDS,
        rich=min(picture.width, picture.height) >= _RICH_SIDE and _busy_share(grey) > _RICH_SHARE,
        looks=None if looks is None else looks.astype("<f2").tobytes(),
        preview=None if looks is None else _preview(picture.pixels),
    )


def _busy_share(grey: Array) -> float:
    steps = cv2.absdiff(grey[1:, 1:], grey[:-1, :-1])
    return cv2.countNonZero(cv2.threshold(steps, 2, 1, cv2.THRESH_BINARY)[1]) / steps.size


def _preview(pixels: Pixels) -> bytes:
    """Encoded afresh, so no byte of the sender's reaches a browser."""
    height, width = pixels.shape[:2]
    scale = min(1, _PREVIEW_SIDE / max(height, width))
    small = shrink(pixels, max(1, round(width * scale)), max(1, round(height * scale)))
    options = cv2.IMWRITE_JPEG_QUALITY, 70
    return cv2.imencode(".jpg", cv2.cvtColor(small, cv2.COLOR_RGB2BGR), options)[1].tobytes()
