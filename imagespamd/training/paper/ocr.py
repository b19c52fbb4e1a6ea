"""Words read by plain pytesseract, as in the paper, cached on disk. Raises SetupError."""

import hashlib
import os
import re
import tempfile
from pathlib import Path

import pytesseract
from PIL import Image

from imagespamd.errors import SetupError
from imagespamd.extraction.picture import Pixels


class CachedReader:
    def __init__(self, cache: Path) -> None:
        os.environ["OMP_THREAD_LIMIT"] = "1"  # Tesseract's threads cost more CPU than they save
        try:
            self.version = str(pytesseract.get_tesseract_version())
        except pytesseract.TesseractNotFoundError as error:
            raise SetupError("tesseract is not on the PATH; install the package tesseract-ocr") from error
        self._folder = cache / f"tesseract-{self.version}"
        self._folder.mkdir(parents=True, exist_ok=True)

    def words(self, pixels: Pixels) -> tuple[str, ...]:
        entry = self._folder / hashlib.sha256(repr(pixels.shape).encode() + pixels.tobytes()).hexdigest()
        if not entry.exists():
            text = _read(pixels)
            # Renamed into place, so that an interrupted run leaves no half entry.
            with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as draft:
                draft.write(text.encode())
            Path(draft.name).replace(entry)
        return tuple(re.findall("[a-z]{2,}", entry.read_text(encoding="utf-8").lower()))


def _read(pixels: Pixels) -> str:
    image = Image.fromarray(pixels).convert("L")
    image.format = "BMP"  # pytesseract saves a file for tesseract, as PNG unless told
    try:
        return str(pytesseract.image_to_string(image, lang="eng"))
    except pytesseract.TesseractError as error:
        raise SetupError(f"tesseract failed: {error.message} Is tesseract-ocr-eng installed?") from error
