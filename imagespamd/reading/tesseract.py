"""The reference OCR engine: Tesseract, through pytesseract, a process a picture."""

import os
import re
import shlex
from collections import defaultdict

import numpy as np
import pytesseract
from PIL import Image

from imagespamd.config import Ocr
from imagespamd.errors import SetupError
from imagespamd.extraction.picture import Pixels
from imagespamd.model.exchange import Ask
from imagespamd.reading.lines import Track
from imagespamd.reading.text import Line, Reading

LONGEST_SIDE = 32_000  # Tesseract refuses 2**15 pixels
# Tesseract sets Chinese and Japanese words apart, and the model knows them as they are written.
_GAP_IN_IDEOGRAPHS = re.compile(r"(?<=[\u2e80-\u9fff]) (?=[\u2e80-\u9fff])")


class Tesseract:
    def __init__(self, settings: Ocr) -> None:
        os.environ["OMP_THREAD_LIMIT"] = "1"  # its threads cost more than they save
        folder = settings.data_directory
        self.options = f"--tessdata-dir {shlex.quote(str(folder))}" if folder else ""
        self.languages = "+".join(settings.languages)
        try:
            installed = pytesseract.get_languages(self.options)
        except pytesseract.TesseractNotFoundError:
            raise SetupError("Tesseract is not installed: apt-get install tesseract-ocr") from None
        for language in settings.languages:
            if language not in installed:
                raise SetupError(
                    f"Tesseract has no data for {language!r} in {folder or 'its data directory'}: "
                    f"apt-get install tesseract-ocr-{language.replace('_', '-')}, or set ocr.data_directory"
                )

    def read(self, pixels: Pixels, ask: Ask) -> Reading:
        image = Image.fromarray(pixels).convert("L")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        scale = max(pixels.shape[:2]) / max(image.size)
        image.format = "PPM"  # pytesseract saves in this format, and the default PNG is slow to write
        table = pytesseract.image_to_data(image, self.languages, self.options, output_type="dict")
        rows = defaultdict(list)
        for cells in zip(*table.values(), strict=True):
            word = dict(zip(table, cells, strict=True))
            if str(word["text"]).strip():
                rows[word["block_num"], word["par_num"], word["line_num"]].append(word)
        lines = []
        for words in rows.values():
            middles = [word["top"] + word["height"] / 2 for word in (words[0], words[-1])]
            left, right = min(w["left"] for w in words), max(w["left"] + w["width"] for w in words)
            points = np.array([(left, middles[0]), (right + 1, middles[1])], np.float32)
            # Tesseract's confidence runs lower than the resident engine's for text that is as good.
            certainty = 0.5 + float(np.mean([word["conf"] for word in words])) / 200
            text = _GAP_IN_IDEOGRAPHS.sub("", " ".join(str(word["text"]) for word in words))
            size = max(word["height"] for word in words)
            lines.append(Line(text, certainty, Track(points * scale, size * scale)))
        return Reading("pytesseract", lines)
