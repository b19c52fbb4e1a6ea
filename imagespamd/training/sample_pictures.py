"""A sample's pictures, decoded as the daemon decodes them, and the random numbers that alter them."""

import hashlib
from collections.abc import Iterator

import numpy as np

from imagespamd.errors import SetupError
from imagespamd.extraction.decode import decode
from imagespamd.extraction.picture import Picture
from imagespamd.extraction.unpack import unpack
from imagespamd.training.corpus import Sample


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
