"""Pictures and messages for tests, drawn here so that the suite needs no corpus."""

import io
from email.message import EmailMessage
from email.policy import SMTP

from PIL import Image, ImageDraw, ImageFont

SPAM = """CANADIAN PHARMACY - LOWEST PRICES
Viagra 100mg only $1.{seed:02} per pill
Cialis Soft Tabs $2.17   Levitra $3.10
Xanax, Valium, Ambien, Phentermine
No prescription needed! Discreet shipping
Do not click, type in your browser:
www.cheap-meds{seed}.example"""

HAM = """Corner Bakery
Receipt {seed:05}     14 March 2026
2 x Rye bread          7.80
1 x Apple cake         4.20
Subtotal               12.00
VAT 7%                 0.84
Total paid by card     12.84
Thank you for your visit"""


def text_picture(text, ink="black", paper="white", size=26):
    font = ImageFont.truetype("DejaVuSans.ttf", size)
    box = ImageDraw.Draw(Image.new("L", (1, 1))).multiline_textbbox((0, 0), text, font, spacing=size // 2)
    image = Image.new("RGB", (box[2] + 60, box[3] + 60), paper)
    ImageDraw.Draw(image).multiline_text((30, 30), text, ink, font, spacing=size // 2)
    return image


def spam_picture(seed=0):
    return text_picture(SPAM.format(seed=seed), ink="#b00020", paper="#fffbe0")


def ham_picture(seed=0):
    return text_picture(HAM.format(seed=seed))


def encode(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def message(*files, body="Please see the attachment.\n", headers=None):
    """CRLF mail with each file attached under a type that says nothing about it."""
    mail = EmailMessage(SMTP)
    standard = {"From": "sender@example.test", "To": "user@example.test", "Subject": "Hello"}
    for name, value in (standard | dict(headers or {})).items():
        mail[name] = value
    mail.set_content(body)
    for number, file in enumerate(files, 1):
        mail.add_attachment(file, "application", "octet-stream", filename=f"file{number}")
    return mail.as_bytes()
