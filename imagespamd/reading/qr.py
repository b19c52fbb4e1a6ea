"""QR codes anywhere in a picture."""

import cv2
import zxingcpp

from imagespamd.extraction.picture import Pixels

SMALLEST_CODE = 21  # modules a side
MOST_CODES = 16
_FORMATS = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


def read_qr_codes(pixels: Pixels) -> tuple[str, ...]:
    if min(pixels.shape[:2]) < SMALLEST_CODE:
        return ()
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    # A code's finder patterns are found at any angle, so turning the picture would only cost time.
    codes = zxingcpp.read_barcodes(grey, _FORMATS, try_rotate=False)
    return tuple(dict.fromkeys(code.text for code in codes))[:MOST_CODES]
