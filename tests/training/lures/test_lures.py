import dataclasses
import random
import re
from collections import Counter
from urllib.parse import urlsplit

import numpy as np
import pytest
import yaml
import zxingcpp

from imagespamd.training.lures import SPAM_KINDS, compose, draw
from imagespamd.training.lures.catalogue import WORDING, languages
from imagespamd.training.lures.composition import expand
from imagespamd.training.lures.fillers import FILLERS
from imagespamd.training.lures.grammar import Choice, Slot, parse
from imagespamd.training.lures.typesetting import face, families

MAIN_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl")
LEFT_OVER = re.compile(r"[{|}<>]|\$[a-z]| ~ |^[#=@_?] ", re.MULTILINE)
MISTYPED_SLOT = re.compile(r"<|\S>")
every_language = pytest.mark.parametrize("language", languages().values(), ids=languages())


@pytest.fixture(scope="module")
def pages():
    rng = random.Random(0)
    return [compose(rng) for _ in range(1000)]


def leaves_of(phrases):
    for phrase in phrases:
        for part in phrase:
            yield from leaves_of(part.options) if isinstance(part, Choice) else [part]


def test_notation():
    assert parse("a{b|<c*2>}$d|$5") == (
        ("a", Choice((("b",), (Slot("c", 2),))), Slot("d", kept=True)),
        ("$5",),
    )


@pytest.mark.parametrize("source", ["{a|b", "a|b}", "{{a}"])
def test_unmatched_braces_are_refused(source):
    with pytest.raises(ValueError, match="brace"):
        parse(source)


@pytest.mark.parametrize("path", sorted(WORDING.glob("*.yaml")), ids=lambda path: path.stem)
def test_no_key_hides_another(path):
    for _, section in yaml.compose(path.read_bytes(), yaml.CSafeLoader).value:
        if isinstance(section, yaml.MappingNode):
            assert max(Counter(key.value for key, _ in section.value).values()) == 1


@every_language
def test_every_slot_is_defined(language):
    templates = language.spam + language.ham
    sources = [*language.pools.values(), *(line for template in templates for line in template.lines)]
    leaves = [leaf for source in sources for leaf in leaves_of(source)]
    assert [leaf for leaf in leaves if isinstance(leaf, str) and MISTYPED_SLOT.search(leaf)] == []
    used = {leaf.name for leaf in leaves if isinstance(leaf, Slot)}
    assert used - {*language.pools, *FILLERS, "brand", "site", "link"} == set()


@every_language
def test_every_template_expands(language):
    rng = random.Random(0)
    for template in (language.spam + language.ham) * 4:
        page = expand(template, language, rng)
        assert page.text, template.id
        assert not LEFT_OVER.search(page.text), (template.id, page.text)
        assert all(urlsplit(link).hostname.endswith(".example") for link in page.links)
        assert page.qr or page.kind != "qr", template.id


@every_language
def test_both_classes_with_their_own_kinds(language):
    assert language.spam
    assert language.ham
    assert {template.kind for template in language.spam} <= set(SPAM_KINDS)
    assert {template.kind for template in language.ham}.isdisjoint(SPAM_KINDS)


@pytest.mark.parametrize("code", MAIN_LANGUAGES)
def test_main_languages_have_every_kind(code):
    assert {template.kind for template in languages()[code].spam} == set(SPAM_KINDS)


def test_pages_are_balanced_and_distinct(pages):
    assert 450 < sum(page.spam for page in pages) < 550
    assert len({page.text for page in pages}) > 980


def test_a_seed_repeats_page_and_picture(pages):
    rng = random.Random(0)
    assert [compose(rng) for _ in range(100)] == pages[:100]
    page = next(page for page in pages if page.drawable)
    assert np.array_equal(draw(page, random.Random(1)), draw(page, random.Random(1)))


def test_the_label_does_not_change_the_picture(pages):
    for seed, page in enumerate(page for page in pages[:12] if page.drawable):
        twin = dataclasses.replace(page, spam=not page.spam, kind="other", template="other")
        picture = draw(page, random.Random(seed))
        assert (picture.dtype, picture.shape[2]) == (np.uint8, 3)
        assert np.array_equal(picture, draw(twin, random.Random(seed)))


def test_qr_codes_decode(pages):
    with_codes = [page for page in pages if page.qr and page.drawable][:24]
    assert {page.spam for page in with_codes} == {False, True}
    for seed, page in enumerate(with_codes):
        assert [code.text for code in zxingcpp.read_barcodes(draw(page, random.Random(seed)))] == [page.qr]


def test_a_text_only_page_is_refused(pages):
    with pytest.raises(ValueError, match="text only"):
        draw(dataclasses.replace(pages[0], drawable=False), random.Random(0))


def test_wrapping_keeps_every_character_within_the_width():
    font = face(families()[0][0], 16)
    text = f"a few words and {'x' * 60} then more"
    lines = font.wrap(text, 120)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(font.width, lines)) <= 120
