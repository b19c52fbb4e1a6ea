"""What spammers do to make each copy of a picture differ. Each takes an RGB image and a random generator."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageOps


def cropped(image, rng):
    """Up to 5% off each side."""
    left, top, right, bottom = rng.uniform(0, 0.05, 4) * (image.size * 2)
    return image.crop((int(left), int(top), image.width - int(right), image.height - int(bottom)))


def recoloured(image, rng):
    """Each channel's gain changes by up to 20%, and its level by up to 25."""
    levels = np.arange(256) * rng.uniform(0.8, 1.2, (3, 1)) + rng.uniform(-25, 25, (3, 1))
    return image.point(levels.clip(0, 255).astype(int).ravel().tolist())


def bordered(image, rng):
    """Each side gains 2 to 15%, in any colour."""
    widths = (rng.uniform(0.02, 0.15, 4) * (image.size * 2)).astype(int).tolist()
    return ImageOps.expand(image, tuple(widths), tuple(rng.integers(0, 256, 3).tolist()))


def scaled(image, rng):
    """To between 60 and 150%, and up to 5% out of shape."""
    size = np.array(image.size) * rng.uniform(0.6, 1.5) * (1, rng.uniform(0.95, 1.05))
    return image.resize(size.clip(1).astype(int).tolist(), Image.Resampling.BICUBIC)


def noisy(image, rng):
    """Gaussian noise of 4 to 16 levels, and up to 60 coloured specks."""
    noise = rng.standard_normal((image.height, image.width, 3), np.float32) * rng.uniform(4, 16)
    image = Image.fromarray((np.asarray(image) + noise).clip(0, 255).astype(np.uint8))
    draw = ImageDraw.Draw(image)
    for x, y in rng.uniform(0, 1, (rng.integers(60), 2)) * image.size:
        draw.rectangle((x, y, x + 1, y + 1), tuple(rng.integers(0, 256, 3).tolist()))
    return image


def reencoded(image, rng):
    """As JPEG or WebP of quality 30 to 80, or as a GIF of 32 colours."""
    file, format = io.BytesIO(), rng.choice(["JPEG", "JPEG", "WEBP", "GIF"])
    if format == "GIF":
        image = image.quantize(32, Image.Quantize.FASTOCTREE)
    image.save(file, format, quality=int(rng.integers(30, 81)), method=0)
    return Image.open(file).convert("RGB")


SINGLE = (cropped, recoloured, bordered, scaled, noisy, reencoded)


def everything(image, rng):
    for alter in SINGLE:
        image = alter(image, rng)
    return image


ALTERATIONS = (*SINGLE, everything)
