"""Keeps the daemon's reputation fresh, by a process in the background. On a fault, the last one stays."""

import logging
import os
import pickle
import subprocess
import sys
import time
from contextlib import suppress

import sqlalchemy as sa

from imagespamd import metrics
from imagespamd.config import Settings
from imagespamd.context.network import TRUST
from imagespamd.context.reputation import FEWEST_REPORTS, Reputation
from imagespamd.learning.schema import letters, mentions, reports
from imagespamd.learning.snapshot import ABOVE_TAG, HAM_TEST, MODEL_TEST
from imagespamd.learning.store import Store, StoreError
from imagespamd.scanning.process import ONE_THREAD
from imagespamd.scanning.verdict import Verdict
from imagespamd.scanning.weighing import weighed

log = logging.getLogger(__name__)

# Pauses after a ranking, in times its own CPU time: before it takes in a report, and before new mail.
REST, LONG_REST = 4, 50
SHORTEST_PERIOD, LONGEST_PERIOD = 30, 900  # seconds; other daemons' mail and expiry wait for the latter
_LONGEST = 1800


def has_reports_to_rank(store: Store) -> bool:
    """Blocks, and raises StoreError."""
    with store.reading() as connection:
        tied = sa.exists().where(letters.c.ties.is_not(None))
        seen = sa.select(mentions).exists() & sa.exists().where(reports.c.label.is_not(None))
        worded = sa.select(sa.func.count()).select_from(letters).scalar_subquery() >= 2 * FEWEST_REPORTS
        return bool(connection.scalar(sa.select(tied | seen | worded)))


def with_reputation(verdict: Verdict, reputation: Reputation | None, settings: Settings) -> Verdict:
    """Comes after the snapshot. A picture that was reported as ham needs no second opinion."""
    if not (reputation and verdict.context) or HAM_TEST in verdict.tests:
        return verdict
    signals = reputation.signals(verdict.context)
    # The message has no such test where its words lifted it further already.
    if verdict.pictures and MODEL_TEST in max(verdict.pictures, key=lambda picture: picture.score).tests:
        signals[TRUST] = 0
    return weighed(verdict, signals, reputation.network, settings, settings.thresholds.tag + ABOVE_TAG)


class Ranker:
    def __init__(self) -> None:
        self.reputation: Reputation | None = None
        self._ranked: object = None  # what it was built from
        self._recorded = 0
        self._ended, self._seconds = 0.0, 0.0
        self._fault = ""

    def refresh(self, store: Store, settings: Settings, version: object, recorded: int) -> None:
        """Does nothing unless it is due. `version` changes with reports, and `recorded` with mail. Blocks."""
        inputs = settings, version, *_list_versions(settings)
        period = SHORTEST_PERIOD if recorded != self._recorded or self._fault else LONGEST_PERIOD
        pause = REST * self._seconds if inputs != self._ranked else max(LONG_REST * self._seconds, period)
        if time.monotonic() < self._ended + pause:
            return
        answer, self._seconds = self._rank(store, settings)
        self._ranked, self._recorded, self._ended = inputs, recorded, time.monotonic()
        fault = answer if isinstance(answer, str) else ""
        if not isinstance(answer, str):
            self.reputation = answer
        elif fault != self._fault:
            log.error("cannot rank senders and links: %s (mail is still filtered)", fault)
        self._fault = fault

    def _rank(self, store: Store, settings: Settings) -> tuple[Reputation | str | None, float]:
        try:
            if settings.context.scope == "none" or not (settings.context.lists or has_reports_to_rank(store)):
                return None, 0
            done = subprocess.run(
                [sys.executable, "-P", "-m", "imagespamd.learning.ranking"],
                input=pickle.dumps((settings, self.reputation is None)),
                capture_output=True,
                env=os.environ | ONE_THREAD,
                timeout=_LONGEST,
                check=True,
            )
        except StoreError:
            return self.reputation, 0  # the site has logged it already
        except (OSError, subprocess.SubprocessError) as error:
            metrics.RANKINGS.labels("failed").inc()
            return str(error), 0
        answer, seconds = pickle.loads(done.stdout)
        metrics.RANKINGS.labels("failed" if isinstance(answer, str) else "done").inc()
        return answer, seconds


def _list_versions(settings: Settings) -> list[int]:
    versions = []
    for path in settings.context.lists.values():
        with suppress(OSError):
            versions.append(path.stat().st_mtime_ns)
    return versions
