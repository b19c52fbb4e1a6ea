"""All that is seen and read in one picture. Training and serving both start from this."""

from dataclasses import dataclass

from imagespamd.extraction.picture import Picture
from imagespamd.model.exchange import Array, Ask, Sense
from imagespamd.reading.engines import Engine
from imagespamd.reading.qr import read_qr_codes
from imagespamd.reading.resident import shrink
from imagespamd.reading.text import Line

THUMBNAIL = 160


@dataclass(frozen=True)
class Observation:
    text: str
    read_by: str | None
    lines: list[Line]
    qr_payloads: tuple[str, ...]
    links: tuple[str, ...]


def look_at(picture: Picture, ask: Ask) -> Array:
    looks: Array = ask((Sense("look", shrink(picture.pixels, THUMBNAIL, THUMBNAIL)),))[0]
    return looks


def observe(picture: Picture, engine: Engine, ask: Ask) -> Observation:
    qr_payloads = read_qr_codes(picture.pixels)
    if picture.text is not None:
        return Observation(picture.text, "text-layer", [], qr_payloads, picture.links)
    reading = engine.read(picture.pixels, ask)
    read_by = reading.engine if reading.lines else None
    return Observation(reading.text, read_by, reading.legible, qr_payloads, picture.links)
