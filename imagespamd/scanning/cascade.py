"""One picture, from pixels to evidence: spending only what it needs. Runs in a reader.

Whatever holds text is read, however ordinary it looks. The CNN looks only where the verdict is open.
"""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from imagespamd.extraction.gtube import GTUBE
from imagespamd.extraction.picture import Picture
from imagespamd.model.cues import find_cues
from imagespamd.model.exchange import Ask, Fuse, Judgement
from imagespamd.model.terms import terms_of
from imagespamd.reading.engines import Engine
from imagespamd.reading.observation import look_at, observe
from imagespamd.scanning.explain import PIXEL_REASONS, explain
from imagespamd.scanning.scoring import GTUBE_TESTS, capped_tests, probability_of
from imagespamd.scanning.verdict import PictureEvidence

_SAFELY_HAM, _SAFELY_SPAM = 4.0, 14.0
_NOT_LETTERS = re.compile(r"[\W_]+")
_GTUBE_LETTERS = _NOT_LETTERS.sub("", GTUBE.decode())


def examine(picture: Picture, engine: Engine, ask: Ask) -> PictureEvidence:
    seen = observe(picture, engine, ask)
    terms = terms_of(seen.text)
    cues = find_cues(seen.text, seen.links, seen.qr_payloads)
    judgement = _judge(picture, Fuse(None, terms.hashes, cues), ask)
    tests = capped_tests(judgement.points)
    reasons, marks = explain(picture, seen, terms, cues, judgement)
    if _shows_gtube(seen.text):
        tests, reasons, marks = dict(GTUBE_TESTS), ("the GTUBE test string",), ()
    return PictureEvidence(
        origin=picture.place,
        width=picture.width,
        height=picture.height,
        probability=probability_of(sum((tests or judgement.points).values())),
        tests=tests,
        text=seen.text,
        read_by=seen.read_by,
        qr_payloads=seen.qr_payloads,
        links=seen.links,
        reasons=reasons,
        marks=marks,
    )


def _judge(picture: Picture, unseen: Fuse, ask: Ask) -> Judgement:
    at_most: Judgement = ask((unseen,))[0]
    by_text = {test: points for test, points in at_most.points.items() if test not in PIXEL_REASONS}
    if sum(at_most.points.values()) < _SAFELY_HAM or sum(by_text.values()) > _SAFELY_SPAM:
        return replace(at_most, points=by_text)
    judgement: Judgement = ask((replace(unseen, looks=look_at(picture, ask)),))[0]
    return judgement


def _shows_gtube(text: str) -> bool:
    """Allows a few misread characters. Needs the random part, so a page that names the test passes."""
    letters = _NOT_LETTERS.sub("", text.upper())
    for anchor in ("GTUBE", "STANDARDANTI", "TESTEMAIL"):
        if (found := letters.find(anchor)) >= 0:
            start = max(0, found - _GTUBE_LETTERS.index(anchor))
            if (
                SequenceMatcher(None, _GTUBE_LETTERS, letters[start : start + len(_GTUBE_LETTERS)]).ratio()
                > 0.85
            ):
                return True
    return False
