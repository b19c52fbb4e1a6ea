"""Puts the slices of a picture back together."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

import cv2
import numpy as np

from imagespamd.extraction.animation import lasting_frames
from imagespamd.extraction.contents import Gap, Tile
from imagespamd.extraction.fitting import cropped, fitted, kept_area, resized, trimmed
from imagespamd.extraction.flattening import flattened
from imagespamd.extraction.margins import Box
from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.extraction.raster import decode_raster, is_animated, open_raster
from imagespamd.extraction.slices import extent, stored_area

_WHOLE_PICTURE = 30_000  # a smaller tile says too little alone
_SEAM = 6  # mean step across an edge, beyond what the tile has inside, that parts two pictures


def decode_mosaic(tiles: tuple[Tile, ...]) -> Iterator[Picture | Gap]:
    """The whole, then each tile that proves to be a picture of its own."""
    width, height = extent(tiles)
    # Slices made for a dense screen are shown smaller than they are stored.
    density = median(stored_area(tile) / (tile.width * tile.height) for tile in tiles)
    scale = min(density, kept_area(width, height) / (width * height)) ** 0.5
    canvas = np.full((round(height * scale) or 1, round(width * scale) or 1, 3), 255, np.uint8)
    painted: list[tuple[Tile, Box, bool]] = []
    for tile in tiles:
        edges = tile.left, tile.top, tile.left + tile.width, tile.top + tile.height
        left, top, right, bottom = (round(edge * scale) for edge in edges)
        if right == left or bottom == top:
            continue
        try:
            moves = _paint(canvas[top:bottom, left:right], tile.data)
        except (OSError, ValueError, SyntaxError):
            yield Gap("undecodable")
        else:
            painted.append((tile, (left, top, right, bottom), moves))
    yield from fitted(Picture("", canvas.shape[1], canvas.shape[0], trimmed(canvas)))
    seen = set()
    for number, (tile, box, moves) in enumerate(painted, 1):
        is_distorted = not 0.5 < stored_area(tile) / cropped(canvas, box)[..., 0].size < 2
        if tile.data in seen or stored_area(tile) < _WHOLE_PICTURE:
            continue
        if moves or is_distorted or _stands_apart(canvas, box):
            seen.add(tile.data)
            for found in decode_raster(tile.data):
                if isinstance(found, Picture):
                    found = replace(found, place=f"tile {number} {found.place}".rstrip())
                yield found


def _paint(area: Pixels, data: bytes) -> bool:
    """Draws the file over `area`, which shows through where it is transparent. True if it is animated."""
    image = open_raster(data)
    if moves := is_animated(image):
        image = next(frame[1] for frame in lasting_frames(image) if not isinstance(frame, Gap))
    pixels = resized(flattened(image), area.shape[1], area.shape[0])
    if image.has_transparency_data and area.min() < 255:
        drawn = np.asarray(image.convert("RGBA").getchannel("A").resize((area.shape[1], area.shape[0]))) > 127
        area[drawn] = pixels[drawn]
    else:
        area[:] = pixels
    return moves


def _stands_apart(canvas: Pixels, box: Box) -> bool:
    left, top, right, bottom = box
    across, down = canvas[:, left:right], canvas[top:bottom].swapaxes(0, 1)
    for lines, edge in ((across, top), (across, bottom), (down, left), (down, right)):
        if 2 <= edge <= len(lines) - 2:
            near = np.ascontiguousarray(lines[edge - 2 : edge + 2])
            before, seam, after = cv2.absdiff(near[1:], near[:-1]).mean(axis=(1, 2))
            # The top of a line of text is a sharp step too, but along a part of the edge only.
            is_along_edge = np.median(cv2.absdiff(near[1], near[2]).max(axis=1)) > _SEAM
            if is_along_edge and seam > 2 * max(before, after) + _SEAM:
                return True
    return False
