"""Raster files to pictures, read as far as a mail client shows them. Raises on a file that shows nothing."""

import io
import math
import struct
import warnings
from collections.abc import Iterator
from itertools import count

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageFile

from imagespamd.extraction.animation import lasting_frames
from imagespamd.extraction.contents import Gap
from imagespamd.extraction.fitting import cropped, fitted, kept_area
from imagespamd.extraction.flattening import flattened
from imagespamd.extraction.formats import stated_size
from imagespamd.extraction.limits import MAX_JPEG_PIXELS, MAX_PAGES, MAX_PIXELS, LimitError
from imagespamd.extraction.margins import Box, content_box
from imagespamd.extraction.picture import Picture, Pixels

# A thumbnail need not show what its picture shows.
pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
ImageFile.LOAD_TRUNCATED_IMAGES = True
Image.MAX_IMAGE_PIXELS = MAX_JPEG_PIXELS // 2  # Pillow refuses twice this
warnings.filterwarnings("ignore", module=r"PIL\.")  # remarks on damaged files, which may quote them

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "ICO", "AVIF", "HEIF")
_ANIMATED = ("GIF", "PNG", "WEBP", "AVIF")
_JPEG = ("JPEG", "MPO")
_LEAST_KEPT = 0.4  # of the kept area, when a reduction by a whole factor saves time
_LONGEST_MISSING = 8 * 2**20
# EXIF orientation: whether to mirror, then how many quarter turns anticlockwise.
_ORIENTATIONS = {
    2: (True, 0),
    3: (False, 2),
    4: (True, 2),
    5: (True, 1),
    6: (False, 3),
    7: (True, 3),
    8: (False, 1),
}


def decode_raster(data: bytes) -> Iterator[Picture | Gap]:
    image = open_raster(data)
    if image.format == "TIFF":
        yield from _pages(image)
    elif image.format in _ANIMATED and is_animated(image):
        for frame in lasting_frames(image):
            yield from [frame] if isinstance(frame, Gap) else _still(frame[1], frame[0])
    else:
        yield from _still(image, "", data)


def open_raster(data: bytes) -> Image.Image:
    """The file with its header read and its size checked."""
    # Before Pillow too, since it sets memory aside on opening some formats.
    _check_size(stated_size(data) or (0, 0), data.startswith(b"\xff\xd8"))
    if data.startswith(b"RIFF") and int.from_bytes(data[4:8], "little") + 8 > len(data):
        data = _completed_webp(data)
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    _check_size(image.size, image.format in _JPEG)
    if image.format == "PNG" and image.mode in ("RGB", "L") and b"IEND" not in data[-64:]:
        image.im = Image.new(image.mode, image.size, "white").im  # rows that never come show the page
    return image


def _completed_webp(data: bytes) -> bytes:
    """Browsers show a truncated WebP, but Pillow refuses it. Zeros, in plenty, let the decoder finish."""
    chunk, end = 12, 12
    while end + 8 <= len(data):
        length = int.from_bytes(data[end + 4 : end + 8], "little")
        chunk, end = end, end + 8 + length + length % 2
    total = 2 * max(len(data), min(2 * end, _LONGEST_MISSING))
    mended = bytearray(data.ljust(total, b"\0"))
    struct.pack_into("<I", mended, 4, total - 8)
    struct.pack_into("<I", mended, chunk + 4, total - chunk - 8)
    return bytes(mended)


def is_animated(image: Image.Image) -> bool:
    try:
        return bool(getattr(image, "is_animated", False))
    except (IndexError, struct.error):  # a GIF that breaks off in its second frame
        return True


def _check_size(size: tuple[int, int], is_jpeg: bool) -> None:
    if size[0] * size[1] > (MAX_JPEG_PIXELS if is_jpeg else MAX_PIXELS):
        raise LimitError("pixel-limit")


def _pages(image: Image.Image) -> Iterator[Picture]:
    is_paged = is_animated(image)
    for index in count():
        try:
            image.seek(index)
        except EOFError:
            return
        if index == MAX_PAGES:
            raise LimitError("page-limit")
        _check_size(image.size, is_jpeg=False)
        yield from _still(image, f"page {index + 1}" if is_paged else "")


def _still(image: Image.Image, place: str, data: bytes = b"") -> Iterator[Picture]:
    """Margins are found in a reduced view, and what is inside them is then read again at its own size."""
    is_jpeg = image.format in _JPEG
    if not is_jpeg:
        image.load()  # which may turn a TIFF or HEIF upright
    width, height = image.size
    pixels = _view(image, (0, 0, width, height))
    if image.format == "HEIF" and not pixels.any():  # how the plugin reports a failure
        raise ValueError("HEIF data is damaged")
    box = content_box(pixels)
    if box and pixels.shape[1] < width:
        scale = width / pixels.shape[1]
        left, top, right, bottom = (round(edge * scale) for edge in box)
        inside = left, top, min(width, right), min(height, bottom)
        if _reduction(inside) < round(scale):
            pixels = _view(open_raster(data) if is_jpeg else image, inside)
            box = content_box(pixels)
    mirrored, turns = _ORIENTATIONS.get(_orientation(image), (False, 0))
    pixels = cropped(pixels, box)
    if mirrored or turns:
        upright = Image.fromarray(pixels)
        upright = upright.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirrored else upright
        pixels = np.asarray(upright.rotate(90 * turns, expand=True))
    yield from fitted(Picture(place, *((height, width) if turns % 2 else (width, height)), pixels))


def _reduction(box: Box) -> int:
    width, height = box[2] - box[0], box[3] - box[1]
    room = kept_area(width, height)
    return 1 if width * height <= room else max(1, int(math.sqrt(width * height / (room * _LEAST_KEPT))))


def _view(image: Image.Image, box: Box) -> Pixels:
    reduction = _reduction(box)
    width, height = image.size
    is_whole = box == (0, 0, width, height)
    if image.format in _JPEG:
        drafted = max(
            step for step in (1, 2, 4, 8) if step <= max(reduction, 1 + (width * height > MAX_PIXELS))
        )
        image.draft(None, (max(1, width // drafted), max(1, height // drafted)))
        drafted = round(width / image.width)
        box = (box[0] // drafted, box[1] // drafted, -(-box[2] // drafted), -(-box[3] // drafted))
        reduction = max(1, reduction // drafted)
    return flattened(image, None if is_whole else box, reduction)


def _orientation(image: Image.Image) -> int:
    """From EXIF alone: Pillow's own lookup also obeys XMP, which mail clients do not."""
    exif = Image.Exif()
    try:
        exif.load(image.info.get("exif", b""))
        return int(exif.get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, OSError, struct.error):
        return 1
