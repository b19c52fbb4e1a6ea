import io

import pypdf
import pytest
from PIL import Image

from imagespamd.extraction.limits import MAX_PAGES
from tests.drawing import HAM, SPAM, encode, message, spam_picture, text_picture
from tests.extraction.containers import lines, pdf, placed
from tests.extraction.seeing import pictures_in, see, shows
from tests.extraction.wrappings import MINUTES

LURE = SPAM.format(seed=0)
HONEST = lines(MINUTES)
TABLE = "".join(f"40 {y} 500 24 re S 300 {y} m 300 {y + 24} l S " for y in range(400, 600, 24))


def rewritten(file, change):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(file))
    change(writer)
    writer.write(result := io.BytesIO())
    return result.getvalue()


@pytest.mark.parametrize(
    "file",
    [
        pdf(HONEST),
        pdf(HONEST, font="Times-BoldItalic"),
        pdf(lines(MINUTES, size=6), font="Courier"),
        pdf(HONEST + TABLE),
        pdf("0 0 0.4 rg 0 0 595 842 re f " + lines(MINUTES, state="1 g")),
        pdf(HONEST + lines("-" * 80 + "\n" + "." * 80 + "\nGrüße aus Köln, à bientôt", 500)),
        pdf(HONEST, page_entries="/CropBox [30 400 500 820]"),
        pdf("0 1 -1 0 842 0 cm " + HONEST, size=(842, 595), page_entries="/Rotate 90"),
    ],
    ids=["plain", "italic", "small", "ruled", "white on blue", "signs and accents", "cropped", "rotated"],
)
def test_a_text_layer_that_is_shown_is_trusted(file):
    [picture] = pictures_in(file)
    assert "The north gate will be painted" in picture.text


@pytest.mark.parametrize(
    "content",
    [
        lines(LURE, 400, state="3 Tr"),
        lines(LURE, 400, state="1 g"),
        lines(LURE, 400, state="0.98 g"),
        lines(LURE, 400, state="/Clear gs"),
        lines(LURE, 400) + "1 g 0 0 595 500 re f",
        lines(LURE, 400, state="0 0 1 1 re W n"),
        lines(LURE, 400, left=900),
        lines(LURE, 400, size=1),
        lines(LURE, 400, font="M"),
        lines(LURE, 778, left=52, state="3 Tr"),
        lines(HAM.format(seed=0), 400) + "1 g 0 0 595 500 re f 0 g " + lines(LURE, 400),
        "/Span << /ActualText (Lunch is at noon in the hall on Tuesday) >> BDC "
        + lines("Viagra and Cialis with no prescription", 400)
        + "EMC",
    ],
    ids=[
        "invisible",
        "white",
        "faint",
        "transparent",
        "covered",
        "clipped",
        "off the page",
        "tiny",
        "mis-mapped",
        "invisible over real",
        "covered and overprinted",
        "replaced",
    ],
)
def test_a_text_layer_that_is_not_what_is_shown_asks_for_ocr(content):
    assert pictures_in(pdf(HONEST + content))[0].text is None


@pytest.mark.parametrize("first", [0xE000, 0x4E00, 0x410], ids=["private use", "chinese", "cyrillic"])
def test_latin_letters_mapped_to_another_script_ask_for_ocr(first):
    file = pdf(HONEST + lines(LURE, 400, font="M"), mapping=lambda code: first + code - 65)
    assert pictures_in(file)[0].text is None


@pytest.mark.parametrize("code", [0x20, 0x2E], ids=["spaces", "dots"])
def test_letters_mapped_to_nothing_are_still_offered_to_ocr(code):
    pictures = pictures_in(pdf(HONEST + lines(LURE, 400, font="M"), mapping=lambda _: code))
    assert any(picture.text is None for picture in pictures)


def test_one_mis_mapped_line_in_a_full_page_asks_for_ocr():
    page = lines("\n".join([MINUTES] * 14), size=10) + lines(
        "Cheap Viagra and Cialis with no prescription, discreet shipping", 60, font="M"
    )
    assert pictures_in(pdf(page))[0].text is None


def test_a_logo_is_judged_once_and_costs_no_page_its_text():
    logo = text_picture("Garden Club\nfounded 1921", "white", "green")
    pictures = pictures_in(pdf(*[HONEST + placed(logo, scale=0.4)] * 3, image=logo))
    assert [(picture.place, bool(picture.text)) for picture in pictures] == [
        ("page 1", True),
        ("page 1 image 1", False),
        ("page 2", True),
        ("page 3", True),
    ]


def test_link_targets_are_given():
    link = "<< /Subtype /Link /Rect [0 0 99 99] /A << /S /URI /URI (https://pay.example/now) >> >>"
    [picture] = pictures_in(pdf(HONEST, page_entries=f"/Annots [{link} {link}]"))
    assert picture.links == ("https://pay.example/now",)


def test_the_ends_and_pages_with_pictures_come_first():
    image = spam_picture()
    pictures = pictures_in(pdf(*[HONEST] * 6, placed(image), "", HONEST, image=image))
    assert [int(picture.place[5:]) for picture in pictures] == [1, 2, 3, 9, 7, 4, 5, 6]
    assert [picture.text is None for picture in pictures].count(True) == 1


def test_pages_past_the_limit_are_reported_and_the_last_is_read():
    pictures, gaps = see(pdf(*[""] * MAX_PAGES, lines("End", 30, 5), size=(50, 50)))
    assert (pictures[-1].place, gaps) == (f"page {MAX_PAGES + 1}", ["page-limit"])


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
def test_a_password_is_reported(algorithm):
    locked = rewritten(pdf(HONEST), lambda writer: writer.encrypt("secret", algorithm=algorithm))
    assert see(message(locked)) == ([], ["password-protected"])


def test_a_password_only_against_editing_is_no_obstacle():
    [picture] = pictures_in(rewritten(pdf(HONEST), lambda writer: writer.encrypt("", "owner")))
    assert "garden" in picture.text


def test_an_attached_picture_is_found():
    file = rewritten(pdf(HONEST), lambda writer: writer.add_attachment("offer.png", encode(spam_picture())))
    _, attached = pictures_in(file)
    assert attached.place == "offer.png"
    assert shows(attached, spam_picture())


def test_a_broken_cross_reference_table_is_mended():
    assert pictures_in(pdf(HONEST).replace(b"startxref\n", b"startxref\n9"))[0].text


def test_an_oversized_image_is_refused():
    image = Image.new("RGB", (11, 11))
    file = pdf(placed(image), HONEST, image=image).replace(
        b"/Width 11 /Height 11", b"/Width 50000 /Height 50000"
    )
    pictures, gaps = see(file)
    assert ([picture.place for picture in pictures], gaps) == (["page 2"], ["pixel-limit"])


def test_cyrillic_that_looks_like_latin_keeps_its_text_layer():
    twins = str.maketrans("aeopcyx", "аеорсух")
    file = pdf(
        lines("copy a coop cape, occupy space " * 2, font="M"), mapping=lambda code: twins.get(code, code)
    )
    assert "copy".translate(twins) in pictures_in(file)[0].text
