"""Genuine documents, each with a fake in the same layout."""

from PIL import Image, ImageDraw, ImageFont

from tests.drawing import text_picture

INVOICE = {
    "to": "Harbour Dental Practice",
    "number": "20417",
    "date": "14.03.2026",
    "item": "Toner cartridges, black",
    "amount": "184.50",
    "account": "GB29 NWBK 6016 1331 9268 19",
    "phone": "+44 20 7946 0321",
    "note": "Payment is due within thirty days.",
}
FAKES = {
    "account": {"account": "GB94 BARC 1020 1530 0934 59"},
    "phone": {"phone": "+44 20 3584 7765"},
    "added phone": {"note": "To cancel, call 0800 555 0187 today."},
    "figures": {"number": "77352", "date": "29.11.2025", "amount": "649.99"},
    "renewal": {
        "to": "Valued Customer",
        "item": "Antivirus plan, automatic renewal",
        "amount": "499.99",
        "phone": "+1 888 555 0142",
        "note": "Call us at once to stop this charge.",
    },
}
NOTICE = """Your monthly statement is ready.
You can read it in the app,
or ask for a copy at any branch.
Thank you for banking with us."""
PHISH = """We have locked your account.
Confirm your password now,
or it will be closed for good.
Follow the link within one day."""


def _font(size):
    return ImageFont.truetype("DejaVuSans.ttf", size)


def logo():
    image = Image.new("RGB", (420, 120), "#0b3d91")
    draw = ImageDraw.Draw(image)
    draw.ellipse((20, 20, 100, 100), "#ffb400")
    draw.text((120, 22), "Northgate Bank", "white", _font(36))
    draw.text((122, 72), "Here for you", "white", _font(20))
    return image


def letter(text):
    image = Image.new("RGB", (640, 420), "white")
    image.paste(logo(), (20, 20))
    image.paste(text_picture(text), (0, 160))
    return image


def invoice(**changes):
    fields = INVOICE | changes
    image = Image.new("RGB", (760, 620), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 760, 90), "#1d5c4a")
    draw.text((30, 24), "Mill Lane Office Supplies", "white", _font(34))
    draw.rectangle((30, 250, 730, 290), "#e4e8e6")
    for place, line in {
        (30, 120): "Invoice {number}",
        (500, 120): "Date {date}",
        (30, 180): "Billed to {to}",
        (40, 258): "Description",
        (600, 258): "Amount",
        (40, 310): "{item}",
        (600, 310): "{amount}",
        (30, 420): "Pay to {account}",
        (30, 470): "Questions? Phone {phone}",
        (30, 540): "{note}",
    }.items():
        draw.text(place, line.format(**fields), "black", _font(22))
    return image
