"""One picture, from pixels to evidence: look, read where there is text, then fuse. Runs in a reader."""

import re
from difflib import SequenceMatcher

from imagespamd.extraction.gtube import GTUBE
from imagespamd.extraction.picture import Picture
from imagespamd.model.cues import find_cues
from imagespamd.model.exchange import Ask, Fuse
from imagespamd.model.terms import terms_of
from imagespamd.reading.engines import Engine
from imagespamd.reading.observation import observe
from imagespamd.scanning.explain import explain
from imagespamd.scanning.scoring import GTUBE_TESTS, capped_tests, probability_of
from imagespamd.scanning.verdict import PictureEvidence

_NOT_LETTERS = re.compile(r"[\W_]+")
_GTUBE_LETTERS = _NOT_LETTERS.sub("", GTUBE.decode())


def examine(picture: Picture, engine: Engine, ask: Ask) -> PictureEvidence:
    seen = observe(picture, engine, ask)
    terms = terms_of(seen.text)
    cues = find_cues(seen.text, seen.links, seen.qr_payloads)
    [judgement] = ask((Fuse(seen.looks, terms.hashes, cues),))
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


def _shows_gtube(text: str) -> bool:
    """Allows for a few misread characters, but needs the random part: a page that only names the test passes."""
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
