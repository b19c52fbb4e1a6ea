import subprocess
import sys

import pytest
from PIL import Image

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.formats import stated_size
from imagespamd.extraction.gtube import GTUBE
from imagespamd.extraction.limits import MAX_HTML_TAGS, MAX_MESSAGE_BYTES, MAX_NESTING, MAX_PARTS
from imagespamd.extraction.unpack import unpack
from tests.drawing import encode, message, spam_picture
from tests.extraction.containers import (
    HEADER,
    archive,
    data_uri,
    forwarded,
    html_mail,
    leaf,
    multipart,
    nested,
    odf,
    office_bomb,
    ooxml,
    winmail,
)
from tests.extraction.seeing import see
from tests.extraction.wrappings import decoy

PNG = encode(spam_picture())
PART = leaf(PNG)
MAIL = HEADER + multipart(b"\r\nHello", PART)
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
ICON = encode(decoy((32, 32)))
ICONS = "".join(f"<img src={data_uri(encode(decoy((9, 9), n)))}>" for n in range(9))


def files_in(data):
    contents = unpack(data)
    assert contents.gaps == ()
    return [source.data for source in contents.sources]


SLOPPY = {
    "lf": MAIL.replace(b"\r\n", b"\n"),
    "cr": MAIL.replace(b"\r\n", b"\r"),
    "crcrlf": MAIL.replace(b"\r\n", b"\r\r\n"),
    "byte order mark": b"\xef\xbb\xbf" + MAIL,
    "blank lines first": b"\r\n\r\n" + MAIL,
    "mbox line": b"From sender@example.test Mon Jan  1 00:00:00 2024\n" + MAIL,
    "8-bit field name": b"Subject: a\r\nX-\xe9: b\r\n" + MAIL,
    "8-bit field name first": b"\xe9: b\r\n" + MAIL,
    "line without a colon": b"Subject: a\r\nnonsense\r\n" + MAIL,
    "field like a gif": b"GIF89a: b\r\n" + MAIL,
    "field like a pdf": b"%PDF-1.4: endobj\r\n" + MAIL,
    "no closing delimiter": MAIL.removesuffix(b"--b--\r\n"),
    "after the closing delimiter": HEADER + multipart(b"\r\nHello") + b"--b\r\n" + PART,
    "padded delimiters": MAIL.replace(b"--b\r\n", b"--b \t\r\n"),
    "text after delimiters": MAIL.replace(b"--b\r\n", b"--b x\r\n").removesuffix(b"--b--\r\n"),
    "boundary begins another": HEADER + multipart(multipart(PART, boundary="b2")),
    "boundary reused": HEADER + multipart(multipart(b"\r\nHello", PART)),
    "boundary unquoted": MAIL.replace(b'; boundary="b"', b";\r\n\tBOUNDARY = b ; x=y"),
    "boundary in pieces": MAIL.replace(b'boundary="b"', b'boundary*0=""; boundary*1="b"'),
    "boundary inside a value": MAIL.replace(b"; boundary", b'; x="; boundary=c"; boundary'),
    "comment in the type": MAIL.replace(b"multipart/mixed", b"(a) Multipart / Mixed"),
    "two types": b"Content-Type: text/plain\r\n" + MAIL,
    "two encodings": MAIL.replace(b"image/png\r\n", b"image/png\r\nContent-Transfer-Encoding: 7bit\r\n"),
    "digest": HEADER + multipart(b"\r\n" + MAIL, subtype="digest", boundary="d"),
    "encoded multipart": HEADER
    + leaf(multipart(PART).partition(b"\r\n\r\n")[2], "multipart/mixed; boundary=b"),
    "encoded enclosure": HEADER + leaf(MAIL, "message/rfc822"),
}


@pytest.mark.parametrize("name", SLOPPY)
def test_sloppy_mime_gives_up_its_picture(name):
    assert files_in(SLOPPY[name]) == [PNG]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"no header at all",
        HEADER + b"Content-Type: multipart/mixed\r\n\r\nno boundary",
        HEADER + b"\r\nBMW and GIF8 and %PDF- are only words",
        HEADER + b"\r\nA bounce quotes, but does not show:\r\n" + MAIL,
        message(b"", b"\x89PNG\r\n\x1a\n", b"\x00\x01 anything", OLE),
        message(ooxml({}), odf({}), archive({"holiday.png": PNG}), winmail(b"text")[:-3]),
        html_mail('<img src="cid:missing"><img src="data:image/png;base64,"><img src="data:"><img src>'),
        html_mail("<img src=cid:0 width=600><img src=cid:1>", encode(Image.new("P", (1, 1)), "GIF"), ICON),
        html_mail(
            "".join(f"<img src=cid:{n}>" for n in range(5)), *(encode(decoy((32, 32), n)) for n in range(5))
        ),
        message(encode(decoy((600, 3)))),
    ],
    ids=[
        "empty",
        "headless",
        "no boundary",
        "words",
        "bounce",
        "stumps",
        "documents",
        "dead references",
        "tracker and icon",
        "buttons",
        "rule",
    ],
)
def test_harmless_mail_costs_no_decoding_and_is_not_partial(data):
    assert files_in(data) == []


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("PNG", {}),
        ("GIF", {"comment": "a"}),
        ("BMP", {}),
        ("JPEG", {"progressive": True}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
        ("WEBP", {"xmp": b"a"}),
    ],
)
def test_sizes_are_read_from_headers(format, options):
    assert stated_size(encode(decoy((301, 77)), format, **options)) == (301, 77)


def test_a_tiny_picture_that_html_enlarges_is_kept():
    assert files_in(html_mail('<img src="cid:0" style="width: 240px">', ICON)) == [ICON]


