"""Texts for the text branch: generated pages and mail, worn as OCR would wear them, as rows of terms."""

import random
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.sparse import csr_matrix

from imagespamd.model.exchange import Array
from imagespamd.model.terms import terms_of
from imagespamd.training.lures import Page, compose

ENDINGS = (".com", ".com", ".net", ".org", ".de", ".fr", ".io", "")
TYPICAL_RARITY = 5.0
SAME_CAMPAIGN = 0.3  # cosine of two texts' rare terms
# Pairs that OCR confuses, in either case.
LOOK_ALIKES = "ec ao ae as es eo nh nr mn mh wh wn wv tf tl if ef pf br s5 b8 o0 uv yv yu yg gq hb do ou cg"


def generated_page(name: str) -> Page:
    """The page that `name` seeds. Its reserved domain ending would be learnt as a word, so it is swapped."""
    rng = random.Random(name)
    page, ending = compose(rng), rng.choice(ENDINGS)

    def swap(text: str) -> str:
        return text.replace(".example", ending)

    return replace(
        page,
        headline=swap(page.headline),
        paragraphs=tuple(map(swap, page.paragraphs)),
        rows=tuple(tuple(map(swap, row)) for row in page.rows),
        footer=swap(page.footer),
    )


def generated_pages(count: int, seed: int) -> list[Page]:
    return [generated_page(f"{seed}-{number}") for number in range(count)]


@cache
def _alike(letter: str) -> list[str]:
    return [pair.replace(letter, "") for pair in LOOK_ALIKES.split() if letter in pair]


def misread(text: str, rng: random.Random) -> str:
    """Half of all texts pass unchanged; the rest lose, swap and split letters."""
    letters = list(text)
    for place in rng.sample(range(len(letters)), int(rng.choice((0, 0, 0, 0.02, 0.06, 0.12)) * len(letters))):
        letter = letters[place].lower()
        alike = _alike(letter)
        letters[place] = rng.choice(("", letter + " ", rng.choice("aeinorst"), *alike, *alike))
    return "".join(letters)


def excerpt(mail: str, length: int, rng: random.Random) -> str:
    """A stretch of a mail's text. Its links would not show in a picture."""
    text = re.sub(r"https?://\S+|<[^<>]*>", " ", mail[:5000])
    start = rng.choice((0, rng.randrange(max(1, len(text) - length))))
    return text[start : start + length]


def term_rows(texts: Iterable[str]) -> csr_matrix:
    """A row a text, whose columns are the hashes of its terms."""
    hashes = [terms_of(text).hashes for text in texts]
    columns = np.concatenate(hashes).astype(np.int64)
    starts = np.cumsum([0, *map(len, hashes)])
    return csr_matrix((np.ones(len(columns), np.float32), columns, starts), (len(hashes), 2**32))


def in_slots(rows: csr_matrix, slots: int) -> csr_matrix:
    """Terms that share a slot stay apart, as they do in the model's embedding bags."""
    columns = (rows.indices % slots).astype(np.int32)
    return csr_matrix((rows.data.copy(), columns, rows.indptr.astype(np.int32)), (rows.shape[0], slots))


def rarity_of(rows: csr_matrix, power: float = 1) -> Array:
    """Inverse document frequency, flattened by a `power` below 1, at the precision in which it is stored."""
    # Two common terms in one slot can be counted more often than there are rows.
    seen = np.bincount(rows.indices, minlength=rows.shape[1]).clip(max=rows.shape[0])
    rarity = TYPICAL_RARITY * (np.log((1 + rows.shape[0]) / (1 + seen)) / TYPICAL_RARITY) ** power
    return np.asarray(rarity.astype(np.float16), np.float32)


def weighted(rows: csr_matrix, rarity: Array, least_norm: float) -> csr_matrix:
    values = rarity[rows.indices]
    owners = np.repeat(np.arange(rows.shape[0]), np.diff(rows.indptr))
    norms = np.maximum(np.sqrt(np.bincount(owners, values**2, rows.shape[0])), least_norm).astype(np.float32)
    return csr_matrix((values / norms[owners], rows.indices.copy(), rows.indptr), rows.shape)


def unlike_the_rest(rows: csr_matrix, count: int, rarity: Array, least_norm: float) -> Array:
    """Whether each of the first `count` texts is of another campaign than all the later ones.

    `rarity` is 0 for the terms that are too common to tell.
    """
    rows = weighted(rows, rarity, least_norm)
    rows.eliminate_zeros()
    return np.asarray((rows[:count] @ rows[count:].T).max(axis=1).toarray().ravel() < SAME_CAMPAIGN)
