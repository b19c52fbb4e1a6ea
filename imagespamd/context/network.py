"""The additive score: each signal's curve gives the points of one named test, within fixed limits.

The pictures' points, and the site's for a reported campaign, are inputs whose curve is the identity. The
limits are in the code and not in the fitted file, so that no training data can make context unsafe.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from imagespamd.config import Settings
from imagespamd.context.curves import Curve, Unit

DOUBTFUL = 2.5  # pictures below this are left alone, unless context.scope is all
PLAIN = 8.0  # pictures from this on are left alone, and context lifts no score to it
UNAIDED_SHARE = 0.8  # of the tag threshold: as far as a message's own content lifts it with no such picture
_ACCUSED = 0.2  # the distrust from which trust no longer counts


class Input(NamedTuple):
    limit: float  # the most points; only what a sender cannot forge has a negative one
    meaning: str
    default: Curve = Curve()  # stands until there is mail to fit it on


# Nearly flat at first: one of several links in a spam is no more than a suspect.
_PAST_A_SHARE = Curve(units=(Unit(1.5, 5.0, 0.55),))
TEXT, BAYES, DISTRUST, TRUST = "MSG_TEXT", "SITE_BAYES", "SITE_DISTRUST", "SITE_TRUST"
INPUTS = {
    TEXT: Input(2.5, "Subject and body read like spam"),
    "MSG_CALL_TO_CANCEL": Input(0.75, "The body has a phone number beside an urge to cancel"),
    "MSG_FORTUNE": Input(0.75, "The body names a sum in the millions"),
    "MSG_THROWAWAY_LINK": Input(0.75, "The body links to a shortener, free host or bare address"),
    "MSG_BORROWED_BRAND": Input(0.75, "From names a well-known brand, at another domain"),
    "MSG_REPLY_ELSEWHERE": Input(0.75, "Replies go to another address, at a free mail service"),
    "MSG_HIDDEN_RECIPIENTS": Input(0.75, "To says that the recipients are undisclosed"),
    "MSG_DISGUISED_LETTERS": Input(0.75, "Subject or name has styled or look-alike letters"),
    "MSG_ONLY_A_LINK": Input(0.75, "The body has a link and hardly a word"),
    "MSG_SHOUTING": Input(0.75, "The subject is mostly in capitals"),
    BAYES: Input(1.5, "Its words are like those of the site's reported spam", Curve(1.5)),
    DISTRUST: Input(3.0, "A link or its proven sender is tied to known spam", _PAST_A_SHARE),
    TRUST: Input(-2.5, "Its proven sender is trusted", Curve(-2.5)),
}

Network = Mapping[str, Curve]  # by test; an input that was not selected is absent


def points_for(test: str, value: float, network: Network) -> float:
    low, high = sorted((0.0, INPUTS[test].limit))
    return min(max(network[test](value), low), high) if test in network else 0.0


def picture_points(tests: Mapping[str, float]) -> float:
    return round(sum(points for test, points in tests.items() if not test.startswith(("MSG_", "SITE_"))), 2)


def is_open_to_context(tests: Mapping[str, float], settings: Settings) -> bool:
    lowest = {"all": -math.inf, "doubtful": DOUBTFUL, "none": math.inf}[settings.context.scope]
    return lowest <= picture_points(tests) < PLAIN


def context_tests(
    signals: Mapping[str, float],
    tests: Mapping[str, float],
    network: Network,
    settings: Settings,
    ceiling: float = PLAIN,
) -> dict[str, float]:
    """What these signals add to a message that has `tests` so far. They lift it no higher than `ceiling`."""
    if not is_open_to_context(tests, settings):
        return {}
    points = {test: points_for(test, value, network) for test, value in signals.items()}
    score, vouched = sum(tests.values()), points.pop(TRUST, 0.0)
    # Accounts get stolen: what the site knows against a message outweighs who sent it.
    if signals.get(DISTRUST, 0) >= _ACCUSED or any(test.startswith("SITE_") for test in tests):
        vouched = 0
    if picture_points(tests) < DOUBTFUL:
        tag = min(each.tag for each in (settings.thresholds, *settings.recipients.values()))
        content = {test: value for test, value in points.items() if test != DISTRUST}
        points |= _within(content, UNAIDED_SHARE * tag - score)
    points = _within(points, min(ceiling, PLAIN - 0.1) - score)
    points[TRUST] = round(max(vouched, -score - sum(points.values())), 2)
    return {test: value for test, value in points.items() if value}


def _within(points: Mapping[str, float], room: float) -> dict[str, float]:
    """Scaled down to fit, and rounded down so that they still do."""
    share = min(1, max(room, 0) / max(sum(points.values()), 1e-9))
    return {test: math.floor(value * share * 100 + 1e-6) / 100 for test, value in points.items()}
