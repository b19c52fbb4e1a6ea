"""What the site knows at one revision, in memory, and how that changes a verdict. Applying never blocks."""

import logging
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import sqlalchemy as sa

from imagespamd.config import Settings
from imagespamd.context.network import picture_points
from imagespamd.learning.lessons import LABELS, Lesson, Lessons, Report
from imagespamd.learning.schema import pictures, reports, site, site_models
from imagespamd.learning.store import Store
from imagespamd.scanning.scoring import probability_of, score_message
from imagespamd.scanning.verdict import PictureEvidence, Verdict

if TYPE_CHECKING:
    from imagespamd.learning.site_model import SiteModel

log = logging.getLogger(__name__)

HAM_TEST, MODEL_TEST, SPAM_TEST = "SITE_HAM", "SITE_MODEL", "SITE_SPAM"
# Site knowledge lifts a score no further than this above the tag threshold, since other filters act on it.
ABOVE_TAG = 1.0
_MENTION = 0.01  # points that name a match in a picture that is spam already


@dataclass(frozen=True)
class _Fitted:
    id: int
    looks_from: str
    model: "SiteModel | None"  # None when it is damaged


@dataclass(frozen=True)
class Snapshot:
    lessons: Lessons = field(default_factory=Lessons)
    _fitted: _Fitted | None = None
    _secret: bytes = field(default=b"", repr=False)
    _revision: int = 0

    @property
    def version(self) -> tuple[bytes, int]:
        """Changes with every report."""
        return self._secret, self._revision

    def refreshed(self, store: Store) -> "Snapshot":
        """Reads only what has changed. Blocks, and raises StoreError."""
        with store.reading() as connection:
            now = connection.execute(sa.select(site)).one()
            follows = now.secret == self._secret and now.purged_revision <= self._revision <= now.revision
            known = self if follows else Snapshot()
            if follows and now.revision == self._revision:
                return self
            columns = pictures.c.id, pictures.c.digest, pictures.c.fingerprint
            changes = (
                sa.select(*columns, reports.c.reporter, reports.c.label, reports.c.reported)
                .join_from(reports, pictures)
                .where(reports.c.revision > known._revision)
                .execution_options(yield_per=2000)
            )
            lessons = known.lessons.updated(
                Report(id, digest, fingerprint, sys.intern(reporter), LABELS.get(label), reported)
                for id, digest, fingerprint, reporter, label, reported in connection.execute(changes)
            )
            return Snapshot(lessons, _active_model(connection, known._fitted), now.secret, now.revision)

    def labels(self, reporters: int) -> dict[int, Lesson]:
        """By id, each reported picture whose reports count, given that so many end users must agree."""
        labels = {}
        for digest, standing in self.lessons.by_digest.items():
            lesson = self.lesson_for(digest, standing[0].fingerprint, 0, reporters)
            if lesson and any(report.label == lesson.label for report in standing):
                labels[standing[0].picture_id] = lesson
        return labels

    def lesson_for(self, digest: bytes, fingerprint: bytes, score: float, reporters: int) -> Lesson | None:
        """For a stored picture. It has one framing where a scanned one has many, so more crops escape."""
        return self.lessons.about(digest, fingerprint, b"", score, reporters)

    def lesson_on(self, picture: PictureEvidence, settings: Settings) -> Lesson | None:
        if not (traits := picture.traits):
            return None
        quorum = settings.learning.reporters
        return self.lessons.about(traits.digest, traits.fingerprint, traits.views, picture.score, quorum)

    def apply(self, verdict: Verdict, settings: Settings) -> Verdict:
        """The verdict with the site's tests added, to it and to its pictures."""
        if not verdict.pictures or not (self.lessons.by_digest or self._fitted) or "GTUBE" in verdict.tests:
            return verdict
        ceiling = settings.thresholds.tag + ABOVE_TAG
        judged = tuple(self._judged(picture, settings, ceiling) for picture in verdict.pictures)
        tests, score = dict(verdict.tests), verdict.score
        if _any_has(judged, HAM_TEST):
            kept = [
                old for old, new in zip(verdict.pictures, judged, strict=True) if HAM_TEST not in new.tests
            ]
            if (rest := _score_of(kept)) < picture_points(tests):
                tests[HAM_TEST], score = round(rest - score, 2), rest
        if _any_has(judged, MODEL_TEST):
            lifted = min(ceiling, _score_of([each for each in judged if SPAM_TEST not in each.tests]))
            if lifted > score:
                tests[MODEL_TEST], score = round(lifted - score, 2), lifted
        if _any_has(judged, SPAM_TEST):
            tests[SPAM_TEST] = _lift(score, ceiling)
        probability = verdict.probability if tests == verdict.tests else probability_of(sum(tests.values()))
        return replace(verdict, probability=probability, tests=tests, pictures=judged)

    def _judged(self, picture: PictureEvidence, settings: Settings, ceiling: float) -> PictureEvidence:
        if lesson := self.lesson_on(picture, settings):
            whom = "the administrator" if lesson.by_administrator else "users"
            reason = f"matches a picture that {whom} reported as {lesson.label}"
            if lesson.label == "spam":
                return _with_test(picture, SPAM_TEST, _lift(picture.score, ceiling), reason)
            return _with_test(picture, HAM_TEST, -picture.score, reason) if picture.score > 0 else picture
        fitted, traits = self._fitted, picture.traits
        if fitted and fitted.model and traits and traits.looks and traits.looks_from == fitted.looks_from:
            points = min(fitted.model.points(traits.looks, picture.probability), ceiling - picture.score)
            if points >= _MENTION:
                return _with_test(picture, MODEL_TEST, round(points, 2), "looks like spam reported here")
        return picture


def _lift(score: float, ceiling: float) -> float:
    return max(_MENTION, round(ceiling - score, 2))


def _any_has(judged: Sequence[PictureEvidence], test: str) -> bool:
    return any(test in picture.tests for picture in judged)


def _score_of(judged: Sequence[PictureEvidence]) -> float:
    return round(sum(score_message(judged, gtube=False)[1].values()), 2)


def _with_test(picture: PictureEvidence, test: str, points: float, reason: str) -> PictureEvidence:
    return replace(
        picture,
        probability=probability_of(picture.score + points),
        tests={**picture.tests, test: points},
        reasons=(reason, *picture.reasons),
    )


def _active_model(connection: sa.Connection, known: _Fitted | None) -> _Fitted | None:
    newest = connection.scalar(sa.select(sa.func.max(site_models.c.id)).where(site_models.c.active))
    if newest is None or (known and known.id == newest):
        return known if newest else None
    from imagespamd.learning.site_model import SiteModel  # brings numpy, so only for a site that fits one

    row = connection.execute(sa.select(site_models).where(site_models.c.id == newest)).one()
    try:
        return _Fitted(newest, row.looks_from, SiteModel.from_bytes(row.arrays))
    except ValueError as error:
        log.error("%s, and is left out; fit another with imagespamd refit", error)
        return _Fitted(newest, row.looks_from, None)
