"""Builders for the files that carry pictures: MIME, HTML, TNEF, Office and PDF."""

import base64
import io
import struct
import zipfile
import zlib

HEADER = b"From: sender@example.test\r\nSubject: Hello\r\nMIME-Version: 1.0\r\n"


def base64_lines(data):
    return base64.encodebytes(data).replace(b"\n", b"\r\n")


def leaf(data, media_type="image/png", *fields):
    lines = [f"Content-Type: {media_type}", "Content-Transfer-Encoding: base64", *fields, "", ""]
    return "\r\n".join(lines).encode() + base64_lines(data)


def multipart(*parts, subtype="mixed", boundary="b"):
    head = f'Content-Type: multipart/{subtype}; boundary="{boundary}"\r\n\r\n'.encode()
    delimiter = b"--" + boundary.encode()
    return head + b"".join(delimiter + b"\r\n" + part + b"\r\n" for part in parts) + delimiter + b"--\r\n"


def nested(part, depth):
    for level in range(depth):
        part = multipart(part, boundary=f"level{level}")
    return HEADER + part


def forwarded(mail):
    return HEADER + multipart(b"Content-Type: message/rfc822\r\n\r\n" + mail, boundary=f"f{len(mail)}")


def html_mail(html, *files):
    """The files have the addresses cid:0, cid:1 and so on."""
    related = (leaf(file, "image/png", f"Content-ID: <{number}>") for number, file in enumerate(files))
    return HEADER + multipart(leaf(html.encode(), "text/html"), *related, subtype="related")


def data_uri(data, media_type="image/png"):
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def svg(content, width=600, height=400):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} width="{width}" height="{height}">{content}</svg>'.encode()


def tnef(*attributes):
    """Each attribute is its number and value."""
    return b"\x78\x9f\x3e\x22\x01\x00" + b"".join(
        struct.pack("<BHHI", 1 if number == 0x9003 else 2, number, 6, len(value))
        + value
        + struct.pack("<H", sum(value) & 0xFFFF)
        for number, value in attributes
    )


def mapi(*properties):
    """Each is a type, an identifier and a value. Two of other kinds go first, to be stepped over."""
    fixed = struct.pack("<HHI", 3, 0x0E21, 7) + struct.pack("<HH16xII4sq", 0x40, 0x8001, 1, 2, b"a", 0)
    return (
        struct.pack("<I", len(properties) + 2)
        + fixed
        + b"".join(
            struct.pack("<HHII", kind, identifier, 1, len(value)) + value + bytes(-len(value) % 4)
            for kind, identifier, value in properties
        )
    )


def winmail(file):
    return tnef((0x9002, bytes(14)), (0x8010, b"offer.png\0"), (0x800F, file))


def archive(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, data in files.items():
            opened.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def ooxml(files):
    return archive({"[Content_Types].xml": "<Types/>", "word/document.xml": "<w:document/>"} | files)


def odf(files, manifest="<manifest:manifest/>"):
    return archive(
        {"mimetype": "application/vnd.oasis.opendocument.text", "META-INF/manifest.xml": manifest} | files
    )


def office_bomb(files, megabytes=300):
    """A document with one more picture, which inflates to this size."""
    file = io.BytesIO(ooxml(files))
    with (
        zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as opened,
        opened.open("word/media/bomb.png", "w") as bomb,
    ):
        bomb.write(b"\x89PNG\r\n\x1a\n")
        for _ in range(megabytes):
            bomb.write(bytes(2**20))
    return file.getvalue()


def png_of_size(width, height):
    """A header that claims this size, over the data of one row."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(bytes(3 * width + 1)))


def lines(text, top=780, left=50, size=12, font="F", state=""):
    """PDF operators that set text. Font F is honest; font M maps each letter to another."""
    shown = " ".join(f"({line}) '" for line in text.splitlines())
    return f"q {state} BT /{font} {size} Tf {size * 1.5} TL {left} {top} Td {shown} ET Q "


def placed(image, left=50, bottom=100, scale=0.75):
    """PDF operators that show the document's image."""
    return f"q {image.width * scale} 0 0 {image.height * scale} {left} {bottom} cm /I Do Q "


def pdf(
    *pages,
    image=None,
    size=(595, 842),
    page_entries="",
    font="Helvetica",
    mapping=lambda code: 97 + (code + 3) % 26,
):
    def stream(data, entries=""):
        data = zlib.compress(data, 1)
        return (
            f"<< {entries} /Filter /FlateDecode /Length {len(data)} >> stream\n".encode()
            + data
            + b"\nendstream"
        )

    pairs = " ".join(f"<{code:02x}> <{mapping(code):04x}>" for code in range(65, 123))
    codes = "1 begincodespacerange <00> <ff> endcodespacerange"
    typeface = f"/Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding"
    width, height = image.size if image else (1, 1)
    kids = " ".join(f"{7 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        f"<< {typeface} >>".encode(),
        f"<< {typeface} /ToUnicode 5 0 R >>".encode(),
        stream(f"begincmap {codes} 58 beginbfchar {pairs} endbfchar endcmap".encode()),
        stream(
            image.convert("RGB").tobytes() if image else bytes(3),
            f"/Subtype /Image /Width {width} /Height {height} /ColorSpace /DeviceRGB /BitsPerComponent 8",
        ),
    ]
    resources = "/Font << /F 3 0 R /M 4 0 R >> /XObject << /I 6 0 R >> /ExtGState << /Clear << /ca 0 >> >>"
    for content in pages:
        page = (
            f"/Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] /Contents {len(objects) + 2} 0 R"
        )
        objects += [
            f"<< {page} /Resources << {resources} >> {page_entries} >>".encode(),
            stream(content.encode("cp1252")),
        ]
    file, table = bytearray(b"%PDF-1.7\n"), "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n".encode() + body + b"\nendobj\n"
    count = len(objects) + 1
    trailer = f"trailer << /Size {count} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF"
    return bytes(file) + f"xref\n0 {count}\n{table}{trailer}".encode()