def test_a_picture_sent_many_times_is_one_source():
    assert files_in(html_mail(f'<img src="{data_uri(PNG)}">', PNG, PNG)) == [PNG]


@pytest.mark.parametrize(
    "size",
    [lambda n: (16, 16), lambda n: (300, 200), lambda n: (70 + n, 70)],
    ids=["icons", "alike", "small"],
)
def test_hundreds_of_decoys_do_not_go_first(size):
    decoys = [leaf(encode(decoy(size(n), n), compress_level=1)) for n in range(200)]
    assert files_in(HEADER + multipart(*decoys[:100], PART, *decoys[100:]))[0] == PNG


def test_pictures_with_text_between_them_are_not_joined():
    other = encode(spam_picture(1))
    html = "<img src=cid:0><p>And this is how it looked the day after:</p><img src=cid:1>"
    assert files_in(html_mail(html, PNG, other)) == [PNG, other]


def test_the_same_tiles_in_another_order_have_another_digest():
    tiles = PNG, encode(spam_picture(1))
    mails = (html_mail(f"<img src=cid:{a}><br><img src=cid:{1 - a}>", *tiles) for a in (0, 1, 0))
    first, swapped, again = (unpack(mail).sources[0].digest for mail in mails)
    assert first == again != swapped


def test_remote_images_are_counted():
    html = """<img src="https://a.example/1.png"><img src="https://a.example/1.png">
    <td background=//a.example/2>
    <p style="background: url('http://a.example/3')"><a href="https://a.example/page">
    <style>@font-face { src: url(https://a.example/f.woff2) }</style>"""
    assert unpack(html_mail(html)).remote_images == 3


@pytest.mark.parametrize(
    ("field", "origin"),
    [
        ('filename="a b.png"', "a b.png"),
        ("filename*=utf-8''gr%C3%BC%C3%9Fe.png", "grüße.png"),
        ('filename="=?utf-8?q?gr=C3=BC=C3=9Fe.png?="', "grüße.png"),
        ('filename="grüße.png"', "grüße.png"),
        ('filename="=?nonsense?q?a?="', "=?nonsense?q?a?="),
        ("", "part 1"),
    ],
)
def test_the_origin_names_the_file(field, origin):
    mail = forwarded(HEADER + leaf(PNG, "image/png", f"Content-Disposition: inline; {field}"))
    assert unpack(mail).sources[0].origin == f"part 1 > {origin}"


def test_gtube_counts_in_text_only():
    assert unpack(HEADER + b"\r\n" + GTUBE).gtube
    assert unpack(forwarded(HEADER + leaf(GTUBE, "text/html"))).gtube
    assert not unpack(message(GTUBE)).gtube


def forwarded_often(mail):
    for _ in range(MAX_NESTING):
        mail = forwarded(mail)
    return mail


@pytest.mark.parametrize(
    ("hindrance", "reason"),
    [
        (lambda: multipart(*[b"\r\nx"] * MAX_PARTS, boundary="c"), "part-limit"),
        (
            lambda: leaf("".join(f"<img src=data:,{n}>" for n in range(MAX_PARTS)).encode(), "text/html"),
            "part-limit",
        ),
        (lambda: leaf(("<b>" * MAX_HTML_TAGS + ICONS).encode(), "text/html"), "html-limit"),
        (lambda: nested(b"\r\nx", 1200), "nesting-limit"),
        (lambda: forwarded_often(MAIL), "nesting-limit"),
        (lambda: leaf(ooxml({f"{n}.xml": "" for n in range(10_001)})), "part-limit"),
        (lambda: leaf(OLE + "EncryptedPackage".encode("utf-16le")), "password-protected"),
        (lambda: leaf(odf({}, "<manifest:encryption-data/>")), "password-protected"),
        (lambda: leaf(ooxml({"a.png": PNG})[:-200]), "undecodable"),
        (lambda: leaf(b"Version: 1", "application/pgp-encrypted"), "encrypted"),
    ],
)
def test_what_is_not_looked_at_is_named_and_the_rest_is_read(hindrance, reason):
    pictures, gaps = see(HEADER + multipart(PART, hindrance()))
    assert (len(pictures), gaps) == (1, [reason])


def test_a_bomb_does_not_hide_the_picture_beside_it():
    pictures, gaps = see(message(office_bomb({"word/media/z.png": PNG})))
    assert ([picture.place for picture in pictures], gaps) == (["word/media/z.png"], ["unpacked-limit"])


def test_an_oversized_message_is_refused():
    assert unpack(bytes(MAX_MESSAGE_BYTES + 1)).gaps == (Gap("size-limit"),)


@pytest.mark.parametrize(
    "file", [OLE, archive({"a.png": PNG}), MAIL.decode().encode("utf-16")], ids=["msg", "zip", "utf-16"]
)
def test_a_bare_file_of_another_kind_is_not_passed_as_clean(file):
    assert see(file) == ([], ["unknown-format"])


def test_smime_is_opened_when_signed_and_reported_when_encrypted(tmp_path):
    def openssl(arguments):
        return subprocess.run(
            ["openssl", *arguments.split()], input=PART, cwd=tmp_path, capture_output=True, check=True
        ).stdout

    openssl("req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate")
    for streaming in ("", "-stream"):
        assert files_in(openssl(f"smime -sign -nodetach {streaming} -signer certificate -inkey key")) == [PNG]
    assert see(openssl("smime -encrypt certificate")) == ([], ["encrypted"])


def test_unpacking_imports_nothing_heavy():
    program = (
        "import sys, imagespamd.extraction.unpack; print({'numpy', 'cv2', 'torch', 'PIL'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"
