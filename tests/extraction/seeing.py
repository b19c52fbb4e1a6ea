"""What extraction finds in some bytes, and whether a picture is among it."""

import cv2
import numpy as np
from PIL import Image, ImageChops

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.decode import decode
from imagespamd.extraction.unpack import unpack


def see(data):
    """The pictures, and the reasons of the gaps."""
    contents = unpack(data)
    found = [*contents.gaps, *(each for source in contents.sources for each in decode(source))]
    return [each for each in found if not isinstance(each, Gap)], [
        each.reason for each in found if isinstance(each, Gap)
    ]


def pictures_in(data):
    pictures, gaps = see(data)
    assert gaps == []
    return pictures


def shows(picture, image):
    """Whether the two have the same ink in the same places, whatever their scale, margins and colours."""
    return np.corrcoef(_ink(Image.fromarray(picture.pixels)), _ink(image))[0, 1] > 0.8


def _ink(image):
    grey = image.convert("L")
    paper = int(np.median(np.asarray(grey)))
    ink = ImageChops.difference(grey, Image.new("L", grey.size, paper))
    ink = ink.crop(ink.point(lambda level: level > 70).getbbox())
    return cv2.resize(np.asarray(ink), (40, 24), interpolation=cv2.INTER_AREA).ravel() + np.linspace(
        0, 1e-3, 960
    )
