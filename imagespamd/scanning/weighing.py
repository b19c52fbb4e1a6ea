"""Adds the evidence around the pictures to a verdict."""

from collections.abc import Mapping
from dataclasses import replace

from imagespamd.config import Settings
from imagespamd.context.evidence import Shown
from imagespamd.context.network import PLAIN, Network, context_tests, is_open_to_context
from imagespamd.extraction.contents import Letter
from imagespamd.scanning.scoring import probability_of
from imagespamd.scanning.verdict import Verdict
from imagespamd.scanning.wire import Study

_MOST_PICTURES = 5
_MOST_TARGETS = 100
_MOST_CHARACTERS = 6000


def plan_study(letter: Letter | None, verdict: Verdict, settings: Settings, thorough: bool) -> Study | None:
    """Words are read only where they could change the verdict, or are to be learnt from."""
    if letter is None or verdict.status == "unscanned":
        return None
    words = thorough or is_open_to_context(verdict.tests, settings)
    recorded = settings.context.scope != "none" and settings.state.seen_days > 0
    worst = sorted(verdict.pictures, key=lambda picture: -picture.score)[:_MOST_PICTURES]
    targets = [target for picture in worst for target in (*picture.qr_payloads, *picture.links)]
    text = " ".join(picture.text for picture in worst)[:_MOST_CHARACTERS]
    return Study(letter, Shown(tuple(targets[:_MOST_TARGETS]), text), words) if words or recorded else None


def weighed(
    verdict: Verdict,
    signals: Mapping[str, float],
    network: Network,
    settings: Settings,
    ceiling: float = PLAIN,
) -> Verdict:
    """Exactly as it was, where the signals add nothing."""
    added = context_tests(signals, verdict.tests, network, settings, ceiling)
    if not added:
        return verdict
    tests = {**verdict.tests, **added}
    return replace(verdict, tests=tests, probability=probability_of(sum(tests.values())))
