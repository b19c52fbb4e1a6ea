"""Corpus pictures as mail: the same neutral note, and file formats that say nothing about the label."""

import io
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from itertools import zip_longest
from random import Random

from PIL import Image

from imagespamd.training.corpus import Sample
from imagespamd.training.obfuscation import obfuscate_unseen
from imagespamd.training.sample_pictures import content_of, generator_for, pictures_of

SENDER, RECIPIENT = "anna@example.org", "ben@example.test"
NOTE = "Hello Ben,\n\nHere is the file that we talked about. Let me know what you think.\n\nRegards,\nAnna\n"
FORMATS = {"jpeg": 0.45, "png": 0.45, "gif": 0.1}  # those that every peer reads


@dataclass(frozen=True)
class File:
    content: bytes
    format: str

    def salted(self, salt: str) -> "File":
        """The same picture in other bytes, which no cache has seen. Decoders ignore what follows the end."""
        return File(self.content + f"\n%{salt}\n".encode(), self.format)


def compose(files: Sequence[File], note: str = NOTE) -> bytes:
    mail = EmailMessage(SMTP)
    mail["From"], mail["To"] = f"Anna Example <{SENDER}>", f"Ben Example <{RECIPIENT}>"
    mail["Subject"], mail["Date"] = "The file that we talked about", formatdate()
    mail["Message-ID"] = "<20260314101500.4711@mail.example.org>"
    mail.set_content(note)
    for number, file in enumerate(files, 1):
        kind = "application" if file.format == "pdf" else "image"
        name = f"attachment-{number}.{file.format.replace('jpeg', 'jpg')}"
        mail.add_attachment(file.content, kind, file.format, filename=name)
    return mail.as_bytes()


def encode(image: Image.Image, format: str) -> File:
    file = io.BytesIO()
    image.save(file, format, quality=85, compress_level=3)
    return File(file.getvalue(), format)


def image_of(sample: Sample) -> Image.Image:
    """A raster file's first frame, on white. Unlike our own decoder, this trims and shrinks nothing."""
    image = Image.open(sample.path).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def is_pdf(sample: Sample) -> bool:
    return sample.path.suffix.lower() == ".pdf"


def file_of(sample: Sample, seed: int, obfuscated: bool = False) -> File:
    """A PDF as it is, and any other picture in a format drawn by lot."""
    rng = generator_for(sample, seed)
    if obfuscated:
        image = Image.fromarray(obfuscate_unseen(next(pictures_of(sample)).pixels, rng))
    elif is_pdf(sample):
        return File(content_of(sample), "pdf")
    else:
        image = image_of(sample)
    return encode(image, str(rng.choice(list(FORMATS), p=list(FORMATS.values()))))


def spread(samples: Sequence[Sample], over: str, seed: int) -> list[Sample]:
    """Shuffled, and taking one from each kind or group in turn, so that any first few cover them evenly."""
    bins = defaultdict(list)
    for sample in Random(seed).sample(samples, len(samples)):
        bins[getattr(sample, over)].append(sample)
    return [sample for turn in zip_longest(*bins.values()) for sample in turn if sample]
