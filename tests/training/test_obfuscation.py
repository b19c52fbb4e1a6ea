import numpy as np
import pytest

from imagespamd.training import obfuscation
from tests.drawing import SPAM, spam_picture, text_picture

TRAINING = ["affine", "blur", "distort", "captcha"]
UNSEEN = ["perspective", "motion_blur", "jitter_strips", "speckle", "blotch", "pixelate", "fade"]
ALL = [*TRAINING, *UNSEEN, "obfuscate", "obfuscate_unseen", "reencode", "degrade"]


def apply(name, pixels, seed=0):
    return getattr(obfuscation, name)(pixels, np.random.default_rng(seed))


@pytest.mark.parametrize("name", ALL)
def test_a_transform_is_seeded_and_leaves_its_input_alone(name):
    pixels = np.array(spam_picture())
    result = apply(name, pixels)
    assert np.array_equal(pixels, np.array(spam_picture()))
    assert not np.array_equal(result, pixels)
    assert np.array_equal(result, apply(name, pixels))
    assert not np.array_equal(result, apply(name, pixels, seed=1))


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (3000, 1)])
def test_any_shape_gives_rgb_bytes(name, shape):
    pixels = np.broadcast_to(np.uint8(200), (*shape, 3))
    for seed in range(4):
        result = apply(name, pixels, seed)
        assert (result.dtype, result.ndim, result.shape[2]) == (np.uint8, 3, 3)
        assert result.size
        assert result.flags.c_contiguous
        assert result.flags.writeable


@pytest.mark.parametrize(
    ("entry", "expected"),
    [("obfuscate", TRAINING), ("obfuscate_unseen", UNSEEN), ("degrade", []), ("reencode", [])],
)
def test_training_and_measuring_share_no_family(monkeypatch, entry, expected):
    used = set()
    for name in TRAINING + UNSEEN:
        monkeypatch.setattr(obfuscation, name, lambda pixels, _, name=name: used.add(name) or pixels)
    for seed in range(60):
        apply(entry, np.zeros((8, 8, 3), np.uint8), seed)
    assert used == set(expected)


@pytest.mark.parametrize("name", ["affine", "perspective"])
def test_a_tilt_cuts_off_no_corner(name):
    pixels = np.full((200, 400, 3), 255, np.uint8)
    for top in (2, 178):
        for left in (2, 378):
            pixels[top : top + 20, left : left + 20] = 0
    for seed in range(8):
        ink = (apply(name, pixels, seed)[..., 0] < 128).astype(np.uint8)
        assert obfuscation.cv2.connectedComponents(ink)[0] == 1 + 4


@pytest.mark.parametrize("size", [12, 24, 48])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("white", "navy")])
def test_letter_height_follows_the_font(size, ink, paper):
    pixels = np.array(text_picture(SPAM.format(seed=0), ink, paper, size))
    assert 0.5 * size <= obfuscation.letter_height(pixels) <= 0.8 * size
