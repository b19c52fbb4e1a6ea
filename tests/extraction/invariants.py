"""What must hold of any input, and small inputs to mutate. Shared by the property tests and the fuzzer."""

import pickle
from functools import cache

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.decode import decode
from imagespamd.extraction.limits import KEPT_PIXELS, Budget
from imagespamd.extraction.office import split_office
from imagespamd.extraction.unpack import gather, unpack
from tests.drawing import encode, text_picture
from tests.extraction.containers import (
    HEADER,
    data_uri,
    lines,
    mapi,
    multipart,
    odf,
    ooxml,
    pdf,
    placed,
    svg,
    tnef,
    winmail,
)
from tests.extraction.wrappings import animation, decoy, in_svg, uuencoded


def check_unpacking(data):
    contents = unpack(data)
    assert pickle.loads(pickle.dumps(contents)) == contents
    assert len({source.digest for source in contents.sources}) == len(contents.sources)
    for source in contents.sources:
        source.origin.encode()
        if source.data.startswith(b"PK"):  # decode() would hide an error here as "undecodable"
            budget = Budget()
            gather(split_office(source.data, budget, 0), budget)
    return contents


def check_decoding(data):
    for source in check_unpacking(data).sources:
        found = list(decode(source))
        assert found or not source.tiles
        for picture in found:
            if not isinstance(picture, Gap):
                height, width, channels = picture.pixels.shape
                assert channels == 3
                assert 0 < height * width <= KEPT_PIXELS
                "".join((picture.place, picture.text or "", *picture.links)).encode()


@cache
def seeds():
    """Parts are not transfer-encoded, so that a mutation reaches the parser inside."""
    image = text_picture("Buy", size=20).convert("1").convert("RGB")
    png = encode(image.convert("1"))

    def part(data, media_type, fields=""):
        return f"Content-Type: {media_type}\r\n{fields}\r\n".encode() + data

    html = f"""<style>p{{background:\\75 rl({data_uri(png)})}}</style>
    <table><tr><td colspan=2><img src="cid:a" width=90>
    <tr><td rowspan=2 background=cid:a height=9>
    <td><div style="float:left;width:200px"><img src=&#99;id:a><br>
    <img style="position:absolute;left:9px" srcset="data:,a 2x" src='cid:a'></div></table>
    <svg width=200><text>a&nbsp;</text></svg><img src=//a.example/b>"""
    name = "Content-Disposition: inline; filename*0*=utf-8''%C3; filename*1=\"=?utf-8?b?w6k=?=\"\r\n"
    signed = bytes.fromhex("308006092a864886f70d010702a08006092a864886f70d010701a080248004820100")
    properties = mapi(
        (0x102, 0x1013, b"<img src=cid:a>"), (0x0D, 0x3701, bytes(16) + winmail(png)), (0x1F, 0x3712, b"a\0")
    )
    return [
        *(encode(image, format) for format in ("PNG", "JPEG", "GIF", "WEBP", "ICO", "HEIF", "AVIF")),
        *(
            HEADER + part(encode(image.convert("1"), format), "image/x")
            for format in ("JPEG", "GIF", "WEBP", "BMP", "TIFF")
        ),
        *(animation([image, decoy(image.size)], [50, 900], format) for format in ("GIF", "PNG")),
        HEADER
        + multipart(
            part(html.encode(), "text/html; charset=utf-8"),
            part(png, "image/png", "Content-ID: <a>\r\n" + name),
        ),
        HEADER + multipart(part(HEADER + b"\r\n" + uuencoded(png), "message/rfc822"), subtype="digest"),
        HEADER + part(b"=89PNG=\r\n", "image/png", "Content-Transfer-Encoding: quoted-printable\r\n"),
        HEADER + part(b"iVBORw0KGgo=\r\nAA", "image/png", "Content-Transfer-Encoding: base64\r\n"),
        HEADER + part(signed + part(png, "image/png"), "application/pkcs7-mime"),
        tnef((0x9003, properties), (0x9002, bytes(14)), (0x9005, properties)),
        ooxml({"a.png": png, "b.html": "<html>" + html}),
        odf({"a.png": png}),
        in_svg(image),
        svg('<a href="b"><foreignObject width="99"><p>a</p></foreignObject></a>', 120, 80),
        pdf(lines("Hello there", 90, 5) + placed(image, 0, 0), image=image, size=(100, 100)),
    ]
