"""Adds to a picture's evidence what the store may keep of it. Runs in a reader."""

from dataclasses import replace

from imagespamd.extraction.picture import Picture
from imagespamd.model.exchange import Ask
from imagespamd.reading.observation import look_at
from imagespamd.scanning.verdict import PictureEvidence
from imagespamd.traits.measuring import measure


def with_traits(
    evidence: PictureEvidence, picture: Picture, place: bytes, ask: Ask, review: bool
) -> PictureEvidence:
    looks = look_at(picture, ask) if review else None
    place += picture.place.encode(errors="replace")
    return replace(evidence, traits=measure(picture, place, evidence.text, evidence.qr_payloads, looks))
