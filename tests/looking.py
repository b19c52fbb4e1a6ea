"""The shipped model in this process, for tests of single pictures."""

from functools import cache

import numpy as np

from imagespamd.config import Ocr
from imagespamd.extraction.picture import Picture
from imagespamd.model.bundle import Bundle
from imagespamd.reading.engines import open_engine
from imagespamd.scanning.cascade import examine


@cache
def shipped():
    return Bundle.load(None)


def ask(request):
    return shipped().ask(request)


def as_picture(image, **fields):
    pixels = np.array(image)
    return Picture("", pixels.shape[1], pixels.shape[0], pixels, **fields)


def read(image, **settings):
    return open_engine(Ocr(**settings)).read(np.array(image), ask)


def examined(image, engine="resident", **fields):
    return examine(as_picture(image, **fields), open_engine(Ocr(engine=engine)), ask)
