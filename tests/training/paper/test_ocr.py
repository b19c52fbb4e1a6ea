import numpy as np

from imagespamd.training.paper.ocr import CachedReader
from tests.drawing import text_picture


def test_tesseract_reads_a_picture_once(tmp_path, monkeypatch):
    pills, stocks = (np.array(text_picture(text)) for text in ("Cheap PILLS, $5", "Hot stocks"))
    reader = CachedReader(tmp_path)
    assert reader.words(pills) == ("cheap", "pills")
    assert reader.words(stocks) == ("hot", "stocks")
    later = CachedReader(tmp_path)
    monkeypatch.setenv("PATH", "")
    assert later.words(pills) == ("cheap", "pills")
