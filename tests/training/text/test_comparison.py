import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from imagespamd.errors import SetupError
from imagespamd.training.corpus import LABELS, LabelledText
from imagespamd.training.text.classifiers import CLASSIFIERS
from imagespamd.training.text.comparison import cross_validate, plan_trial
from imagespamd.training.text.served import fit_served
from imagespamd.training.text.tokens import Tokens
from tests.letters import PITCH, prose

TEXTS = [
    LabelledText(label, prose(label, seed), f"source{seed % 2}") for label in LABELS for seed in range(60)
]


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_each_classifier_ranks_unseen_spam_above_ham(name):
    trial = plan_trial([*TEXTS, LabelledText("ham", "", "")], 4, 0)
    train, test = trial.splits[0]
    score = CLASSIFIERS[name](trial.tokens[train], trial.spam[train], 0)
    scores, spam = score(trial.tokens[test]), trial.spam[test]
    assert roc_auc_score(spam, scores) > 0.9
    assert np.isfinite(score(Tokens.of(["", "unheard of"]))).all()


def test_no_text_is_scored_by_a_classifier_that_has_seen_it():
    def memoriser(tokens, spam, seed):
        known = {tuple(words): float(label) for words, label in zip(tokens.words, spam, strict=True)}
        return lambda texts: np.array([known.get(tuple(words), 0.5) for words in texts.words])

    shouted = [LabelledText(each.label, f"{each.text.upper()}...", "") for each in TEXTS]
    trial = plan_trial(TEXTS + shouted, 5, 0)
    assert "after removing 120 repeats" in trial.description
    [outcome] = cross_validate(memoriser, trial, [9], 0)
    assert (outcome.missed, outcome.flagged) == (60, 0)


def test_a_corpus_keeps_its_own_folds():
    texts = [LabelledText(each.label, each.text, "", number % 3) for number, each in enumerate(TEXTS)]
    assert [set(test % 3) for _, test in plan_trial(texts, 10, 0).splits] == [{0}, {1}, {2}]


def test_too_little_mail_is_refused():
    with pytest.raises(SetupError, match="60 distinct spam and 3 ham"):
        plan_trial(TEXTS[:63], 10, 0)


def test_the_served_classifier_does_not_learn_the_messages_that_measure_it():
    texts = [*TEXTS, LabelledText("spam", f"{PITCH} Reply today.", "source0")]
    learnt = [fit_served(texts, [message], 0, 0)[1]["spam", "source0"].size for message in ("other", PITCH)]
    assert learnt == [31, 30]
