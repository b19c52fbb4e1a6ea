"""From a source to its pictures. Never raises on bad input."""

from collections.abc import Iterator

from imagespamd.extraction.contents import Gap, Source
from imagespamd.extraction.pdf import decode_pdf
from imagespamd.extraction.picture import Picture
from imagespamd.extraction.raster import decode_raster


def decode(source: Source) -> Iterator[Picture | Gap]:
    try:
        yield from (decode_pdf if b"%PDF-" in source.data[:1024] else decode_raster)(source.data)
    except Exception:
        yield Gap("undecodable")
