import socket

import pytest
from PIL import Image

from tests.drawing import encode, message
from tests.extraction.containers import data_uri, html_mail, svg
from tests.extraction.seeing import pictures_in, see

WORDS = '<text x="20" y="60" font-size="30" font-family="No Such Font">Verify your account</text>'


def ink(picture):
    return (picture.pixels.min(axis=2) < 128).sum()


@pytest.mark.parametrize(
    "mail",
    [
        message(svg(WORDS)),
        message(
            b'\xef\xbb\xbf<?xml version="1.0"?>\n<!-- a -->\n<!DOCTYPE svg [<!ENTITY w "Verify">]>'
            + svg(WORDS.replace("Verify", "&w;"))
        ),
        message(svg(WORDS).decode().encode("utf-16")),
        message(svg(WORDS + "<script>while (true) {}</script>")),
        message(svg(f'<defs><g id="a">{WORDS}</g></defs><use xlink:href="#a"/>')),
        message(
            svg(
                '<foreignObject width="600" height="99">'
                "<p>Verify your account today or lose it, <b>dear</b> customer</p></foreignObject>"
            )
        ),
        message(svg(f'<image width="600" height="400" href="{data_uri(svg(WORDS), "image/svg+xml")}"/>')),
        html_mail(f"<SVG viewBox='0 0 600 400' width=100%>{WORDS.replace(' your', '&nbsp;your')}"),
        html_mail(f"<img src='data:image/svg+xml;utf8,{svg(WORDS).decode()}'>"),
    ],
    ids=["plain", "prologue", "utf-16", "script", "use", "html inside", "nested", "not xml", "unencoded uri"],
)
def test_text_is_drawn(mail):
    [picture] = pictures_in(mail)
    assert 300 < ink(picture) < 10_000


def test_link_targets_are_given():
    [picture] = pictures_in(svg(f'<a xlink:href="https://pay.example/">{WORDS}</a>'))
    assert picture.links == ("https://pay.example/",)


@pytest.mark.parametrize(
    "template",
    [
        '<image width="600" height="400" href="{}"/>',
        '<image width="600" height="400" xlink:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter>'
        '<rect width="600" height="400" fill="white" filter="url(#f)"/>',
    ],
)
def test_no_file_or_address_is_loaded(template, tmp_path):
    black = encode(Image.new("RGB", (600, 400)))
    (file := tmp_path / "black.png").write_bytes(black)
    assert ink(pictures_in(svg(template.format(data_uri(black))))[0]) > 10_000
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        for address in (file, file.as_uri(), f"http://127.0.0.1:{server.getsockname()[1]}/a.png"):
            drawing = svg(template.format(address))
            outer = svg(f'<image width="600" height="400" href="{data_uri(drawing, "image/svg+xml")}"/>')
            assert [ink(pictures_in(each)[0]) for each in (drawing, outer)] == [0, 0]
        with pytest.raises(BlockingIOError):
            server.accept()


def test_entities_neither_explode_nor_load(tmp_path):
    (file := tmp_path / "words").write_text("W" * 500)
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    for entities in (f'<!ENTITY e0 "W">{laughs}', f'<!ENTITY e10 SYSTEM "{file.as_uri()}">'):
        [picture] = pictures_in(f"<!DOCTYPE svg [{entities}]>".encode() + svg('<text y="40">&e10;</text>'))
        assert picture.pixels.shape[1] < 100


def test_a_huge_canvas_is_drawn_small():
    [picture] = pictures_in(svg('<circle cx="500000" cy="500000" r="500000"/>', 10**6, 10**6))
    assert picture.pixels.shape[0] < 1600


def test_an_icon_is_skipped():
    assert see(html_mail(svg('<circle r="9"/>', 24, 24).decode())) == ([], [])
