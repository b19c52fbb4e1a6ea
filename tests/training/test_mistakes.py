from pathlib import Path

import numpy as np
from selectolax.lexbor import LexborHTMLParser

from imagespamd.training.corpus import Sample
from imagespamd.training.mistakes import mistakes_page
from imagespamd.training.results import Result


def result(name, label, score, group=None, split="val", **fields):
    return Result(Sample(Path(name), label, name, name, group or name, split, name), "clean", score, **fields)


def page(*results):
    return LexborHTMLParser(mistakes_page(results, lambda _: np.zeros((4, 4, 3), np.uint8), ""))


def names(html):
    return [[each.text() for each in section.css("small")] for section in html.css("section")]


def test_the_worst_of_each_group_comes_first():
    html = page(
        result("passed", "ham", 4.9),
        result("flagged", "ham", 5),
        result("rejected", "ham", 12),
        result("caught", "spam", 5),
        result("near", "spam", 4, "campaign"),
        result("far", "spam", -3, "campaign"),
        result("cut-short", "spam", 9, status="partial"),
    )
    assert names(html) == [["rejected", "flagged"], ["far", "cut-short"]]


def test_test_pictures_are_shown_only_on_their_own():
    held_out = result("held-out", "ham", 9, split="test")
    assert names(page(held_out, result("seen", "ham", 6))) == [["seen"], []]
    assert names(page(held_out)) == [["held-out"], []]


def test_text_from_mail_stays_text_and_nothing_is_fetched():
    markup = '</pre><script>1</script><a href="x">&amp;'
    html = page(result(markup, "ham", 9, text=markup, reasons=(markup,)))
    assert not html.css("script, a")
    assert [html.css_first(tag).text() for tag in ("pre", "li", "small")] == [markup] * 3
    assert [each.attributes["src"][:15] for each in html.css("[src], [href]")] == ["data:image/jpeg"]
