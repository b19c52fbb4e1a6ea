import numpy as np
import pytest

from imagespamd.extraction.limits import KEPT_PIXELS
from tests.drawing import ham_picture, spam_picture
from tests.extraction.seeing import pictures_in, shows
from tests.extraction.wrappings import ALONE, WRAPPINGS


@pytest.mark.parametrize("name", WRAPPINGS)
def test_the_picture_comes_out_whole_and_upright(name):
    image = spam_picture()
    pictures = pictures_in(WRAPPINGS[name](image))
    matches = [picture for picture in pictures if shows(picture, image)]
    assert matches
    assert not shows(matches[0], ham_picture())
    assert matches[0].text is None
    assert matches[0].pixels.shape[1] >= 0.6 * image.width
    assert len(pictures) == 1 or name not in ALONE
    for picture in pictures:
        assert picture.pixels.dtype == np.uint8
        assert picture.pixels.flags.c_contiguous
        assert picture.pixels.size <= 3 * KEPT_PIXELS
