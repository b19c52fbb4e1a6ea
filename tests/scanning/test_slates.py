import os

import numpy as np

from imagespamd.scanning.slates import SLATE_BYTES, Slates, create_slates


def test_arrays_cross_by_slate_when_they_fit_and_never_touch_a_neighbours():
    descriptor = create_slates(2)
    reader, model = Slates(descriptor), Slates(descriptor)
    os.close(descriptor)
    pixels = np.random.default_rng(0).integers(0, 256, (301, 403, 3), np.uint8)
    neighbours = reader.pack(pixels, 1)
    arrays = [
        pixels,
        np.arange(7.0),
        pixels[::9, ::9],
        np.zeros(0),
        np.ones(SLATE_BYTES - 9, np.uint8),
        pixels.T,
    ]

    unpacked = model.unpack(reader.pack(arrays, 0))

    assert all(np.array_equal(*pair) and pair[1].flags.aligned for pair in zip(arrays, unpacked, strict=True))
    assert np.array_equal(model.unpack(neighbours), pixels)
    assert len(neighbours.pickled) < 1000
