"""Texts as every classifier takes them, tokenised once by the code that the daemon uses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer

from imagespamd.context.wording import passage_of_letter
from imagespamd.extraction.contents import Letter
from imagespamd.extraction.unpack import unpack
from imagespamd.model.exchange import Array
from imagespamd.model.terms import terms_of
from imagespamd.training.corpus import LabelledText, Sample
from imagespamd.training.sample_pictures import content_of
from imagespamd.training.wording import term_rows


@dataclass(frozen=True)
class Tokens:
    terms: csr_matrix  # a row a text; columns are hashes of words, word pairs and letter groups
    words: list[list[str]]  # in order, with each digit as 0

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Tokens":
        texts = list(texts)
        zeros = str.maketrans("123456789", "0" * 9)
        return cls(term_rows(texts), [[w.translate(zeros) for w in terms_of(text).words] for text in texts])

    def __getitem__(self, rows: Array) -> "Tokens":
        return Tokens(self.terms[rows], [self.words[row] for row in rows])


def text_of_message(sample: Sample) -> LabelledText:
    letter = unpack(content_of(sample), always_letter=True).letter or Letter()
    return LabelledText(sample.label, passage_of_letter(letter), sample.source)


Scorer = Callable[[Tokens], Array]  # higher is more like spam
Classifier = Callable[[Tokens, Array, int], Scorer]  # fits on texts, whether each is spam, and a seed


def telling_words(tokens: Tokens, spam: Array, count: int) -> Callable[[Tokens], Array]:
    """A counter of the words whose presence has the most mutual information with the label."""
    counter = CountVectorizer(analyzer=lambda words: ["", *words])  # so that there always is a vocabulary
    present = (counter.fit_transform(tokens.words) > 0).astype(float)
    # scikit-learn's mutual_info_classif goes column by column, a thousand times slower.
    sizes = np.array([[np.sum(~spam)], [np.sum(spam)]])
    holding = np.stack([~spam @ present, spam @ present])
    information = sum(
        (joint * np.log(joint * len(spam) / (joint.sum(axis=0) * sizes))).sum(axis=0)
        for joint in (holding + 1e-9, sizes - holding + 1e-9)
    )
    best = np.argsort(-information, kind="stable")[:count]
    return lambda texts: counter.transform(texts.words)[:, best].toarray()
