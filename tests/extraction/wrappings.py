"""Every way of sending a picture that must not change its verdict. Each takes an image and gives mail."""

import binascii
import quopri
import struct
from itertools import pairwise
from urllib.parse import quote

import numpy as np
import pillow_heif
from PIL import Image, ImageDraw, ImageOps

from tests.drawing import encode, message
from tests.extraction.containers import (
    HEADER,
    base64_lines,
    data_uri,
    forwarded,
    html_mail,
    leaf,
    lines,
    mapi,
    multipart,
    nested,
    odf,
    ooxml,
    pdf,
    placed,
    svg,
    tnef,
    winmail,
)

pillow_heif.register_heif_opener()

MINUTES = """Minutes of the meeting of the garden committee
The north gate will be painted in the second week of May.
Please return borrowed tools to the shed before Friday."""


def saved(format, mode="RGB", **options):
    return lambda image: message(encode(image.convert(mode), format, **options))


def turned(image, orientation, format="JPEG"):
    """Stored so that it is upright only once the EXIF orientation is obeyed."""
    turn = Image.Transpose
    undo = [
        turn.FLIP_LEFT_RIGHT,
        turn.ROTATE_180,
        turn.FLIP_TOP_BOTTOM,
        turn.TRANSPOSE,
        turn.ROTATE_90,
        turn.TRANSVERSE,
        turn.ROTATE_270,
    ]
    exif = Image.Exif()
    exif[0x0112] = orientation
    return encode(image.transpose(undo[orientation - 2]), format, exif=exif.tobytes())


def ink_only(image, colour):
    """The picture is all in the alpha channel."""
    layer = Image.new("RGBA", image.size, colour)
    layer.putalpha(ImageOps.invert(ImageOps.autocontrast(image.convert("L"))))
    return encode(layer)


def decoy(size, seed=0):
    noise = np.random.default_rng(seed).integers(0, 256, (6, 8, 3), np.uint8)
    return Image.fromarray(noise).resize(size, Image.Resampling.BILINEAR)


def animation(frames, durations, format="GIF", **options):
    return encode(frames[0], format, save_all=True, append_images=frames[1:], duration=durations, **options)


def after_decoy(format, **options):
    return lambda image: message(
        animation([decoy(image.size), image, decoy(image.size, 1)], [50, 5000, 50], format, loop=0, **options)
    )


