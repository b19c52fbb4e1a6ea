"""What the drawn lines say: running text, dictionary words of several languages, and figures."""

import random
import re
import string
from collections.abc import Iterable
from pathlib import Path

from imagespamd.reading.alphabet import ALPHABET

WORD_LISTS = Path("/usr/share/dict")
_UNREADABLE = re.compile(f"[^{re.escape(ALPHABET[2:])}]+")
_RULE = re.compile(r"[\W_]{4,}")  # a row of dashes is a drawing, not text
# "9" stands for a digit, "A" for a capital, "x" for any letter or digit and "w" for a word.
_SHAPES = (
    *("$9.99", "$999.99", "$9,999,999.00", "999,99 €", "£99.99", "€9.999,99", "99%", "9", "99", "9999"),
    *("+1 (999) 999-9999", "1-899-999-9999", "+99 999 9999999", "99/99/2099", "99.99.2099", "99:99"),
    *("#999999", "AAAA", "AAAA.AA", "AA99 9999 9999", "xxxxxxxxxxxx", "xxxxx", "(w)", "w:", "w!", "w?"),
    *(
        "www.w.com",
        "http://w.w/w",
        "w99@w.com",
        "w_w",
        "[w]",
        '"w"',
        "w & w",
        "w = 9",
        "<w>",
        "w;",
        "***",
        "-",
    ),
)


class Phrases:
    def __init__(self, prose: Iterable[str]) -> None:
        self.prose = _UNREADABLE.sub(" ", _RULE.sub(" ", " ".join(prose))).split()
        lists = sorted({path.resolve() for path in WORD_LISTS.glob("*")})
        words = (path.read_text(errors="replace").split() for path in lists)
        self.languages = [[w for w in found if len(w) < 12 and not _UNREADABLE.search(w)] for found in words]
        self.languages = [found for found in self.languages if len(found) > 1000] or [self.prose]

    def pick(self, rng: random.Random) -> str:
        count = rng.choice((1, 2, 3, 5, 9, 9, 9))
        language = rng.choice(self.languages)
        if rng.random() < 0.6:
            start = rng.randrange(len(self.prose))
            words = self.prose[start : start + count]
        else:
            words = rng.choices(language, k=count)
        figures = rng.choice((0.03, 0.03, 0.15, 0.6))
        text = " ".join(_figure(language, rng) if rng.random() < figures else word for word in words)
        recase = rng.choices((str, str.capitalize, str.title, str.upper), (5, 1, 2, 2))[0]
        return _UNREADABLE.sub(" ", recase(text)).strip()


def _figure(language: list[str], rng: random.Random) -> str:
    fillers = {
        "9": string.digits,
        "A": string.ascii_uppercase,
        "x": string.ascii_letters + string.digits,
        "w": language,
    }
    return re.sub(
        r"www|[9Axw]", lambda slot: rng.choice(fillers.get(slot[0], [slot[0]])), rng.choice(_SHAPES)
    )
