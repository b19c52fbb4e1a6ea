"""The limits hold for any signals and any curves."""

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from imagespamd.config import Settings
from imagespamd.context.curves import Curve
from imagespamd.context.network import DISTRUST, DOUBTFUL, INPUTS, PLAIN, TEXT, TRUST, context_tests

STEEP = {test: Curve(10 * each.limit) for test, each in INPUTS.items()}
SIGNALS = st.dictionaries(st.sampled_from(list(INPUTS)), st.floats(0, 5))
PICTURES = st.integers(0, 2000).map(lambda hundredths: hundredths / 100)
DEFAULTS = Settings()


def total(picture, signals, network=STEEP, settings=DEFAULTS):
    return round(picture + sum(context_tests(signals, {"IMG": picture}, network, settings).values()), 2)


@hypothesis_settings(deadline=None)
@given(PICTURES, SIGNALS, st.dictionaries(st.sampled_from(list(INPUTS)), st.floats(-99, 99).map(Curve)))
def test_context_moves_only_a_doubtful_picture_and_only_trust_lowers_it(picture, signals, network):
    score = total(picture, signals, network)
    if DOUBTFUL <= picture < PLAIN:
        assert picture - (2.5 if signals.get(TRUST) else 0) - 1e-9 <= score < PLAIN
    else:
        assert score == picture
    assert total(picture, dict.fromkeys(signals, 0.0), network) == picture


@hypothesis_settings(deadline=None)
@given(SIGNALS, st.sampled_from([1, 5, 7]), st.sampled_from([0, 1.5, 2.49]))
def test_content_alone_never_tags_even_when_all_mail_is_studied(signals, tag, harmless):
    settings = Settings.model_validate(
        {"context": {"scope": "all"}, "recipients": {"a.example": {"tag": tag}}}
    )
    score = total(harmless, signals | {DISTRUST: 0}, settings=settings)
    assert score == harmless or score < min(tag, 5)


@pytest.mark.parametrize(
    "scope, picture, signals, expected",
    [
        ("doubtful", 3, {TEXT: 1}, 5.5),
        ("doubtful", 2.4, {TEXT: 1, DISTRUST: 1}, 2.4),
        ("doubtful", 7.5, {TEXT: 1}, 7.9),
        ("doubtful", 6, {TRUST: 1}, 3.5),
        ("doubtful", 4, {TRUST: 1, DISTRUST: 1}, 7),
        ("doubtful", 8, {TRUST: 1}, 8),
        ("all", 0, {TEXT: 1, DISTRUST: 1}, 5.5),
        ("all", 2.4, {TEXT: 1, "MSG_HIDDEN_RECIPIENTS": 1}, 3.99),
        ("all", 0, {TRUST: 1}, 0),
        ("none", 4, {TEXT: 1}, 4),
    ],
)
def test_scores(scope, picture, signals, expected):
    assert (
        total(picture, signals, settings=Settings.model_validate({"context": {"scope": scope}})) == expected
    )


def test_trust_does_not_clear_a_reported_campaign():
    assert context_tests({TRUST: 1}, {"IMG": 3, "SITE_SPAM": 3}, STEEP, DEFAULTS) == {}
