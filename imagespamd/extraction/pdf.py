"""PDF pages to pictures. No script runs and nothing is loaded. Raises on a file that does not open."""

import ctypes
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.fitting import cropped, fitted, kept_area, trimmed
from imagespamd.extraction.limits import KEPT_PIXELS, MAX_JPEG_PIXELS, MAX_PAGES, Budget, LimitError
from imagespamd.extraction.margins import Box, content_box
from imagespamd.extraction.mime import Part
from imagespamd.extraction.pdf_view import View
from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.extraction.text_layer import trusted_layer

_PAGE_PIXELS = 1_700_000  # A4 at 1,100 pixels wide
_A4_SCALE, _LARGEST_SCALE = 1.85, 4.0
_FRONT_PAGES = 3
_LATER_PAGES = 0.75  # of the scale, for text that needs no OCR
_SHORTEST_IMAGE = 400  # an enlarged QR code stays enlarged
_INSET_AREA = 40_000
_MOST_INSETS = 3
_LOGO_SHARE = 0.03  # of the page
_MOST_OBJECTS = 5000
_MOST_LINKS = 100
_LONGEST_LINK = 2000
_LOCKED = (pdfium_c.FPDF_ERR_PASSWORD, pdfium_c.FPDF_ERR_SECURITY)


@dataclass(frozen=True)
class _Image:
    corners: tuple[float, float, float, float]  # on the page
    pixels: int


