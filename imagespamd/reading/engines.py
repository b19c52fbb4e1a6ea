"""The OCR interface, and the choice of an engine."""

from typing import Protocol

import cv2

from imagespamd.config import Ocr
from imagespamd.extraction.picture import Pixels
from imagespamd.model.exchange import Ask
from imagespamd.reading.resident import read_lines
from imagespamd.reading.tesseract import Tesseract
from imagespamd.reading.text import Reading

# Tesseract's codes for the languages that the resident engine's alphabet covers.
RESIDENT_LANGUAGES = frozenset(("eng", "deu", "fra", "spa", "por", "ita", "nld", "dan", "swe", "nor", "fin"))
FOREIGN_BELOW = 0.85  # mean certainty


class Engine(Protocol):
    def read(self, pixels: Pixels, ask: Ask) -> Reading: ...


class Resident:
    """Reads the Latin alphabet itself, and passes text that it cannot read to `other_scripts`."""

    def __init__(self, other_scripts: Engine | None = None) -> None:
        self.other_scripts = other_scripts

    def read(self, pixels: Pixels, ask: Ask) -> Reading:
        lines = read_lines(pixels, ask)
        doubt = sum((FOREIGN_BELOW - line.certainty) * line.track.length for line in lines)
        if self.other_scripts and doubt > 0:
            return self.other_scripts.read(pixels, ask)
        return Reading("resident", lines)


def open_engine(settings: Ocr) -> Engine:
    """Raises SetupError where the settings need Tesseract and it, or a language's data, is missing."""
    cv2.setNumThreads(1)
    if settings.engine == "pytesseract":
        return Tesseract(settings)
    if RESIDENT_LANGUAGES.issuperset(settings.languages) and settings.data_directory is None:
        return Resident()
    return Resident(Tesseract(settings))
