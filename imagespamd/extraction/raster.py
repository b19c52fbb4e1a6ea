"""Raster files to pictures."""

import io
from collections.abc import Iterator

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageFile, ImageOps

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.limits import KEPT_PIXELS, MAX_PIXELS
from imagespamd.extraction.margins import content_box
from imagespamd.extraction.picture import Picture, Pixels

pillow_heif.register_heif_opener()
ImageFile.LOAD_TRUNCATED_IMAGES = True
Image.MAX_IMAGE_PIXELS = None
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")


def decode_raster(data: bytes) -> Iterator[Picture | Gap]:
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    width, height = image.size
    if width * height > MAX_PIXELS:
        yield Gap("pixel-limit")
        return
    scale = min(1.0, (KEPT_PIXELS / 4 / (width * height)) ** 0.5)
    if width * height > KEPT_PIXELS:
        image.draft(None, (max(1, int(width * scale)), max(1, int(height * scale))))
    ImageOps.exif_transpose(image, in_place=True)
    yield Picture("", width, height, finish(opaque(image)))


def opaque(image: Image.Image) -> Pixels:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def finish(pixels: Pixels) -> Pixels:
    if box := content_box(pixels):
        pixels = pixels[box[1] : box[3], box[0] : box[2]]
    height, width = pixels.shape[:2]
    if width * height > KEPT_PIXELS:
        scale = (KEPT_PIXELS / (width * height)) ** 0.5
        size = max(1, int(width * scale)), max(1, int(height * scale))
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)
    return np.ascontiguousarray(pixels)
