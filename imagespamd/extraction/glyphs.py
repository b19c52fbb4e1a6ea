"""Tells whether the marks on a page have the shapes of the characters that its text layer claims."""

import ctypes
import string
from functools import cache

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from numpy.typing import NDArray

from imagespamd.extraction.pdf_view import Boxes, View
from imagespamd.extraction.picture import Pixels

KNOWN = string.ascii_letters + string.digits
_FONTS = (
    "Helvetica",
    "Helvetica-Bold",
    "Helvetica-Oblique",
    "Times-Roman",
    "Times-Bold",
    "Times-Italic",
    "Courier",
)
_SIZES = (8, 14)
_GRID = 12
_FAINTEST = 12  # standard deviation of the grey levels in a mark that can be seen

Shapes = NDArray[np.float32]


def character_boxes(text_page: pdfium.PdfTextPage, count: int) -> Boxes:
    """The tight box of each character, as two corners on the page."""
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    edges = [ctypes.byref(edge) for edge in (left, right, bottom, top)]
    get_box, handle = pdfium_c.FPDFText_GetCharBox, text_page.raw
    found: list[float] = []
    for index in range(count):
        get_box(handle, index, *edges)
        found += left.value, bottom.value, right.value, top.value
    return np.array(found).reshape(-1, 4)


def likeness(grey: Pixels, boxes: Boxes) -> tuple[Shapes, NDArray[np.bool_]]:
    """For each box, its correlation with each character of KNOWN, and whether it holds a mark at all."""
    shapes, marked = _shapes(grey, boxes)
    scores = np.abs(shapes @ _templates().T)  # light on dark too
    return scores.reshape(len(boxes), -1, len(KNOWN)).max(axis=1), marked


def _shapes(grey: Pixels, boxes: Boxes) -> tuple[Shapes, NDArray[np.bool_]]:
    """Each box stretched onto one grid, with mean 0 and length 1."""
    steps = (np.arange(_GRID, dtype=np.float32) + 0.5) / _GRID
    left, top, right, bottom = (boxes + np.array([-1.2, -1.2, 0.2, 0.2])).astype(np.float32).T[:, :, None]
    xs = np.tile(left + (right - left) * steps, _GRID)
    ys = np.repeat(top + (bottom - top) * steps, _GRID, axis=1)
    cells = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    marked = cells.std(axis=1) >= _FAINTEST
    cells = cells @ _blur()
    cells -= cells.mean(axis=1, keepdims=True)
    return cells / (np.linalg.norm(cells, axis=1, keepdims=True) + np.float32(1e-3)), marked


@cache
def _blur() -> Shapes:
    """Blurring forgives the differences between typefaces."""
    line = np.exp(-(np.subtract.outer(np.arange(_GRID), np.arange(_GRID)) ** 2) / 1.5)
    line /= line.sum(axis=0)
    return np.kron(line, line).astype(np.float32)


@cache
def _templates() -> Shapes:
    """KNOWN in the standard fonts, drawn and measured just as a page's characters are."""
    document = pdfium.PdfDocument.new()
    styles = [(font, size) for font in _FONTS for size in _SIZES]
    page = document.new_page(1000, 20 * len(styles) + 20)
    spaced = " ".join(KNOWN)
    letters = (ctypes.c_ushort * (len(spaced) + 1))(*map(ord, spaced))
    for row, (font, size) in enumerate(styles, 1):
        line = pdfium_c.FPDFPageObj_NewTextObj(document, font.encode(), size)
        pdfium_c.FPDFText_SetText(line, letters)
        pdfium_c.FPDFPageObj_Transform(line, 0.9, 0, 0, 1, 10, 20 * row)
        pdfium_c.FPDFPage_InsertObject(page, line)
    view, text_page = View(page, 1.85), page.get_textpage()
    drawn = np.array([character in KNOWN for character in text_page.get_text_range()])
    boxes = view.in_pixels(character_boxes(text_page, len(drawn)))[drawn]
    shapes, _ = _shapes(np.asarray(cv2.cvtColor(view.render(), cv2.COLOR_RGB2GRAY), np.uint8), boxes)
    document.close()
    return shapes
