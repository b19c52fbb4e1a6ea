"""Recent and labelled pictures, read from the store and clustered. Blocks, and raises StoreError.

Campaigns, the review page and refitting all start from this. Clustering takes seconds, so it is done once;
`catch_up` follows later labels in milliseconds.
"""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from imagespamd.config import Settings
from imagespamd.learning.clustering import cluster_pictures
from imagespamd.learning.lessons import ADMINISTRATOR, Label
from imagespamd.learning.retention import DAY
from imagespamd.learning.schema import pictures
from imagespamd.learning.snapshot import Snapshot
from imagespamd.learning.store import Store

DAYS = 7
MOST_RECENT = 20_000
_MOST_A_LABEL = 2000
_A_CLUSTER = 3  # examples of one label, so that a campaign labelled in bulk does not outweigh the rest
_MOST_EXAMPLES_A_LABEL = 400  # a scan pays for each that the site model keeps


@dataclass(frozen=True, slots=True)
class Record:
    id: int
    digest: bytes
    fingerprint: bytes
    appearance: bytes
    score: float
    probability: float
    times_seen: int
    last_seen: float
    looks: bytes  # empty unless it is from the current look network


class Survey:
    def __init__(self, store: Store, settings: Settings, days: float = DAYS) -> None:
        self.store, self.settings, self.since = store, settings, time.time() - days * DAY
        self.snapshot = Snapshot().refreshed(store)
        lessons = self.snapshot.labels(settings.learning.reporters)
        self._by_users = {id: each.label for id, each in lessons.items() if not each.by_administrator}
        self._note_labels()
        with store.reading() as connection:
            newest_first = sa.select(pictures.c.looks_from).order_by(pictures.c.last_seen.desc())
            self.looks_from = connection.scalar(newest_first.where(pictures.c.looks.is_not(None)).limit(1))
            recent = pictures.c.telling, pictures.c.times_seen > 0, pictures.c.last_seen >= self.since
            self.records = self._read(connection, *recent)
            by_age = sorted(lessons, key=lambda id: lessons[id].reported)
            for label in ("spam", "ham"):
                ids = [id for id in by_age if lessons[id].label == label][-_MOST_A_LABEL:]
                labelled = self._read(connection, pictures.c.id.in_(ids))
                self.records |= {id: record for id, record in labelled.items() if record.looks}
        records = [self.records[id] for id in sorted(self.records)]
        looks = [record.looks for record in records]
        numbers = cluster_pictures([record.appearance for record in records], looks if all(looks) else None)
        clusters = defaultdict(list)
        for record, number in zip(records, numbers.tolist(), strict=True):
            clusters[number].append(record)
        self.clusters: list[list[Record]] = list(clusters.values())

    def catch_up(self) -> None:
        if (latest := self.snapshot.refreshed(self.store)) is not self.snapshot:
            self.snapshot = latest
            self._note_labels()

    def label_of(self, picture: Record) -> Label | None:
        """What was reported of it, or of a picture that it copies."""
        if picture.id not in self._matches:
            quorum = self.settings.learning.reporters
            lesson = self.snapshot.lesson_for(picture.digest, picture.fingerprint, picture.score, quorum)
            self._matches[picture.id] = lesson.label if lesson else None
        return self._matches[picture.id]

    def standing_of(self, picture: Record) -> Label | None:
        """Its label, or else spam if the shipped model says so: never the site model's guess, or bulk."""
        return self.label_of(picture) or ("spam" if picture.score >= self.settings.thresholds.tag else None)

    def examples(self, label: Label) -> list[list[Record]]:
        """A few pictures from each cluster that has this label, the latest clusters first."""
        found = (
            [each for each in cluster if each.looks and self.labels.get(each.id) == label][:_A_CLUSTER]
            for cluster in self.clusters
        )
        kept, room = [], _MOST_EXAMPLES_A_LABEL
        for group in sorted(filter(None, found), key=lambda group: -group[-1].last_seen):
            if (room := room - len(group)) >= 0:
                kept.append(group)
        return kept

    def unlabelled(self) -> list[list[Record]]:
        """The pictures with embeddings, of each cluster in which nothing is labelled."""
        untouched = (each for each in self.clusters if not any(record.id in self.labels for record in each))
        return [found for cluster in untouched if (found := [each for each in cluster if each.looks])]

    def look_up(self, ids: Iterable[int]) -> dict[int, Record]:
        """Those that are still stored, be they in the survey or not."""
        wanted = set(ids)
        found = {id: self.records[id] for id in wanted & self.records.keys()}
        missing = list(wanted - found.keys())
        with self.store.reading() as connection:
            for start in range(0, len(missing), MOST_RECENT):
                found |= self._read(connection, pictures.c.id.in_(missing[start : start + MOST_RECENT]))
        return found

    def _note_labels(self) -> None:
        self._matches: dict[int, Label | None] = {}
        self.by_administrator: dict[int, Label] = {
            report.picture_id: report.label
            for standing in self.snapshot.lessons.by_digest.values()
            for report in standing
            if report.label and report.reporter == ADMINISTRATOR
        }
        self.labels = self._by_users | self.by_administrator

    def _read(self, connection: sa.Connection, *which: sa.ColumnElement[bool]) -> dict[int, Record]:
        columns = [pictures.c[name] for name in Record.__slots__ if name != "looks"]
        looks = sa.case((pictures.c.looks_from == self.looks_from, pictures.c.looks))
        query = sa.select(*columns, looks).where(*which).order_by(pictures.c.last_seen.desc())
        rows = connection.execute(query.limit(MOST_RECENT))
        return {row.id: Record(*row[:-1], row[-1] or b"") for row in rows}  # type: ignore[call-arg]
