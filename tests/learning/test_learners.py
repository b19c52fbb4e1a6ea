import io
import pickle
from itertools import islice

import numpy as np
import pytest
from sklearn.gaussian_process import GaussianProcessClassifier
from sklearn.gaussian_process.kernels import RBF
from sklearn.svm import SVC

from benchmarks.learning_curves import questions
from imagespamd.learning import learners
from imagespamd.learning.questions import candidates, in_order_of_asking
from imagespamd.learning.site_model import GAMMA, SiteModel
from imagespamd.learning.survey import Survey
from imagespamd.learning.vectors import unit
from tests.learning.made_up_site import ids_of, label, picture, receive


def points(count):
    vectors = unit(np.random.default_rng(0).normal(size=(count, 6)))
    return vectors, vectors[:, 0] > 0.3


def test_plain_arrays_give_what_scikit_learn_gives():
    vectors, is_spam = points(90)
    taught, new = (vectors[:60], is_spam[:60]), vectors[60:]
    machine = SVC(C=learners._PENALTY, gamma=GAMMA).fit(*taught)
    assert learners.fit("svm", *taught).boundary.margins(new) == pytest.approx(
        machine.decision_function(new), abs=0.01
    )
    prior = learners._PRIOR_VARIANCE * RBF((2 * GAMMA) ** -0.5)
    mean, variance = (
        GaussianProcessClassifier(prior, optimizer=None).fit(*taught).latent_mean_and_variance(new)
    )
    fitted = learners.fit("gp", *taught)
    assert fitted.boundary.margins(new) == pytest.approx(mean, abs=0.01)
    assert fitted.certainty(new) == pytest.approx(abs(mean) / np.sqrt(variance + 1), abs=0.01)


@pytest.mark.parametrize("learner", ["svm", "gp"])
def test_chosen_labels_teach_more_than_random_ones(learner):
    vectors, is_spam = points(1000)

    def mistakes(active, run):
        [(_, fitted)] = islice(
            questions(learner, active, vectors, is_spam, np.random.default_rng(run)), 38, 39
        )
        return ((fitted.boundary.margins(vectors) > 0) != is_spam).sum()

    chosen, drawn = (sum(mistakes(active, run) for run in range(3)) for active in (True, False))
    assert chosen < 0.75 * drawn


def test_questions_start_from_the_scores_and_then_follow_the_learner(store, settings):
    pills, receipt = picture("pills", score=9, kind="lure"), picture("receipt", score=0, kind="paper")
    strange = picture("strange", score=2, kind="neither")
    others = [picture("pills", 1, 8, "lure"), picture("more", 0, 3, "lure"), picture("bill", 0, 1, "paper")]
    for each in (*others, pills, receipt, strange):
        receive(store, each)
    survey = Survey(store, settings)

    def asked(skipped=()):
        survey.catch_up()
        return [
            (each.id, why)
            for each, why in in_order_of_asking(survey, candidates(survey, survey.records, skipped))
        ]

    first, second, third = ids_of(store, [pills, receipt, strange])
    assert asked()[0] == (first, "needs-spam") and len(asked()) == 5
    label(store, [pills], "spam")
    assert asked()[0] == (second, "needs-ham")
    label(store, [receipt], "ham")
    assert asked()[0] == (third, "unsure") and len(asked()) == 3
    assert third not in dict(asked([third]))


def test_a_stored_model_is_never_unpickled():
    file = io.BytesIO()
    np.savez(file, support=np.array([print], object), weights=np.ones(1), scalars=np.arange(3))
    for stored in b"", pickle.dumps([1]), file.getvalue():
        with pytest.raises(ValueError, match="damaged"):
            SiteModel.from_bytes(stored)
