"""What the store keeps of a message besides its pictures: its ties, and if it was reported its word slots."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from imagespamd.context.evidence import Context, Ties, strength_of
from imagespamd.learning.lessons import ADMINISTRATOR, Label
from imagespamd.learning.schema import letters
from imagespamd.learning.store import Store, upsert
from imagespamd.scanning.verdict import PictureEvidence


def packed(ties: Ties) -> list[Any] | None:
    """For a JSON column. None when there is nothing to keep."""
    return [ties.links, ties.blamed, ties.senders, ties.home] if ties != Ties() else None


def unpacked(stored: list[Any] | None) -> Ties:
    if stored is None:
        return Ties()
    links, blamed, senders, home = stored
    return Ties(tuple(links), tuple(blamed), tuple(senders), home)


def says_anything(context: Context | None) -> bool:
    return bool(context and (strength_of(len(context.words) // 2) or context.ties != Ties()))


def report_letter(
    connection: sa.Connection,
    context: Context,
    pitch: PictureEvidence | None,
    label: Label | None,
    reporter: str,
    quota: int,
) -> None:
    """No label withdraws the report, and the administrator's withdraws all."""
    # A mailbox adds headers to its copy, so a message is known by what it says.
    digest = hashlib.sha256(repr((context.words, context.ties.links, context.ties.senders)).encode()).digest()
    same, own = letters.c.digest == digest, letters.c.reporter == reporter
    if label is None:
        connection.execute(sa.delete(letters).where(same if reporter == ADMINISTRATOR else same & own))
        return
    if connection.scalar(sa.select(letters.c.label).where(same, own)) == label:
        return
    news = {
        "label": label,
        "reported": time.time(),
        "words": context.words,
        "ties": packed(context.ties),
        "picture": pitch.traits.digest if pitch and pitch.traits else None,
    }
    insert = upsert(connection, letters).values(digest=digest, reporter=reporter, **news)
    connection.execute(insert.on_conflict_do_update(index_elements=["digest", "reporter"], set_=news))
    if reporter != ADMINISTRATOR:
        newest = sa.select(letters.c.id).where(own).order_by(letters.c.reported.desc()).offset(quota)
        connection.execute(sa.delete(letters).where(letters.c.id.in_(connection.scalars(newest).all())))


def reported_words(store: Store) -> set[bytes]:
    if store.is_absent:
        return set()
    with store.reading() as connection:
        return set(connection.scalars(sa.select(letters.c.words))) - {b""}


def standing_letters(connection: sa.Connection, quorum: int) -> Iterator[tuple[sa.Row[Any], bool]]:
    """The report that prevails on each message, and whether it counts: the administrator's, or a quorum's."""
    by_digest = defaultdict(list)
    for row in connection.execute(sa.select(letters)):
        by_digest[row.digest].append(row)
    for rows in by_digest.values():
        ham, spam = ([row for row in rows if row.label == label] for label in ("ham", "spam"))
        if decreed := [row for row in rows if row.reporter == ADMINISTRATOR]:
            yield decreed[0], True
        else:
            agreeing = ham if len(ham) >= quorum or not spam else spam
            yield agreeing[0], len(agreeing) >= quorum
