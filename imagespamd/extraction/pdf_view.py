"""Renders a PDF page, or a part of it, and maps page coordinates onto the result."""

import ctypes
from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from numpy.typing import NDArray

from imagespamd.extraction.margins import Box
from imagespamd.extraction.picture import Pixels

Boxes = NDArray[np.float64]  # one row a box


@dataclass(frozen=True)
class View:
    page: pdfium.PdfPage
    scale: float  # pixels a point

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.page.get_size()
        return max(1, round(width * self.scale)), max(1, round(height * self.scale))

    def render(self, box: Box | None = None) -> Pixels:
        left, top, right, bottom = box or (0, 0, *self.size)
        width, height = max(1, right - left), max(1, bottom - top)
        canvas = np.full((height, width, 3), 255, np.uint8)
        bitmap = pdfium_c.FPDFBitmap_CreateEx(
            width, height, pdfium_c.FPDFBitmap_BGR, canvas.ctypes.data, 3 * width
        )
        try:
            flags = (
                pdfium_c.FPDF_ANNOT
                | pdfium_c.FPDF_RENDER_LIMITEDIMAGECACHE
                | pdfium_c.FPDF_REVERSE_BYTE_ORDER
            )
            pdfium_c.FPDF_RenderPageBitmap(bitmap, self.page, -left, -top, *self.size, 0, flags)
        finally:
            pdfium_c.FPDFBitmap_Destroy(bitmap)
        return canvas

    def in_pixels(self, boxes: Boxes) -> Boxes:
        """Boxes given as two opposite corners on the page, as left, top, right, bottom in the rendering."""
        width, height = self.size
        origin, across, down = (self._on_page(x, y) for x, y in ((0, 0), (width, 0), (0, height)))
        inverse = np.linalg.inv(np.array([(across - origin) / width, (down - origin) / height]))
        first, second = (boxes[:, :2] - origin) @ inverse, (boxes[:, 2:] - origin) @ inverse
        edges: Boxes = np.hstack([np.minimum(first, second), np.maximum(first, second)])
        return np.nan_to_num(edges).clip(-1e6, 1e6)

    def _on_page(self, x: int, y: int) -> NDArray[np.float64]:
        page_x, page_y = ctypes.c_double(), ctypes.c_double()
        pdfium_c.FPDF_DeviceToPage(self.page, 0, 0, *self.size, 0, x, y, page_x, page_y)
        return np.array([page_x.value, page_y.value])
