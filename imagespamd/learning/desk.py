"""The review page's questions and their answers, as JSON values. It runs in a process of its own.

Each request is a pickle of the settings, a method's name and its arguments on standard input; each answer
is a line of JSON on standard output. The process ends with its input.
"""

import json
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from imagespamd.config import Settings
from imagespamd.errors import SetupError
from imagespamd.learning import refitting
from imagespamd.learning.campaigns import (
    SOURCES,
    Campaign,
    Sighting,
    count_sources,
    find_campaigns,
    read_sightings,
    standing_of,
)
from imagespamd.learning.questions import candidates, in_order_of_asking
from imagespamd.learning.schema import pictures, previews, sightings
from imagespamd.learning.store import Store
from imagespamd.learning.survey import DAYS, Record, Survey
from imagespamd.scanning.confinement import forbid_core_dumps, live_and_die_with_parent
from imagespamd.scanning.verdict import PictureEvidence, Verdict
from imagespamd.scanning.wire import Failure
from imagespamd.traits.record import Traits

Json = dict[str, Any]
_CAMPAIGNS_A_PAGE = 10
_SOURCES_SHOWN = 3
_SURVEY_SECONDS = 600


class Desk:
    def __init__(self, settings: Settings) -> None:
        self.settings, self._store = settings, Store(settings.state)
        self._surveyed = -float("inf")

    def survey(self) -> Json:
        self._survey = Survey(self._store, self.settings)
        self._campaigns: list[Campaign] | None = None
        with self._store.reading() as connection:
            self._showable = set(connection.scalars(sa.select(previews.c.picture_id)))
        self._surveyed = time.monotonic()
        return {}

    def next(self, skipped: Sequence[int], undone: int | None) -> Json:
        survey = self._current()
        pool = candidates(survey, self._showable, set(skipped))
        counts = Counter(survey.labels.values())
        answer = {"labelled": {"spam": counts["spam"], "ham": counts["ham"]}, "waiting": len(pool)}
        if undone and (picture := self._picture(undone)):
            return answer | {"picture": picture, "why": "undone"}
        for record, why in in_order_of_asking(survey, pool):
            if picture := self._picture(record.id):
                return answer | {"picture": picture, "why": why}
        return answer | {"picture": None}

    def picture(self, id: int) -> Json:
        self._current()
        if not (picture := self._picture(id)):
            raise SetupError("that picture has expired; reload the page")
        return picture

    def campaigns(self, start: int) -> Json:
        survey = self._current(may_renew=not start)
        if self._campaigns is None:
            self._campaigns = find_campaigns(survey)
        page = [self._campaign(each) for each in self._campaigns[start : start + _CAMPAIGNS_A_PAGE]]
        return {"campaigns": page, "total": len(self._campaigns), "days": DAYS}

    def standings(self, ids: Sequence[int]) -> Json:
        records = self._current().look_up(ids)
        return self._standings([records[id] for id in ids if id in records])

    def models(self) -> Json:
        return {"models": [each | {"taught": None} for each in refitting.history(self._store)]}

    def refit(self) -> Json:
        self.survey()
        return {"outcome": refitting.refit(self._survey)}

    def rollback(self) -> Json:
        return {"outcome": refitting.roll_back(self._store)}

    def _current(self, may_renew: bool = False) -> Survey:
        age = time.monotonic() - self._surveyed
        if age == float("inf") or (may_renew and age > _SURVEY_SECONDS):
            self.survey()
        self._survey.catch_up()
        return self._survey

    def _campaign(self, campaign: Campaign) -> Json:
        # A picture that cannot be shown is not offered for labelling.
        shown = replace(campaign, pictures=[each for each in campaign.pictures if each.id in self._showable])
        sample = shown.sample if shown.pictures else []
        return self._standings(sample) | {
            "standing": standing_of(self._survey, sample or campaign.sample),
            "messages": len(campaign.messages),
            "distinct": len(campaign.pictures),
            "last_seen": campaign.messages[-1].seen,
            "sources": _sources(campaign.messages),
        }

    def _standings(self, records: Sequence[Record]) -> Json:
        return {
            "standing": standing_of(self._survey, records),
            "pictures": list(map(self._labelled, records)),
        }

    def _labelled(self, record: Record) -> Json:
        label = self._survey.label_of(record)
        return {"id": record.id, "label": label, "is_copy": label != self._survey.labels.get(record.id)}

    def _picture(self, id: int) -> Json | None:
        survey = self._survey
        query = sa.select(pictures, previews.c.reasons).outerjoin(previews).where(pictures.c.id == id)
        with self._store.reading() as connection:
            row = connection.execute(query).one_or_none()
        if not row or not (record := survey.look_up([id]).get(id)):
            return None
        traits = Traits(
            row.digest, row.fingerprint, b"", b"", row.telling, row.looks, looks_from=row.looks_from
        )
        own = PictureEvidence(
            "",
            row.width,
            row.height,
            row.probability,
            row.tests,
            reasons=tuple(row.reasons or ()),
            traits=traits,
        )
        [judged] = survey.snapshot.apply(
            Verdict("scanned", row.probability, row.tests, (own,)), self.settings
        ).pictures
        threshold = self.settings.thresholds.tag
        return self._labelled(record) | {
            "standing": survey.label_of(record) or ("spam" if judged.score >= threshold else None),
            "own": id in survey.by_administrator,
            "score": judged.score,
            "threshold": threshold,
            "tests": judged.tests,
            "reasons": judged.reasons,
            "alike": next((len(each) for each in survey.clusters if any(record is one for one in each)), 1),
            "sources": _sources(read_sightings(self._store, sightings.c.picture_id == id)),
            **{name: row._mapping[name] for name in ("width", "height", "times_seen", "last_seen")},
        }


def _sources(messages: Sequence[Sighting]) -> Json:
    counts = {kind: count_sources(messages, kind) for kind in SOURCES}
    return {
        kind: {"distinct": len(each), "most": each.most_common(_SOURCES_SHOWN)}
        for kind, each in counts.items()
    }


def main() -> None:
    forbid_core_dumps()
    live_and_die_with_parent()
    os.nice(5)  # mail comes first
    desk = None
    while True:
        try:
            settings, name, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            desk = desk if desk and desk.settings == settings else Desk(settings)
            answer = getattr(desk, name)(**arguments)
        except SetupError as error:
            answer = {"error": str(error)}
        except Exception as error:
            answer = {"error": f"a fault in imagespamd: {Failure.of(error).where}"}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
