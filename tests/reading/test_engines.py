from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

from imagespamd.config import Ocr
from imagespamd.errors import SetupError
from imagespamd.reading.engines import Resident, open_engine
from imagespamd.reading.lines import Track
from imagespamd.reading.text import Line, Reading
from imagespamd.training import obfuscation
from tests.drawing import text_picture
from tests.looking import ask, read

LETTER = """The committee meets on Thursday at 14:30.
Please bring the signed contract and $250.
Für Rückfragen stehen wir gern zur Verfügung.
Nous vous remercions de votre réponse rapide."""


def likeness(reading, text=LETTER):
    return SequenceMatcher(None, reading.text, text, autojunk=False).ratio()


@pytest.mark.parametrize("engine", ["resident", "pytesseract"])
def test_both_engines_read_plain_print_in_order(engine):
    reading = read(text_picture(LETTER), engine=engine)
    assert reading.engine == engine
    assert likeness(reading) > 0.95


def on_a_large_page(image):
    page = Image.new("RGB", (1400, 1700), "white")
    page.paste(image, (500, 900))
    return page


HINDRANCES = {
    "tilted left": lambda image: image.rotate(14, Image.Resampling.BILINEAR, True, fillcolor="white"),
    "tilted right": lambda image: image.rotate(-14, Image.Resampling.BILINEAR, True, fillcolor="white"),
    "blurred": lambda image: image.filter(ImageFilter.GaussianBlur(2)),
    "light on dark": ImageOps.invert,
    "small": lambda image: ImageOps.scale(image, 0.45),
    "large": lambda image: ImageOps.scale(image, 3),
    "small on a large page": lambda image: on_a_large_page(ImageOps.scale(image, 0.55)),
    "wavy": lambda image: obfuscation.distort(np.array(image), np.random.default_rng(0)),
    "struck through": lambda image: obfuscation.captcha(np.array(image), np.random.default_rng(0)),
}


@pytest.mark.parametrize("hinder", HINDRANCES.values(), ids=HINDRANCES)
def test_the_resident_engine_reads_through_obfuscation(hinder):
    assert likeness(read(hinder(text_picture(LETTER)))) > 0.85


@pytest.mark.parametrize("size", [(1, 1), (1, 30000), (30000, 1), (33, 31), (1580, 1580)])
def test_a_blank_picture_of_any_shape_has_no_text(size):
    assert read(Image.new("RGB", size, "teal")).text == ""


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_turned_page_is_read_in_order_and_its_lines_keep_their_places(quarters):
    image = text_picture(LETTER).rotate(90 * quarters, expand=True)
    reading = read(image)
    assert likeness(reading) > 0.95
    heading = next(line for line in reading.lines if "committee" in line.text)
    start = heading.track.points[0] / image.size
    assert start == pytest.approx({1: (0.2, 0.95), 2: (0.95, 0.8), 3: (0.8, 0.05)}[quarters], abs=0.06)


def test_tesseract_takes_a_picture_of_any_length():
    banner = Image.new("RGB", (33_000, 75), "white")
    banner.paste(text_picture("The committee meets on Thursday"), (32_000, 0))
    [line] = read(banner, engine="pytesseract").lines
    assert "committee" in line.text and line.track.points[0, 0] > 32_000


@dataclass
class OtherScripts:
    certainty: float

    def read(self, pixels, ask):
        return Reading("other", [Line("any words at all", self.certainty, Track(np.eye(2) * 1000, 20))])


RUSSIAN = "Комитет рассмотрел чертежи моста\nи назначил осмотр на март"  # many letters pass for Latin ones


@pytest.mark.parametrize(
    ("text", "certainty", "engine"),
    [(LETTER, 1, "resident"), (RUSSIAN, 0.95, "other"), (RUSSIAN, 0.65, "resident")],
)
def test_doubtful_text_is_passed_on_and_the_better_reading_kept(text, certainty, engine):
    assert Resident(OtherScripts(certainty)).read(np.array(text_picture(text)), ask).engine == engine


@pytest.mark.parametrize("engine", ["resident", "pytesseract"])
def test_missing_language_data_is_named(engine, tmp_path):
    with pytest.raises(SetupError, match="tesseract-ocr-xyz-old"):
        open_engine(Ocr(engine=engine, languages=("eng", "xyz_old")))
    with pytest.raises(SetupError, match="no data for 'eng'"):
        open_engine(Ocr(engine=engine, data_directory=tmp_path))
