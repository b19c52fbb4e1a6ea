"""The OCR engines side by side, on classic spam from the test split: words read, spam caught and CPU."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.mail import spread
from benchmarks.tables import table
from imagespamd.config import Ocr
from imagespamd.errors import SetupError
from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.model.bundle import Bundle
from imagespamd.reading.engines import open_engine
from imagespamd.scanning.cascade import examine
from imagespamd.training import figures
from imagespamd.training.corpus import Sample
from imagespamd.training.obfuscation import obfuscate, obfuscate_unseen
from imagespamd.training.sample_pictures import generator_for, pictures_of

ENGLISH = Path("/usr/share/dict/american-english")
VIEWS = {"clean": lambda pixels, _: pixels, "obfuscate": obfuscate, "obfuscate_unseen": obfuscate_unseen}


def compare_engines(corpus: Sequence[Sample], count: int, seed: int) -> str:
    if not ENGLISH.exists():
        raise SetupError("words are counted against a dictionary: apt-get install wamerican")
    known = set(ENGLISH.read_text(encoding="utf-8").lower().split())
    classic = [each for each in corpus if each.split == "test" and figures.CLASSIC.holds(each)]
    samples = spread(classic, "group", seed)[:count]
    ask = Bundle.load(None).ask
    rows = []
    for view, alter in VIEWS.items():
        pictures = [
            _picture(alter(next(pictures_of(each)).pixels, generator_for(each, seed))) for each in samples
        ]
        for settings in (Ocr(engine="resident"), Ocr(engine="pytesseract")):
            engine, started = open_engine(settings), sum(os.times()[:4])
            found = [examine(picture, engine, ask) for picture in pictures]
            cpu_ms = 1000 * (sum(os.times()[:4]) - started) / len(found)
            words = [word for each in found for word in re.findall("[a-z]{4,}", each.text.lower())]
            read = sum(word in known for word in words) / len(found)
            caught = sum(each.score >= figures.TAG_POINTS for each in found)
            rows.append([view, settings.engine, f"{read:.1f}", f"{caught}/{len(found)}", f"{cpu_ms:.0f}"])
    header = ["Pictures", "Engine", "Dictionary words a picture", "Caught", "CPU ms a picture"]
    return table("Classic spam under each OCR engine, decoding aside.", header, rows)


def _picture(pixels: Pixels) -> Picture:
    return Picture("", pixels.shape[1], pixels.shape[0], np.ascontiguousarray(pixels))
