"""PDF pages to pictures."""

from collections.abc import Iterator

import pypdfium2 as pdfium

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.limits import MAX_PAGES
from imagespamd.extraction.picture import Picture
from imagespamd.extraction.raster import finish


def decode_pdf(data: bytes) -> Iterator[Picture | Gap]:
    document = pdfium.PdfDocument(data)
    for index in range(min(len(document), MAX_PAGES)):
        page = document[index]
        width, height = page.get_size()
        bitmap = page.render(scale=(1_700_000 / (width * height)) ** 0.5, rev_byteorder=True)
        text = page.get_textpage().get_text_bounded()
        has_image = any(page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
        pixels = finish(bitmap.to_numpy()[..., :3].copy())
        trusted = text if text.strip() and not has_image else None
        yield Picture(f"page {index + 1}", bitmap.width, bitmap.height, pixels, trusted)
