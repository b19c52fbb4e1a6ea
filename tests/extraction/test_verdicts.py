"""Extraction as a postmaster meets it: through the scanner, its capped workers and the shipped model."""

import asyncio

import numpy as np
import pytest
import zxingcpp
from PIL import Image

from imagespamd.config import Settings
from imagespamd.scanning.scanner import Scanner
from tests.drawing import SPAM, encode, ham_picture, message, spam_picture
from tests.extraction.containers import (
    HEADER,
    html_mail,
    leaf,
    lines,
    multipart,
    nested,
    office_bomb,
    pdf,
    placed,
    png_of_size,
    svg,
)
from tests.extraction.wrappings import MINUTES, WRAPPINGS, decoy, in_margins

PAYLOAD = "https://pay.example/now"
LURE = SPAM.format(seed=0)


@pytest.fixture(scope="module")
def scan():
    settings = Settings.model_validate({"scan": {"timeout": 120}, "workers": {"count": 1, "device": "cpu"}})
    with asyncio.Runner() as runner:
        scanner = Scanner(settings)
        runner.run(scanner.start())
        yield lambda data: runner.run(scanner.scan(data))
        runner.run(scanner.stop())


@pytest.mark.parametrize("name", WRAPPINGS)
def test_the_verdict_survives_the_wrapping(scan, name):
    spam, ham = (scan(WRAPPINGS[name](image)) for image in (spam_picture(), ham_picture()))
    assert (spam.status, ham.status) == ("scanned", "scanned")
    assert ham.score < 5 <= spam.score


@pytest.mark.parametrize(
    "file",
    [
        pdf(lines(LURE, size=18)),
        pdf(lines(LURE, size=18, font="M")),
        svg(
            "".join(
                f'<text x="20" y="{40 * n}" font-size="26">{line}</text>'
                for n, line in enumerate(LURE.splitlines(), 1)
            ),
            640,
        ),
    ],
    ids=["pdf", "pdf with a lying font", "svg"],
)
def test_a_lure_set_as_text_is_caught(scan, file):
    assert scan(message(file)).score >= 5


def test_hidden_text_does_not_count(scan):
    assert scan(message(pdf(lines(MINUTES) + lines(LURE, 400, state="3 Tr")))).score < 5


def test_decoys_do_not_hide_the_picture(scan):
    decoys = [leaf(encode(decoy((120, 90), seed), "JPEG")) for seed in range(200)]
    assert scan(HEADER + multipart(*decoys, leaf(encode(spam_picture())))).score >= 5


def qr_code(scale):
    return Image.fromarray(
        np.asarray(zxingcpp.create_barcode(PAYLOAD, zxingcpp.QRCode).to_image(scale=scale))
    )


def qr_as_squares():
    rows, columns = np.nonzero(np.asarray(qr_code(1)) == 0)
    return "".join(f"{400 + 2 * x} {300 - 2 * y} 2 2 re " for x, y in zip(columns, rows, strict=True)) + "f "


@pytest.mark.parametrize(
    "mail",
    [
        lambda: message(encode(in_margins(qr_code(4), (2400, 1800)))),
        lambda: html_mail('<img src="cid:0" width="200">', encode(qr_code(1))),
        lambda: WRAPPINGS["tiles in a table"](qr_code(8)),
        lambda: message(pdf(lines(MINUTES) + placed(qr_code(1), scale=2), image=qr_code(1))),
        lambda: message(pdf(*[lines(MINUTES)] * 4, lines(MINUTES) + qr_as_squares(), lines(MINUTES))),
    ],
    ids=["picture", "enlarged by html", "tiles", "pdf image", "drawn on a later pdf page"],
)
def test_a_qr_payload_reaches_the_verdict(scan, mail):
    assert PAYLOAD in [payload for picture in scan(mail()).pictures for payload in picture.qr_payloads]


@pytest.mark.parametrize(
    ("mail", "reason"),
    [
        (lambda: message(png_of_size(60_000, 60_000)), "pixel-limit"),
        (lambda: nested(b"\r\nx", 2000), "nesting-limit"),
        (lambda: HEADER + multipart(*[b"\r\nx"] * 10_000), "part-limit"),
        (lambda: message(office_bomb({})), "unpacked-limit"),
    ],
)
def test_a_limit_is_named_and_the_next_message_scans_normally(scan, mail, reason):
    verdict = scan(mail())
    assert (verdict.status, verdict.gaps, verdict.fault) == ("partial", (reason,), "message")
    following = scan(message(encode(spam_picture(len(reason)))))
    assert following.status == "scanned"
    assert following.score >= 5


def test_the_largest_picture_allowed_fits_the_memory_cap(scan):
    assert scan(message(png_of_size(10_000, 8000))).status == "scanned"
