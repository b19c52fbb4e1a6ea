"""Any Pillow image as opaque RGB pixels."""

import numpy as np
from PIL import Image

from imagespamd.extraction.margins import Box
from imagespamd.extraction.picture import Pixels

_STRIP_PIXELS = 2_000_000
_LIGHT = 215
_DARK_BACKDROP = "#202020"


def flattened(image: Image.Image, box: Box | None = None, reduction: int = 1) -> Pixels:
    """The part in `box`, reduced by a whole factor. Works strip by strip, so a huge image is never copied."""
    backdrop = _backdrop(image) if image.has_transparency_data else None
    if box is None and reduction == 1:
        return np.asarray(_opaque(image, backdrop))
    left, top, right, bottom = box or (0, 0, *image.size)
    rows = max(1, _STRIP_PIXELS // (right - left) // reduction) * reduction
    strips = (image.crop((left, row, right, min(bottom, row + rows))) for row in range(top, bottom, rows))
    return np.concatenate([np.asarray(_opaque(strip, backdrop).reduce(reduction)) for strip in strips])


def _opaque(image: Image.Image, backdrop: str | None) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow would clip 16 bits rather than scale them
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif backdrop:
        layer = image if image.mode == "RGBA" else image.convert("RGBA")
        image = Image.new("RGB", image.size, backdrop)
        image.paste(layer, mask=layer)
    return image if image.mode == "RGB" else image.convert("RGB")


def _backdrop(image: Image.Image) -> str:
    """White, unless the picture is light strokes on nothing, which are meant for a dark page."""
    size = min(image.width, 128), min(image.height, 128)
    sample = np.asarray(image.resize(size, Image.Resampling.NEAREST).convert("RGBA"))
    drawn = sample[..., 3] > 127
    if drawn.all() or not drawn.any():
        return "white"
    is_light = (sample[drawn][:, :3].min(axis=1) > _LIGHT).mean() > 0.9
    is_strokes = drawn.sum() < 0.7 * drawn.any(axis=0).sum() * drawn.any(axis=1).sum()
    return _DARK_BACKDROP if is_light and is_strokes else "white"
