"""A sample's pictures, decoded as the daemon decodes them, and their variants for measuring."""

import hashlib
from collections.abc import Iterator

import numpy as np

from imagespamd.errors import SetupError
from imagespamd.extraction.decode import decode
from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.extraction.unpack import unpack
from imagespamd.training.corpus import Sample
from imagespamd.training.obfuscation import degrade, obfuscate_unseen
from imagespamd.training.results import Variant

TRANSFORMS = {"degraded": degrade, "obfuscated": obfuscate_unseen}


def content_of(sample: Sample) -> bytes:
    try:
        return sample.path.read_bytes()
    except OSError as error:
        raise SetupError(f"{sample.path}: {error.strerror}") from error


def pictures_of(sample: Sample) -> Iterator[Picture]:
    """Lazily, most telling first; none where nothing decodes."""
    for source in unpack(content_of(sample)).sources:
        yield from (each for each in decode(source) if isinstance(each, Picture))


def generator_for(sample: Sample, seed: int) -> np.random.Generator:
    """Seeded by content, so that a sample is altered alike whatever its name, order or company."""
    return np.random.default_rng([seed, int.from_bytes(hashlib.sha256(content_of(sample)).digest())])


def pixels_of(sample: Sample, variant: Variant, seed: int) -> Pixels | None:
    """The sample's first picture in that variant; None where nothing decodes."""
    if (picture := next(pictures_of(sample), None)) is None:
        return None
    if variant == "clean":
        return picture.pixels
    return TRANSFORMS[variant](picture.pixels, generator_for(sample, seed))
