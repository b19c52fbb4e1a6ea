"""A decoded picture, as its recipient sees it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Picture:
    place: str  # within its source: "", "page 2", "frame 3"
    width: int  # of the original
    height: int
    pixels: Pixels  # height x width x RGB: upright, opaque, wide margins trimmed, of bounded area
    text: str | None = None  # a text layer that matches and covers what is shown; None asks for OCR
    links: tuple[str, ...] = ()
