import numpy as np
import pytest

from imagespamd.training.corpus import Sample
from imagespamd.training.sample_pictures import pixels_of
from tests.drawing import encode, message, spam_picture


def sample(path, content):
    path.write_bytes(content)
    return Sample(path, "spam", "classic", "trap", "g", "val", "")


@pytest.mark.parametrize("variant", ["degraded", "obfuscated"])
def test_a_variant_depends_on_content_and_seed_alone(tmp_path, variant):
    one, renamed = (sample(tmp_path / name, encode(spam_picture())) for name in "ab")
    altered = pixels_of(one, variant, 0)
    assert np.array_equal(altered, pixels_of(renamed, variant, 0))
    assert not np.array_equal(altered, pixels_of(one, variant, 1))
    assert not np.array_equal(altered, pixels_of(one, "clean", 0))


def test_a_sample_may_be_a_message_or_no_picture_at_all(tmp_path):
    file = encode(spam_picture())
    bare, mailed = sample(tmp_path / "a", file), sample(tmp_path / "b", message(file))
    assert np.array_equal(pixels_of(bare, "clean", 0), pixels_of(mailed, "clean", 0))
    assert pixels_of(sample(tmp_path / "c", b"notes"), "obfuscated", 0) is None
