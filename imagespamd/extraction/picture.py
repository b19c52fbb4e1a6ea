"""A decoded picture, as its recipient sees it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Picture:
    place: str  # within its source: "", "page 2", "page 2 image 1", "frame 3"
    width: int  # of the original
    height: int
    pixels: Pixels  # height x width x RGB: upright, opaque, wide margins trimmed, of bounded area
    # A text layer that matches what is shown; None asks for OCR. The little that it does not cover, such as
    # a logo, follows as a picture of its own.
    text: str | None = None
    links: tuple[str, ...] = ()
