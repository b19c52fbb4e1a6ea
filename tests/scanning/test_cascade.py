import io

import numpy as np
import pytest
from PIL import Image

from imagespamd.extraction.gtube import GTUBE
from imagespamd.scanning.explain import draw_marks
from imagespamd.training.obfuscation import degrade, obfuscate
from tests.drawing import ham_picture, spam_picture, text_picture
from tests.looking import as_picture, examined

# Written for this test: none of it is the generator's wording.
LURES = {
    "callback": """Norton 360 renewal notice
Your plan was renewed today and $399.99 will be
debited from your account within 24 hours.
If you did not authorize this charge, call our
refund desk at once: +1 (888) 555-0142""",
    "advance_fee": """Cher ami, je suis avocat. Mon client est décédé
sans héritier et laisse 8,5 millions de dollars
dans une banque. Je vous propose de vous présenter
comme son plus proche parent. Vous aurez 40%.
Répondez en toute confidentialité.""",
    "phish": """Ihr Konto wurde vorübergehend gesperrt!
Bestätigen Sie Ihre Daten innerhalb von 24 Stunden,
sonst wird Ihr Zugang dauerhaft deaktiviert.
Hier klicken und jetzt verifizieren""",
}
WANTED = {
    "renewal": """Receipt for your yearly plan
Paid on 3 May 2026 with Visa ending 4417: $59.00
Manage or cancel your plan in Settings, Billing.
Northwind Software Ltd, VAT number GB 000 1111 22""",
    "parcel": """Uw pakket is bezorgd op dinsdag om 11:42.
Afzender: Boekhandel De Vries
Gewicht 1,2 kg. Bedankt voor uw bestelling.""",
    "prescription": """Riverside Pharmacy    Rx 448120
Amoxicillin 500 mg, 21 capsules
Take one capsule three times a day with food.
Prescriber: Dr Okafor. Refills: none. Copay $10.00""",
}


@pytest.mark.parametrize("engine", ["resident", "pytesseract"])
def test_either_engine_gives_the_verdict(engine):
    spam, ham = examined(spam_picture(), engine), examined(ham_picture(), engine)
    assert (spam.read_by, ham.read_by) == (engine, engine)
    assert spam.score >= 10
    assert ham.score < 5


@pytest.mark.parametrize("text", LURES.values(), ids=LURES)
def test_lures_are_tagged(text):
    assert examined(text_picture(text)).score >= 5


@pytest.mark.parametrize("text", WANTED.values(), ids=WANTED)
@pytest.mark.parametrize("wear", [lambda pixels, rng: pixels, degrade, obfuscate])
def test_wanted_pages_pass_however_worn(text, wear):
    assert examined(wear(np.array(text_picture(text)), np.random.default_rng(1))).score < 5


@pytest.mark.parametrize("text", LURES.values(), ids=LURES)
def test_plain_print_is_not_called_hard_to_read(text):
    assert "made hard to read" not in examined(text_picture(text)).reasons


def test_a_trusted_text_layer_takes_the_place_of_ocr():
    evidence = examined(Image.new("RGB", (600, 800), "white"), text=LURES["callback"])
    assert (evidence.read_by, evidence.score >= 5) == ("text-layer", True)
    assert "a phone number beside an urge to cancel or dispute" in evidence.reasons


@pytest.mark.parametrize(
    ("text", "certain"),
    [
        (GTUBE.decode(), True),
        (GTUBE.decode().replace("STANDARD-", "STANDARD-\n"), True),
        ("Send the GTUBE standard anti-UBE test email to try a filter", False),
    ],
)
def test_gtube_is_read_from_a_picture(text, certain):
    assert (examined(text_picture(text)).tests == {"GTUBE": 1000}) == certain


def test_reasons_name_the_kind_and_marks_cover_the_words():
    image = spam_picture()
    evidence = examined(image)
    assert evidence.reasons[0] == "reads like pharmacy spam"
    corners = np.array(next(mark for mark in evidence.marks if mark.label == "viagra").corners) * image.size
    x, y = corners.mean(axis=0)
    assert 30 < x < 120 and 65 < y < 100  # the first word of the second line
    marked = np.array(Image.open(io.BytesIO(draw_marks(as_picture(image), evidence))))
    changed = (marked[: image.height, : image.width] != np.array(image)).any(axis=2)
    assert changed[int(y), int(x)] and changed.mean() < 0.3
