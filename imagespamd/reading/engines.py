"""The OCR interface, and the choice of an engine."""

from typing import Protocol

import cv2

from imagespamd.config import Ocr
from imagespamd.extraction.picture import Pixels
from imagespamd.model.exchange import Ask
from imagespamd.reading.tesseract import Tesseract
from imagespamd.reading.text import LEGIBLE, Reading
from imagespamd.reading.turning import read_any_way_up

# Tesseract's codes for the languages that the resident engine's alphabet covers.
RESIDENT_LANGUAGES = frozenset(("eng", "deu", "fra", "spa", "por", "ita", "nld", "dan", "swe", "nor", "fin"))
FOREIGN_BELOW = 0.95  # mean certainty; clean Cyrillic passes for Latin letters at up to 0.93


class Engine(Protocol):
    def read(self, pixels: Pixels, ask: Ask) -> Reading: ...


class Resident:
    """Reads the Latin alphabet itself, and passes text that it cannot read to `other_scripts`."""

    def __init__(self, other_scripts: Engine | None = None) -> None:
        self.other_scripts = other_scripts

    def read(self, pixels: Pixels, ask: Ask) -> Reading:
        own = Reading("resident", read_any_way_up(pixels, ask))
        doubt = sum((FOREIGN_BELOW - line.certainty) * line.track.length for line in own.lines)
        if self.other_scripts and doubt > 0:
            # Obfuscated Latin text is doubtful too, and there Tesseract reads less.
            return max(own, self.other_scripts.read(pixels, ask), key=_merit)
        return own


def _merit(reading: Reading) -> float:
    return sum((line.certainty - LEGIBLE) * line.track.length for line in reading.legible)


def open_engine(settings: Ocr) -> Engine:
    """Raises SetupError where the settings need Tesseract and it, or a language's data, is missing."""
    cv2.setNumThreads(1)
    if settings.engine == "pytesseract":
        return Tesseract(settings)
    if RESIDENT_LANGUAGES.issuperset(settings.languages) and settings.data_directory is None:
        return Resident()
    return Resident(Tesseract(settings))
