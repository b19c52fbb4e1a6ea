import numpy as np
import pytest

from benchmarks.campaigns import agreement
from imagespamd.learning.clustering import BY_APPEARANCE, cluster, cluster_pictures
from imagespamd.learning.similarity import sparse_similarity
from imagespamd.learning.vectors import appearance_values, unit
from imagespamd.training.copies import Describer, altered
from imagespamd.traits.appearance import describe
from tests.drawing import ham_picture, spam_picture, text_picture
from tests.learning.documents import NOTICE, PHISH, invoice, letter, logo


def around(centre, count, rng, spread=0.04):
    return unit(centre + rng.normal(0, spread, (count, len(centre))))


def test_a_picture_is_rebuilt_from_the_few_that_it_is_made_of():
    first, second, third = np.eye(3)
    # The last is nearer to the mixture than `second` is, but adds nothing to it.
    vectors = unit(np.array([2 * first + second, first, second, first + third]))
    similarity = sparse_similarity(vectors, 0.1).toarray()
    assert similarity[0, 1] > 0 < similarity[0, 2]
    assert similarity[0, 3] < similarity[0, 2] / 2
    assert (similarity >= 0).all() and (similarity == similarity.T).all() and not similarity.diagonal().any()


def test_campaigns_that_touch_are_cut_apart():
    rng, axes = np.random.default_rng(0), np.eye(64)
    centres = unit(np.array([axes[0] + axes[1], axes[0] + axes[2]]))
    bridge = unit(np.linspace(*centres, 8))
    vectors = np.vstack([around(centres[0], 200, rng), around(centres[1], 30, rng), bridge])
    assert sparse_similarity(vectors, BY_APPEARANCE.neighbour)[-8:, :200].sum() > 0
    assert agreement(np.arange(230) < 200, cluster(vectors, BY_APPEARANCE)[:230]) == (1, 1, 1)


def test_twins_stay_with_their_campaign_and_strays_stay_alone():
    rng = np.random.default_rng(0)
    campaign = around(np.eye(64)[0], 60, rng)
    vectors = np.vstack([campaign, campaign[:1].repeat(300, 0), np.eye(64, dtype=np.float32)[1:6]])
    assert sorted(np.bincount(cluster(vectors, BY_APPEARANCE))) == [1] * 5 + [360]


@pytest.mark.parametrize("count", [0, 1, 2])
@pytest.mark.parametrize("shape", [(1, 1, 3), (3, 900, 3)])
def test_few_and_blank_pictures(count, shape):
    appearance = describe(np.zeros(shape, np.uint8))
    assert np.isfinite(appearance_values([appearance])).all()
    assert cluster_pictures([appearance] * count, None).tolist() == [0] * count


def test_altered_drawings_are_sorted_into_their_campaigns(tmp_path):
    """Fails too when the metric no longer suits the features or the shipped model's look network."""
    describer, rng = Describer(None, tmp_path), np.random.default_rng(0)
    drawings = spam_picture(), ham_picture(), invoice(), letter(NOTICE), logo(), text_picture(PHISH)
    originals = [np.array(each.reduce(2)) for each in drawings]
    copies = [describer.pixels(altered(each, rng)) for each in originals for _ in range(10)]
    for looks in None, [each.looks for each in copies]:
        accuracy, information, _ = agreement(
            np.arange(6).repeat(10), cluster_pictures([each.appearance for each in copies], looks)
        )
        assert accuracy >= 0.9 and information >= 0.95


def test_agreement_matches_each_cluster_to_one_campaign():
    accuracy, information, purity = agreement(np.array([0, 0, 0, 0, 1, 1]), np.array([5, 5, 6, 6, 7, 7]))
    assert (accuracy, purity) == (4 / 6, 1) and 0.7 < information < 0.8
