"""Which sources are worth a look, and in what order, judged from their headers alone."""

from collections import Counter
from collections.abc import Iterable

from imagespamd.extraction.contents import Source
from imagespamd.extraction.formats import Size, stated_size
from imagespamd.extraction.slices import extent, is_button

_ICON_AREA = 64 * 64
_ICON_SIDE = 100
_MOST_BUTTONS = 8
_THINNEST_TEXT = 7
_SMALLEST_CODE = 21  # modules of a QR code
_SMALLEST_FILE = 100  # bytes; less, with no size in it, is the stump of a picture
_LURE_AREAS = range(30_000, 4_000_000)
_PHOTO_BYTES = 1_000_000
_ALIKE = 3  # this many of one format and size may be chance


def is_icon(source: Source, shown_width: int = 0) -> bool:
    """Too small to carry a message: an icon, a rule or a tracking pixel. HTML may enlarge a tiny QR code."""
    if (size := _size(source)) is None:
        return len(source.data) < _SMALLEST_FILE
    if 0 < len(source.tiles) <= _MOST_BUTTONS and all(map(is_button, source.tiles)):
        return True
    if shown_width > _ICON_SIDE and (min(size) >= _SMALLEST_CODE or source.data.lstrip().startswith(b"<")):
        return False
    return min(size) < _THINNEST_TEXT or (size[0] * size[1] <= _ICON_AREA and max(size) <= _ICON_SIDE)


def most_promising_first(sources: Iterable[Source]) -> tuple[Source, ...]:
    """Padding is made in bulk, so what is unlike the rest goes first; then what has the size of a lure."""
    described = [(source, (source.data[:4], _size(source))) for source in sources]
    alike = Counter(shape for _, shape in described)
    formats = Counter(signature for _, (signature, _) in described)

    def rank(entry: tuple[Source, tuple[bytes, Size | None]]) -> tuple[int, bool, int, float]:
        source, (signature, size) = entry
        is_lure_sized = size[0] * size[1] in _LURE_AREAS if size else len(source.data) < _PHOTO_BYTES
        # Lettering takes more bytes a pixel than a blank, and fewer than noise or a photograph.
        density = len(source.data) / max(1, size[0] * size[1]) if size and source.data else 0.15
        oddness = max(density / 0.15, 0.15 / density) if len(described) > 8 else 0
        return max(_ALIKE, alike[signature, size]), not is_lure_sized, formats[signature] // 10, oddness

    return tuple(source for source, _ in sorted(described, key=rank))


def _size(source: Source) -> Size | None:
    return extent(source.tiles) if source.tiles else stated_size(source.data)
