"""A daemon that has been sent drawn mail, and Debian's Chromium to look at its review page.

`python -m tests.learning.browsing` takes the manual's screenshot.
"""

import random
import shutil
import struct
import tempfile
from contextlib import closing, contextmanager

import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from imagespamd.config import load_settings
from imagespamd.learning import schema
from imagespamd.learning.store import Store
from imagespamd.training.copies import altered
from imagespamd.training.lures import compose, draw
from tests.drawing import encode, message, spam_picture
from tests.learning.documents import NOTICE, invoice, letter
from tests.learning.made_up import rows
from tests.mta.daemon import Daemon
from tests.mta.milter_client import MilterClient
from tests.mta.sandbox import PROJECT
from tests.mta.waiting import PATIENCE, wait_for

TOKEN = "sésame, ouvre-toi"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]
expect.set_options(timeout=PATIENCE * 1000)


class _Client(MilterClient):
    def __init__(self, port, client, sender):
        connect = b"client\0" + b"4" + struct.pack("!H", 25) + client.encode() + b"\0"
        self._envelope = {b"C": connect, b"M": f"<{sender}>\0".encode()}
        super().__init__(port)

    def step(self, command, data):
        super().step(command, self._envelope.get(command, data))


def deliver(daemon, mail):
    """Each (image, client, sender) through the milter, until the store has them all."""
    with closing(Store(load_settings(daemon.config).state)) as store:
        expected = len(rows(store, schema.sightings)) + len(mail)
        for image, client, sender in mail:
            with _Client(daemon.ports["milter"], client, sender) as milter:
                milter.submit(message(encode(image, compress_level=1)))
                milter.answer()
        wait_for(lambda: len(rows(store, schema.sightings)) >= expected, "the sightings", lambda: daemon.log)


def copies(image, count):
    rng = np.random.default_rng(0)
    return [Image.fromarray(altered(np.array(image), rng)) for _ in range(count)]


def lure(seed):
    chance = random.Random(seed)
    page = next(page for _ in range(999) if (page := compose(chance)).lang == "en" and len(page.text) < 500)
    return Image.fromarray(draw(page, chance))


def some_mail():
    pills = [
        (image, f"203.0.113.{10 + number % 3}", f"sales{number % 2}@cheap-meds.example")
        for number, image in enumerate(copies(spam_picture(), 10))
    ]
    statements = [(letter(NOTICE), "198.51.100.25", "statements@northgate.example")] * 4
    singles = [(image, "192.0.2.7", "accounts@mill-lane.example") for image in (invoice(), lure(1), lure(2))]
    return pills + statements + singles


@contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "Debian's chromium is missing: run make setup"
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program, args=_QUIET)) as browser,
    ):
        yield browser


def sign_in(page, daemon, view="", token=TOKEN):
    page.goto(f"http://127.0.0.1:{daemon.ports['http']}/review{view and '/#' + view}")
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")
    settle(page)


def settle(page):
    expect(page.locator("body[aria-busy]")).to_have_count(0)
    expect(page.locator("img:not([src])")).to_have_count(0)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Daemon(folder, review={"token": TOKEN}) as daemon,
        chromium() as browser,
    ):
        parcels = [
            (image, f"192.0.2.{40 + n % 4}", "alerts@notice.example")
            for n, image in enumerate(copies(lure(3), 8))
        ]
        deliver(daemon, some_mail() + parcels)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        sign_in(page, daemon)
        page.keyboard.press("s")
        settle(page)
        page.get_by_role("link", name="Campaigns").click()
        page.get_by_role("article").first.wait_for()
        settle(page)
        page.screenshot(path=PROJECT / "docs/review.png")
