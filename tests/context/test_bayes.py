import numpy as np
import pytest
from scipy.sparse import lil_matrix
from sklearn.naive_bayes import MultinomialNB

from imagespamd.context.bayes import SLOTS, SMOOTHING, fit_bayes
from imagespamd.context.wording import word_slots
from imagespamd.model.terms import terms_of
from tests.letters import prose


def words(label, seeds):
    return [word_slots(terms_of(prose(label, seed))) for seed in seeds]


HAM, SPAM = words("ham", range(20)), words("spam", range(20))


def test_it_is_scikit_learns_naive_bayes():
    rows = lil_matrix((40, SLOTS))
    for row, slots in enumerate(HAM + SPAM):
        rows[row, np.frombuffer(slots, "<u2")] = 1
    known = np.unique(rows.tocsr().indices)
    ham, spam = (
        MultinomialNB(alpha=SMOOTHING).fit(rows.tocsr()[:, known], [0] * 20 + [1] * 20).feature_log_prob_
    )
    assert np.array(fit_bayes(HAM, SPAM).ratios)[known] == pytest.approx(spam - ham, abs=1e-5)


def test_it_knows_new_spam_and_says_nothing_of_ham_short_notes_or_unknown_words():
    bayes = fit_bayes(HAM, SPAM)
    assert min(map(bayes.signal, words("spam", range(20, 30)))) > 0.5
    strange = " ".join(f"word{letter}{other}" for letter in "abcdefg" for other in "abcdefg")
    others = [word_slots(terms_of(text)) for text in ("casino bonus jackpot", strange, "")]
    assert max(map(bayes.signal, words("ham", range(20, 30)) + others)) == 0


@pytest.mark.parametrize(
    "ham", [HAM[:19], HAM[:1] * 50, words("spam", range(20, 60))], ids=["few", "one", "alike"]
)
def test_it_is_silent_until_reports_can_be_told_apart(ham):
    assert fit_bayes(ham, SPAM) is None