def open_pdf(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise LimitError("password-protected") from error
        raise


def attached_files(document: pdfium.PdfDocument, budget: Budget, depth: int) -> Iterator[Part]:
    for index in range(document.count_attachments()):
        budget.spend_part()
        try:
            attachment = document.get_attachment(index)
            name, data = attachment.get_name(), attachment.get_data()
        except (pdfium.PdfiumError, UnicodeError):  # a name with no file behind it
            continue
        budget.spend_bytes(len(data))
        yield Part(bytes(data), name=name[-200:], depth=depth)


def decode_pages(document: pdfium.PdfDocument) -> Iterator[Picture | Gap]:
    """The first pages and the last, then those with images, then the rest."""
    count = len(document)
    if count > MAX_PAGES:
        yield Gap("page-limit")
    ends = dict.fromkeys([*range(min(count, _FRONT_PAGES)), count - 1])
    queue = [*ends, *(index for index in range(min(count, MAX_PAGES)) if index not in ends)]
    put_off: set[int] = set()
    seen: set[int] = set()
    for index in queue:
        try:
            page = document[index]
            try:
                images = _images(page)
                if not _any_large(images, page) and index not in ends and index not in put_off:
                    put_off.add(index)
                    queue.append(index)
                else:
                    yield from _page(page, index, images, seen)
            finally:
                page.close()
        except (pdfium.PdfiumError, np.linalg.LinAlgError):
            yield Gap("undecodable")
        except LimitError as limit:
            yield Gap(limit.reason)


def _page(page: pdfium.PdfPage, index: int, images: list[_Image], seen: set[int]) -> Iterator[Picture]:
    width, height = (max(1.0, side) for side in page.get_size())
    room = _PAGE_PIXELS * kept_area(width, height) / KEPT_PIXELS
    scale = min(_LARGEST_SCALE, (room / (width * height)) ** 0.5)
    if room > _PAGE_PIXELS:
        scale = min(scale, max(_A4_SCALE, (_PAGE_PIXELS / (width * height)) ** 0.5))
    is_one_image = len(images) == pdfium_c.FPDFPage_CountObjects(page) == 1
    finest = _stored_scale(images[0]) if is_one_image and not pdfium_c.FPDFPage_GetAnnotCount(page) else None
    full = View(page, min(scale, finest or scale))
    view = (
        View(page, scale * _LATER_PAGES) if index >= _FRONT_PAGES and not _any_large(images, page) else full
    )
    pixels = view.render()
    layer = trusted_layer(view, pixels) if max(view.size) < 2**15 - 1 else None
    if layer is None and view is not full:
        view, pixels = full, full.render()
    box, links = content_box(pixels), _links(page)
    if index and box is None and not links and pixels.min() == pixels.max():
        return
    content = _enlarged(view, box, finest or _A4_SCALE) if box and layer is None else None
    content = cropped(pixels, box) if content is None else content
    yield from fitted(Picture(f"page {index + 1}", *full.size, content, layer.text if layer else None, links))
    insets = layer.drawings if layer else [] if is_one_image else _insets(view, pixels, images, content.size)
    for number, place in enumerate(insets, 1):
        if (checksum := zlib.crc32(cropped(pixels, place).tobytes())) not in seen:
            seen.add(checksum)  # a letterhead is on every page
            inset = _enlarged(view, place, _A4_SCALE)
            inset = trimmed(cropped(pixels, place)) if inset is None else inset
            yield from fitted(
                Picture(
                    f"page {index + 1} image {number}", inset.shape[1], inset.shape[0], inset, None, links
                )
            )


def _any_large(images: list[_Image], page: pdfium.PdfPage) -> bool:
    """Whether there is more than a logo."""
    area = sum(
        (right - left) * (top - bottom) for left, bottom, right, top in (image.corners for image in images)
    )
    return bool(area > _LOGO_SHARE * page.get_width() * page.get_height())


def _stored_scale(image: _Image) -> float:
    """The scale that shows an image at its own size, as it would be seen outside the PDF."""
    width, height = (max(1.0, abs(image.corners[side + 2] - image.corners[side])) for side in (0, 1))
    return float(max((image.pixels / (width * height)) ** 0.5, _SHORTEST_IMAGE / max(width, height)))


def _enlarged(view: View, box: Box, finest: float) -> Pixels | None:
    """The content rendered again, when wide margins have left it smaller than it could be."""
    zoom = min(finest / view.scale, (_PAGE_PIXELS / ((box[2] - box[0]) * (box[3] - box[1]))) ** 0.5)
    if zoom < 1.25:
        return None
    left, top, right, bottom = (round(edge * zoom) for edge in box)
    return trimmed(View(view.page, view.scale * zoom).render((left, top, right, bottom)))


def _insets(view: View, pixels: Pixels, images: list[_Image], page_content: int) -> list[Box]:
    """Where the largest images are shown: judged apart too, so that innocent text does not dilute one."""
    boxes = view.in_pixels(np.array([image.corners for image in images]).reshape(-1, 4))
    sizes = {tuple(box): cropped(pixels, box).size for box in boxes.round().clip(0).astype(int).tolist()}
    apart = [box for box, size in sizes.items() if 3 * _INSET_AREA <= size <= 0.9 * page_content]
    return sorted(apart, key=sizes.__getitem__, reverse=True)[:_MOST_INSETS]


def _images(page: pdfium.PdfPage) -> list[_Image]:
    objects = (pdfium_c.FPDFPage_GetObject(page.raw, n) for n in range(pdfium_c.FPDFPage_CountObjects(page)))
    unmoved = pdfium.PdfMatrix()
    pending = [(handle, unmoved) for handle in islice(objects, _MOST_OBJECTS)]
    found = []
    for handle, outer in islice(pending, 2 * _MOST_OBJECTS):
        kind = pdfium_c.FPDFPageObj_GetType(handle)
        if kind not in (pdfium_c.FPDF_PAGEOBJ_IMAGE, pdfium_c.FPDF_PAGEOBJ_FORM):
            continue
        own = pdfium_c.FS_MATRIX()
        pdfium_c.FPDFPageObj_GetMatrix(handle, own)
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        if kind == pdfium_c.FPDF_PAGEOBJ_FORM:
            inside = range(min(pdfium_c.FPDFFormObj_CountObjects(handle), 2 * _MOST_OBJECTS - len(pending)))
            pending += [(pdfium_c.FPDFFormObj_GetObject(handle, n), matrix) for n in inside]
            continue
        width, height = ctypes.c_uint(), ctypes.c_uint()
        pdfium_c.FPDFImageObj_GetImagePixelSize(handle, width, height)
        if width.value * height.value > MAX_JPEG_PIXELS:
            raise LimitError("pixel-limit")
        found.append(_Image(matrix.on_rect(0, 0, 1, 1), width.value * height.value))
    return found


def _links(page: pdfium.PdfPage) -> tuple[str, ...]:
    position, link = ctypes.c_int(), pdfium_c.FPDF_LINK()
    targets: dict[str, None] = {}
    while len(targets) < _MOST_LINKS and pdfium_c.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        action = pdfium_c.FPDFLink_GetAction(link)
        if action and (length := pdfium_c.FPDFAction_GetURIPath(page.pdf, action, None, 0)) > 1:
            target = ctypes.create_string_buffer(length)
            pdfium_c.FPDFAction_GetURIPath(page.pdf, action, target, length)
            targets[target.value[:_LONGEST_LINK].decode(errors="replace")] = None
    return tuple(targets)
