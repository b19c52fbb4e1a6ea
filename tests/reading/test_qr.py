import numpy as np
import pytest
import zxingcpp
from PIL import Image, ImageOps

from imagespamd.reading.qr import read_qr_codes


def code(payload):
    barcode = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode)
    return Image.fromarray(np.array(barcode.to_image(scale=4))).convert("RGB")


@pytest.mark.parametrize("angle", [0, 30, 90, 180])
@pytest.mark.parametrize("inverted", [False, True])
def test_every_code_is_found_wherever_it_stands(angle, inverted):
    page = Image.new("RGB", (1200, 900), "white")
    page.paste(code("https://one.example/").rotate(angle, expand=True, fillcolor="white"), (950, 650))
    page.paste(code("second"), (20, 20))
    pixels = np.array(ImageOps.invert(page) if inverted else page)
    assert set(read_qr_codes(pixels)) == {"https://one.example/", "second"}
