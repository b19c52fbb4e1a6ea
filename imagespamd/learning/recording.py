"""From evidence to the store's rows. What is not copied here, such as a picture's text, is never stored."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from ipaddress import ip_network
from typing import Any

import sqlalchemy as sa

from imagespamd.context.evidence import Ties
from imagespamd.learning.letters import packed
from imagespamd.learning.schema import mentions, pictures, previews, sightings
from imagespamd.learning.store import Store, upsert
from imagespamd.policy.envelope import Envelope
from imagespamd.scanning.scoring import EVEN_ODDS
from imagespamd.scanning.verdict import PictureEvidence

Row = dict[str, Any]

MOST_A_MESSAGE = 20  # pictures, so that one long PDF cannot push other mail out
_ROW_BYTES = 2048  # in memory
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_INSIDE_V4 = "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16"
_INSIDE = [ip_network(each) for each in (*_INSIDE_V4, "::1", "fc00::/7", "fe80::/10")]


@dataclass(frozen=True)
class Entry:
    """One picture's rows."""

    picture: Row
    preview: Row | None
    sighting: Row | None = None
    mention: Row | None = None  # on one picture of a message

    @property
    def size(self) -> int:
        return (
            _ROW_BYTES * (2 if self.mention else 1)
            + len(self.picture["looks"] or b"")
            + len(self.preview["jpeg"] if self.preview else b"")
        )


def is_telling(picture: PictureEvidence) -> bool:
    return bool(picture.traits and (picture.traits.telling or picture.score >= EVEN_ODDS))


def worst_first(evidence: Iterable[PictureEvidence]) -> list[PictureEvidence]:
    """Each measured picture once."""
    distinct = {picture.traits.digest: picture for picture in evidence if picture.traits}
    return sorted(distinct.values(), key=lambda picture: (picture.score, picture.probability), reverse=True)


def entry_for(picture: PictureEvidence, now: float, sighting: Row | None = None) -> Entry:
    traits = picture.traits
    assert traits
    row = {
        "digest": traits.digest,
        "first_seen": now,
        "last_seen": now,
        "width": picture.width,
        "height": picture.height,
        "fingerprint": traits.fingerprint,
        "appearance": traits.appearance,
        "telling": is_telling(picture) or traits.rich,
        "score": picture.score,
        "probability": picture.probability,
        "tests": dict(picture.tests),
        "bundle": traits.bundle,
        "looks": traits.looks,
        "looks_from": traits.looks_from if traits.looks else None,
    }
    preview = {"created": now, "jpeg": traits.preview, "reasons": list(picture.reasons)}
    return Entry(row, preview if traits.preview else None, sighting)


def entries_seen(
    evidence: Sequence[PictureEvidence], envelope: Envelope, now: float, ties: Ties | None = None
) -> list[Entry]:
    client = envelope.client
    sighting = {
        "message": random.getrandbits(63),
        "seen": now,
        "client": client and str(client),
        "sender": envelope.sender and _UNPRINTABLE.sub("?", envelope.sender[-254:]),
        "local": envelope.authenticated or bool(client and any(client in network for network in _INSIDE)),
    }
    entries = [entry_for(picture, now, sighting) for picture in worst_first(evidence)[:MOST_A_MESSAGE]]
    if entries and ties and (stored := packed(ties)):
        pitch = max(range(len(entries)), key=lambda place: entries[place].picture["telling"])
        entries[pitch] = replace(entries[pitch], mention={"seen": now, "ties": stored})
    return entries


def record(store: Store, entries: Sequence[Entry]) -> None:
    with store.writing() as connection:
        save(connection, entries)


def save(connection: sa.Connection, entries: Sequence[Entry]) -> dict[bytes, int]:
    """Each picture's id, by digest. A known picture keeps its fingerprint and takes the newer judgement."""
    if not entries:
        return {}
    newest = {entry.picture["digest"]: entry for entry in entries}
    seen = Counter(entry.picture["digest"] for entry in entries if entry.sighting)
    # In one order, so that two daemons cannot deadlock.
    rows = [newest[digest].picture | {"times_seen": seen[digest]} for digest in sorted(newest)]
    ids = {row.digest: row.id for row in connection.execute(_upsert_picture(connection.dialect.name), rows)}
    if rows := [
        each.preview | {"picture_id": ids[digest]} for digest, each in newest.items() if each.preview
    ]:
        connection.execute(upsert(connection, previews).on_conflict_do_nothing(), rows)
    if rows := [
        each.sighting | {"picture_id": ids[each.picture["digest"]]} for each in entries if each.sighting
    ]:
        connection.execute(sa.insert(sightings), rows)
    if rows := [
        each.mention | {"picture_id": ids[each.picture["digest"]]} for each in entries if each.mention
    ]:
        connection.execute(sa.insert(mentions), rows)
    return ids


@cache  # building it takes longer than running it
def _upsert_picture(dialect: str) -> sa.Executable:
    insert = upsert(dialect, pictures)
    new, old = insert.excluded, pictures.c
    changes = {
        name: new[name] for name in ("last_seen", "telling", "score", "probability", "tests", "bundle")
    }
    merged = {name: sa.func.coalesce(new[name], old[name]) for name in ("looks", "looks_from")}
    return insert.on_conflict_do_update(
        index_elements=[old.digest], set_={**changes, **merged, "times_seen": old.times_seen + new.times_seen}
    ).returning(old.digest, old.id)
