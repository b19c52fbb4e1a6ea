"""Decides which of the pictures that an HTML body shows side by side are slices of one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from imagespamd.extraction.contents import Tile
from imagespamd.extraction.formats import Size, stated_size
from imagespamd.extraction.layout import TEXT_HEIGHT
from imagespamd.extraction.limits import KEPT_PIXELS, MAX_PIXELS

_LARGEST_SLICE = 1_500_000
_GALLERY_PICTURE = 300_000  # a large set of pictures this large is a gallery
_SNUG, _SEAMLESS = 0.95, 0.995  # of the rectangle that the tiles fill
_BUTTON_SIDE = 64


@dataclass(frozen=True)
class Mosaic:
    tiles: tuple[Tile, ...]  # placed from the mosaic's own corner
    replaces_tiles: bool  # they fill one rectangle that is kept at full size, so none needs judging alone


def extent(tiles: tuple[Tile, ...]) -> Size:
    return max(tile.left + tile.width for tile in tiles), max(tile.top + tile.height for tile in tiles)


def stored_area(tile: Tile) -> int:
    width, height = stated_size(tile.data) or (0, 0)
    return width * height


def is_button(tile: Tile) -> bool:
    """Signatures and footers line up small square icons, which are not slices."""
    return tile.width == tile.height <= _BUTTON_SIDE


def find_mosaics(placed: list[Tile]) -> Iterator[Mosaic]:
    for band in _bands([tile for tile in placed if stored_area(tile) <= _LARGEST_SLICE]):
        # Spacers hold a table in shape and show nothing.
        shown = [tile for tile in band if stored_area(tile) > 1]
        if len(shown) < 2:
            continue
        left, top = min(tile.left for tile in shown), min(tile.top for tile in shown)
        tiles = tuple(replace(tile, left=tile.left - left, top=tile.top - top) for tile in shown)
        width, height = extent(tiles)
        stored = sum(map(stored_area, tiles))
        if stored > MAX_PIXELS or stored > max(KEPT_PIXELS, _GALLERY_PICTURE * len(tiles)):
            continue
        filled = sum(tile.width * tile.height for tile in tiles) / (width * height)
        if filled >= _SNUG or _any_aligned([tile for tile in tiles if not is_button(tile)]):
            yield Mosaic(tiles, _SEAMLESS <= filled <= 1 and stored <= KEPT_PIXELS)


def _bands(tiles: list[Tile]) -> Iterator[list[Tile]]:
    """Runs of tiles with no text between them, each in document order, which is the order of painting."""
    band: list[int] = []
    bottom = 0
    for index in sorted(range(len(tiles)), key=lambda index: tiles[index].top):
        if band and tiles[index].top >= bottom + TEXT_HEIGHT:
            yield [tiles[member] for member in sorted(band)]
            band = []
        band.append(index)
        bottom = max(bottom, tiles[index].top + tiles[index].height)
    yield [tiles[member] for member in sorted(band)]


def _any_aligned(tiles: list[Tile]) -> bool:
    in_rows = {(tile.top, tile.height) for tile in tiles}
    in_columns = {(tile.left, tile.width) for tile in tiles}
    return min(len(in_rows), len(in_columns)) < len(tiles)