def built_up(image):
    """Each frame adds a strip, and the file holds only what changed."""
    frames = [image.copy() for _ in range(4)]
    for number, frame in enumerate(frames[:-1], 1):
        ImageDraw.Draw(frame).rectangle((0, image.height * number // 4, *image.size), image.getpixel((0, 0)))
    return message(animation(frames, 100))


def in_margins(image, size, colour="white", specks=False):
    page = Image.new("RGB", size, colour)
    page.paste(image, (size[0] // 2, size[1] // 3))
    if specks:
        ImageDraw.Draw(page).rectangle((2, 2, size[0] - 3, size[1] - 3), outline="black", width=3)
        ImageDraw.Draw(page).rectangle((200, 200, 202, 202), "black")
    return page


def cut(image, columns, rows):
    xs, ys = (
        np.linspace(0, side, count + 1).astype(int).tolist()
        for side, count in zip(image.size, (columns, rows), strict=True)
    )
    return [(left, top, right, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]


def sliced(columns, rows, cell, row="{}", whole="{}"):
    """The templates are given the markup inside them; a cell's also its address and place."""

    def wrap(image):
        boxes = cut(image, columns, rows)
        cells = [
            cell.format(
                src=f"cid:{n}", left=box[0], top=box[1], width=box[2] - box[0], height=box[3] - box[1]
            )
            for n, box in enumerate(boxes)
        ]
        body = "\n".join(row.format("".join(cells[n : n + columns])) for n in range(0, len(cells), columns))
        return html_mail(whole.format(body, width=image.width), *(encode(image.crop(box)) for box in boxes))

    return wrap


def spanned(image):
    width, height = image.size
    boxes = [(0, 0, width, 70), (0, 70, 150, height), (150, 70, width, 170), (150, 170, width, height)]
    html = (
        '<table><tr><td colspan=2><img src="cid:0"><tr><td rowspan="2"><img src="cid:1"></td>'
        '<td><img src="cid:2"></td></tr><tr><td><img src="cid:3"></table>'
    )
    return html_mail(html, *(encode(image.crop(box)) for box in boxes))


def in_columns(image):
    tiles = [f'<img src="{data_uri(encode(image.crop(box)))}">' for box in cut(image, 2, 3)]
    stacks = ("<table><tr><td>" + "<tr><td>".join(tiles[n::2]) + "</table>" for n in (0, 1))
    return html_mail("<table><tr><td>{}</td><td>{}</td></tr></table>".format(*stacks))


def in_html(template):
    return lambda image: html_mail(template.replace("URI", data_uri(encode(image))))


def in_svg(image, format="PNG"):
    address = data_uri(encode(image, format))
    return svg(f'<image width="{image.width}" height="{image.height}" xlink:href="{address}"/>', *image.size)


def with_body(encoding, encoder):
    head = f"Content-Type: image/png\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n".encode()
    return lambda image: HEADER + multipart(head + encoder(encode(image)))


def uuencoded(data):
    body = b"".join(binascii.b2a_uu(data[n : n + 45], backtick=True) for n in range(0, len(data), 45))
    return b"begin 644 offer.png\n" + body + b"`\nend\n"


def one_pixel_screen(image):
    file = encode(image, "GIF")
    return message(file[:6] + struct.pack("<HH", 1, 1) + file[10:])


def bad_checksum(image):
    file = encode(image, dpi=(96, 96))
    at = file.index(b"pHYs") + 13
    return message(file[:at] + b"oops" + file[at + 4 :])


def tnef_body(image):
    properties = mapi((0x102, 0x3701, encode(image)), (0x1F, 0x3712, "a\0".encode("utf-16le")))
    return message(
        tnef((0x9003, mapi((0x102, 0x1013, b"<img src=cid:a>"))), (0x9002, bytes(14)), (0x9005, properties))
    )


IMG = '<img src="{src}">'

# These give the picture and nothing else.
ALONE = {
    "bare file": encode,
    "png": saved("PNG"),
    "png palette": saved("PNG", "P"),
    "png 16-bit": lambda image: message(
        encode(Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 257))
    ),
    "png alpha": saved("PNG", "RGBA"),
    "png black on nothing": lambda image: message(ink_only(image, "black")),
    "png white on nothing": lambda image: message(ink_only(image, "white")),
    "png truncated": lambda image: message(encode(image)[:-40]),
    "png bad checksum": bad_checksum,
    "jpeg": saved("JPEG"),
    "jpeg cmyk": saved("JPEG", "CMYK"),
    "jpeg progressive": saved("JPEG", progressive=True),
    "jpeg exif": lambda image: message(turned(image, 6)),
    "jpeg bad exif": saved("JPEG", exif=b"Exif\0\0nonsense"),
    "jpeg truncated": lambda image: message(encode(image, "JPEG", progressive=True)[:-2000]),
    "gif": saved("GIF"),
    "gif truncated": lambda image: message(encode(image, "GIF")[:-10]),
    "gif one-pixel screen": one_pixel_screen,
    "webp": saved("WEBP"),
    "webp truncated": lambda image: message(encode(image, "WEBP")[:-20]),
    "bmp": saved("BMP"),
    "tiff": saved("TIFF", compression="tiff_lzw"),
    "heic": saved("HEIF", enc_params={"preset": "ultrafast"}),
    "avif": saved("AVIF", speed=10),
    "gif decoy frames": after_decoy("GIF"),
    "apng decoy frames": after_decoy("PNG"),
    "webp decoy frames": after_decoy("WEBP", method=0),
    "gif built up": built_up,
    "wide margins": lambda image: message(encode(in_margins(image, (3000, 2400)), compress_level=1)),
    "wide margins jpeg": lambda image: message(encode(in_margins(image, (5000, 4000)), "JPEG")),
    "framed margins": lambda image: message(encode(in_margins(image, (1800, 1400), "#e0e8f0", specks=True))),
    "declared as text": lambda image: HEADER + leaf(encode(image), "text/plain"),
    "declared as pdf": lambda image: HEADER + leaf(encode(image), 'application/pdf; name="a.pdf"'),
    "declared as message": lambda image: HEADER + leaf(encode(image), "message/rfc822"),
    "base64 unpadded": with_body(
        "base64", lambda data: base64_lines(data + b"x" * (len(data) % 3 == 0)).replace(b"=", b"")
    ),
    "base64 with junk": with_body("BASE64 ", lambda data: base64_lines(data).replace(b"\r\n", b" !\xe9\r\n")),
    "base64 with footer": with_body("base64", lambda data: base64_lines(data) + b"-- \r\nThe list: a=b"),
    "base64 in pieces": with_body("base64", lambda data: base64_lines(data[:100]) + base64_lines(data[100:])),
    "quoted-printable": with_body("quoted-printable", lambda data: binascii.b2a_qp(data, istext=False)),
    "binary": with_body("binary", bytes),
    "uuencode": with_body("x-uuencode", uuencoded),
    "uuencode in text": lambda image: HEADER + b"\r\nSee this\r\n" + uuencoded(encode(image)),
    "deep multipart": lambda image: nested(leaf(encode(image)), 25),
    "forwarded twice": lambda image: forwarded(forwarded(message(encode(image)))),
    "attached eml": lambda image: message(message(encode(image))),
    "cid": lambda image: html_mail('<img src="cid:0">', encode(image)),
    "data uri": in_html('<img alt=">" SRC = "URI">'),
    "data uri unquoted": in_html("<img src=URI>"),
    "data uri srcset": in_html('<img srcset="URI 2x">'),
    "data uri in style attribute": in_html('<div style="background:url(&quot;URI&quot;)"></div>'),
    "data uri in style sheet": in_html("<style>p { background-image: \\75 rl( URI ) }</style><p>"),
    "data uri for outlook": in_html('<!--[if mso]><v:image src="URI"/><![endif]-->'),
    "data uri disguised": lambda image: html_mail(
        f'<img src=" &#100;a\nta&colon;{data_uri(encode(image))[5:]}">'
    ),
    "data uri percent": lambda image: html_mail(f'<img src="data:,{quote(encode(image))}">'),
    "data uri quoted-printable": lambda image: (
        HEADER
        + b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        + quopri.encodestring(f'<img src="{data_uri(encode(image))}">'.encode())
    ),
    "html file in utf-16": lambda image: message(
        f'<html><img src="{data_uri(encode(image))}">'.encode("utf-16")
    ),
    "tiles in a table": sliced(4, 3, f"<td>{IMG}</td>", "<tr>{}</tr>", "<table>{}</table>"),
    "tiles with spans": spanned,
    "tiles in nested tables": in_columns,
    "tiles with line breaks": sliced(3, 3, f"<a href=x>{IMG}</a>", "{}<br>"),
    "tiles the size of icons": sliced(16, 12, IMG, "<div>{}</div>"),
    "tiles as strips": sliced(1, 9, IMG),
    "tiles as blocks": sliced(1, 2, '<img style="display: block" src="{src}">'),
    "tiles floated": sliced(
        3, 2, f'<div style="float:left">{IMG}</div>', whole='<div style="width:{width}px">{}</div>'
    ),
    "tiles in flex rows": sliced(2, 2, f"<div>{IMG}</div>", '<div style="display:flex">{}</div>'),
    "tiles positioned": sliced(3, 2, '<img style="position:absolute;left:{left}px;top:{top}px" src="{src}">'),
    "tiles as backgrounds": sliced(
        2, 2, '<td background="{src}" width={width} height={height}></td>', "<tr>{}</tr>", "<table>{}</table>"
    ),
    "svg": lambda image: message(in_svg(image)),
    "svg round a bmp": lambda image: message(in_svg(image, "BMP")),
    "svg in a data uri": lambda image: html_mail(f'<img src="{data_uri(in_svg(image), "image/svg+xml")}">'),
    "pdf of the picture": saved("PDF"),
    "pdf page": lambda image: message(pdf(placed(image), image=image)),
    "pdf after junk": lambda image: message(b"junk\n" * 50 + pdf(placed(image), image=image)),
    "pdf huge page": lambda image: message(pdf(placed(image, 3000, 3000), image=image, size=(9000, 9000))),
    "winmail.dat": lambda image: message(winmail(encode(image))),
    "winmail.dat html body": tnef_body,
    "winmail.dat in winmail.dat": lambda image: message(
        tnef((0x9005, mapi((0x0D, 0x3701, bytes(16) + winmail(encode(image))))))
    ),
    "docx": lambda image: message(ooxml({"word/media/image1.png": encode(image)})),
    "xlsx": lambda image: message(ooxml({"xl/media/image1.jpeg": encode(image, "JPEG")})),
    "pptx misnamed": lambda image: message(ooxml({"ppt/slides/notes.xml": encode(image)})),
    "docx in docx": lambda image: message(ooxml({"word/embeddings/a.docx": ooxml({"a.png": encode(image)})})),
    "odt": lambda image: message(odf({"Pictures/1.png": encode(image)})),
    "bare docx": lambda image: ooxml({"word/media/image1.png": encode(image)}),
}

# These give other pictures besides.
IN_COMPANY = {
    "svg in html": lambda image: html_mail(f"<p>Hello{in_svg(image).decode()}"),
    "pdf beside text": lambda image: message(pdf(lines(MINUTES) + placed(image), image=image)),
    "pdf small beside text": lambda image: message(
        pdf(lines(MINUTES) + placed(image, scale=0.35), image=image)
    ),
    "pdf under invisible text": lambda image: message(
        pdf(placed(image) + lines(MINUTES, 250, state="3 Tr"), image=image)
    ),
    "pdf middle page": lambda image: message(
        pdf(*[lines(MINUTES)] * 4, placed(image), lines(MINUTES), image=image)
    ),
    "tiff second page": lambda image: message(
        encode(decoy((300, 200)), "TIFF", save_all=True, append_images=[image])
    ),
    "slide show": lambda image: message(animation([decoy(image.size), image], [3000, 2000], loop=0)),
    "above a photo of its width": lambda image: html_mail(
        '<img src="cid:0"><br><img src="cid:1">', encode(image), encode(decoy((image.width, 600)))
    ),
}

WRAPPINGS = ALONE | IN_COMPANY
