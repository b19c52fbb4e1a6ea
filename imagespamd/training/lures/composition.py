"""Expands templates into labelled pages. Half are spam, in every language."""

import random
from collections import defaultdict

from imagespamd.training.lures.catalogue import Language, Template, languages
from imagespamd.training.lures.fillers import FILLERS, Region, host_of
from imagespamd.training.lures.grammar import Choice, Phrase, Slot
from imagespamd.training.lures.page import Page

MARKS = ("# ", "= ", "> ", "@ ", "_ ")
# Real senders use click trackers and payment providers, and lures copy some real links.
OWN_LINK_SHARE = {False: 0.75, True: 0.1}


def compose(rng: random.Random) -> Page:
    known = list(languages().values())
    (language,) = rng.choices(known, [language.share for language in known])
    template = rng.choice(rng.choice((language.spam, language.ham)))
    return expand(template, language, rng)


def expand(template: Template, language: Language, rng: random.Random) -> Page:
    writer = _Writer(template, language, rng)
    marked: dict[str, list[str]] = defaultdict(list)
    paragraphs: list[str] = []
    rows_at = 0
    for line in writer.lines():
        if line.startswith(MARKS):
            if line[0] == "=" and not marked["="]:
                rows_at = len(paragraphs)
            marked[line[0]].append(line[2:])
        else:
            paragraphs.append(line)
    if marked[">"]:
        writer.link()
    headline = " ".join(marked["#"])
    return Page(
        spam=template.spam,
        kind=template.kind,
        lang=language.code,
        template=template.id,
        drawable=language.drawable,
        brand=writer.kept["brand"] if template.brands and rng.random() < 0.85 else "",
        headline=headline.upper() if rng.random() < 0.2 else headline,
        paragraphs=tuple(paragraphs),
        rows=tuple(tuple(cell.strip() for cell in row.split(";")) for row in marked["="]),
        rows_at=rows_at,
        button=" ".join(marked[">"]),
        footer=" ".join(marked["_"]),
        links=tuple(writer.links),
        qr="\n".join(marked["@"]),
    )


class _Writer:
    """The choices made so far on one page."""

    def __init__(self, template: Template, language: Language, rng: random.Random) -> None:
        self.template = template
        self.pools = language.pools
        self.rng = rng
        self.region = Region(rng, *rng.choice(language.locales))
        self.unused: dict[str, list[Phrase]] = {}
        self.links: list[str] = []
        self.kept: dict[str, str] = {}
        self.kept["brand"] = self.draw(template.brands or "company")
        self.kept["site"] = host_of(self.kept["brand"])

    def lines(self) -> list[str]:
        lines = []
        for options in self.template.lines:
            for part in self.write(self.rng.choice(options)).split(" ~ "):
                line = " ".join(part.split())
                if line and not (line.startswith("? ") and self.rng.random() < 0.5):
                    lines.append(line.removeprefix("? "))
        return lines

    def write(self, phrase: Phrase) -> str:
        return "".join(self.write_part(part) for part in phrase)

    def write_part(self, part: str | Slot | Choice) -> str:
        if isinstance(part, str):
            return part
        if isinstance(part, Choice):
            return self.write(self.rng.choice(part.options))
        if not part.kept:
            return " ".join(self.draw(part.name) for _ in range(self.rng.randint(1, part.most)))
        if part.name not in self.kept:
            self.kept[part.name] = self.draw(part.name)
        return self.kept[part.name]

    def draw(self, name: str) -> str:
        if name == "link":
            return self.link()
        if name not in self.pools:
            return FILLERS[name](self.region)
        if not self.unused.get(name):
            self.unused[name] = list(self.pools[name])
        entries = self.unused[name]
        return self.write(entries.pop(self.rng.randrange(len(entries))))

    def link(self) -> str:
        own = self.rng.random() < OWN_LINK_SHARE[self.template.spam]
        self.links.append(self.draw("own_url" if own else "other_url"))
        return self.links[-1]
