from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw

from imagespamd.traits.fingerprint import Fingerprint, Suspect
from imagespamd.traits.measuring import measure
from imagespamd.traits.wording import sketch_links, sketch_numbers, sketch_words
from tests.drawing import SPAM, ham_picture, spam_picture
from tests.learning.altering import ALTERATIONS
from tests.learning.documents import FAKES, NOTICE, PHISH, invoice, letter, logo
from tests.looking import as_picture, read


def traits_of(image, text=None, qr_payloads=(), **fields):
    return measure(as_picture(image, **fields), b"", read(image).text if text is None else text, qr_payloads)


def copies(suspect, known, strictly=False):
    return Suspect(suspect.fingerprint, suspect.views).copies(known.fingerprint, strictly)


def shapes(seed):
    """A picture with no words, the same with any version of any library."""
    image = Image.new("RGB", (400, 300), "#c8d8e8")
    for number in range(seed * 40, seed * 40 + 40):
        x, y, size = number**2 * 37 % 340, number**3 * 11 % 241, 15 + number * 7 % 45
        ImageDraw.Draw(image).rectangle(
            (x, y, x + size, y + size), tuple(number * n % 256 for n in (53, 97, 29))
        )
    return image


@cache
def real_invoice():
    return traits_of(invoice())


def test_altered_copies_match():
    rng, matches = np.random.default_rng(0), []
    for image in (spam_picture(), letter(PHISH), invoice(**FAKES["renewal"]), shapes(1)):
        known = traits_of(image)
        matches += [copies(traits_of(alter(image, rng)), known) for alter in ALTERATIONS * 2]
    assert np.mean(matches) >= 0.95


@pytest.mark.parametrize("fake", FAKES)
def test_a_fake_invoice_and_the_real_one_are_told_apart(fake):
    faked = traits_of(invoice(**FAKES[fake]))
    assert not copies(real_invoice(), faked)
    assert not copies(faked, real_invoice(), strictly=True)


def test_a_phish_matches_neither_its_logo_nor_the_banks_own_letter():
    phish, bank = traits_of(letter(PHISH)), traits_of(logo())
    assert (phish.telling, bank.telling) == (True, False)
    assert not traits_of(logo().resize((1260, 360))).rich
    assert traits_of(Image.effect_noise((300, 300), 40).convert("RGB"), "").rich
    others = [bank, traits_of(letter(NOTICE)), traits_of(ham_picture()), traits_of(shapes(1))]
    assert not any(copies(other, phish) for other in others)
    assert not copies(traits_of(shapes(2)), others[-1])


def test_links_count_by_host_and_payment_codes_whole():
    def page(*codes, links=()):
        return traits_of(shapes(1), "", codes, links=links)

    assert copies(page(links=("https://a.example/1",)), page(links=("HTTPS://A.example/2",)))
    assert not copies(page(links=("https://a.example/",)), page(links=("https://b.example/",)))
    assert not copies(page(links=("https://a.example/",)), page(links=("https://x@a.example:y@b.example/",)))
    assert not copies(page("BCD DE11"), page("BCD DE22"))
    assert copies(page("https://a.example/"), page())
    assert not copies(page("https://a.example/"), page(), strictly=True)


def test_a_lesson_outlives_the_engine_that_read_it():
    known = traits_of(spam_picture(), read(spam_picture(), engine="pytesseract").text)
    assert copies(traits_of(spam_picture()), known)
    assert copies(traits_of(spam_picture(), ""), known)


def test_the_stored_format_does_not_drift():
    """Fingerprints in sites' databases cannot be made again. A change here needs a new FORMAT."""
    stored = bytes.fromhex(
        "01bc1f3e29c3b1073cc1d62ec7f0a4432df9000a438b5af98023a98911f18979008000100408c6e883de0c6256"
        "7e26248e592261f81301fb79fb6c0e513eb118c5d5f9ed1efc01766161616163636361626162"
    )
    known = Fingerprint.unpack(stored)
    fresh = Fingerprint.unpack(
        traits_of(shapes(1), f"{SPAM} 0800 555 0187", ["https://a.example/"]).fingerprint
    )
    assert (fresh.outline ^ known.outline).bit_count() <= 2
    assert (fresh.shape, fresh.wording, fresh.numbers, fresh.links) == (
        known.shape,
        known.wording,
        known.numbers,
        known.links,
    )
    assert known.pack() == stored


def test_scraps_from_an_unknown_script_do_not_part_a_picture_from_its_copy():
    scraps = [
        "[iERF1 Elá: tBUllR. Wh. T4E tR 2.1AF6 DF T8etT EDr iRit mXn",
        "aRIka5 IZiEis1 1E6E Ell fF Lie kO wRt zEi HaRMI iMr",
    ]
    assert copies(*(traits_of(shapes(1), text) for text in scraps))
    assert (
        sketch_words("Ваш счёт заблокирован, подтвердите пароль")
        != sketch_words("您的账户已被锁定请立即确认密码" * 2)
        != 0
    )


def test_the_sketches_cannot_give_back_a_code_or_a_few_words():
    assert sketch_words("Your code is 482913") == 0
    assert sketch_words(f"{NOTICE} 482913") == sketch_words(f"{NOTICE} 100000")
    assert len({sketch_numbers(f"{code:04}") for code in range(10_000)}) == 81
    assert len(sketch_links(["https://a.example/private"])) == 1


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 2), (3, 3), (2000, 1200)])
def test_any_picture_can_be_measured_and_a_blank_one_matches_nothing(size):
    noise = np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)
    assert measure(as_picture(noise), b"", "\ud800\U0001f600" * 5000, ["\ud800"], np.zeros(8)).preview
    assert traits_of(Image.new("RGB", size, "teal"), "").fingerprint == b""
    assert traits_of(Image.linear_gradient("L").resize(size).convert("RGB"), "").fingerprint == b""
