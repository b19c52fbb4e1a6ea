"""Clusters as campaigns: how much mail each one sent, from where, and what is known of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from ipaddress import ip_address, ip_network
from typing import Literal, NamedTuple, get_args

import sqlalchemy as sa

from imagespamd.learning.schema import sightings
from imagespamd.learning.store import Store
from imagespamd.learning.survey import Record, Survey

Source = Literal["clients", "networks", "senders", "domains"]
Standing = Literal["spam", "ham", "mixed", "unjudged"]
SOURCES: tuple[Source, ...] = get_args(Source)
LEAST_MESSAGES = 2
_SAMPLE = 48
_SPAM_SHARE = 0.8  # some copies always slip past the model and the fingerprints


class Sighting(NamedTuple):
    picture_id: int
    message: int
    seen: float
    client: str | None
    sender: str | None
    local: bool

    def source(self, kind: Source) -> str | None:
        if kind in ("clients", "networks"):
            return self.client and (self.client if kind == "clients" else network_of(self.client))
        if kind == "senders":
            return self.sender and self.sender.lower()
        _, at, domain = (self.sender or "").rpartition("@")
        return domain.lower().rstrip(".") if at else None


@dataclass(frozen=True)
class Campaign:
    pictures: Sequence[Record]  # the most often seen first
    messages: Sequence[Sighting]  # one for each, oldest first

    @property
    def sample(self) -> Sequence[Record]:
        return self.pictures[:: -(-len(self.pictures) // _SAMPLE)]


@cache
def network_of(client: str) -> str:
    return str(ip_network((client, 24 if ip_address(client).version == 4 else 64), strict=False))


def read_sightings(store: Store, *which: sa.ColumnElement[bool]) -> list[Sighting]:
    query = sa.select(*(sightings.c[name] for name in Sighting._fields)).where(*which)
    with store.reading() as connection:
        return [Sighting(*row) for row in connection.execute(query.order_by(sightings.c.seen))]


def find_campaigns(survey: Survey) -> list[Campaign]:
    """Largest first."""
    numbers = {record.id: number for number, cluster in enumerate(survey.clusters) for record in cluster}
    messages: dict[int, dict[int, Sighting]] = defaultdict(dict)
    times: Counter[int] = Counter()
    for sighting in read_sightings(survey.store, sightings.c.seen >= survey.since):
        if sighting.picture_id in numbers:
            messages[numbers[sighting.picture_id]][sighting.message] = sighting
            times[sighting.picture_id] += 1
    campaigns = [
        Campaign(
            sorted(
                (each for each in survey.clusters[number] if times[each.id]), key=lambda each: -times[each.id]
            ),
            list(found.values()),
        )
        for number, found in messages.items()
        if len(found) >= LEAST_MESSAGES
    ]
    return sorted(campaigns, key=lambda campaign: -len(campaign.messages))


def standing_of(survey: Survey, pictures: Sequence[Record]) -> Standing:
    counts = Counter(map(survey.standing_of, pictures))
    if not counts["spam"]:
        return "ham" if counts["ham"] else "unjudged"
    return "spam" if not counts["ham"] and counts["spam"] >= _SPAM_SHARE * len(pictures) else "mixed"


def count_sources(messages: Iterable[Sighting], kind: Source) -> Counter[str]:
    return Counter(filter(None, (message.source(kind) for message in messages)))
