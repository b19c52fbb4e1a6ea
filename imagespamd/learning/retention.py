"""Keeps the store within its ages and sizes. Works in small transactions, so that reports never wait long."""

from typing import Any

import sqlalchemy as sa

from imagespamd.config import Settings
from imagespamd.learning.feedback import withdraw
from imagespamd.learning.lessons import ADMINISTRATOR
from imagespamd.learning.schema import letters, mentions, pictures, previews, reports, sightings, site
from imagespamd.learning.store import Store, next_revision

DAY = 86400
PERIOD = 600  # seconds between rounds
MOST_SIGHTINGS = 500_000
MOST_SEEN_PICTURES = 100_000
MOST_PREVIEWS = 10_000
MOST_REPORTS = 200_000
MOST_MENTIONS = 100_000
MOST_LETTERS = 20_000  # of the administrator, and as many of users
_ROWS_A_TRANSACTION = 2000


def prune(store: Store, settings: Settings, now: float) -> None:
    """Blocks, and raises StoreError."""
    # What would pass its age before the next round goes in this one.
    oldest = now + PERIOD - settings.state.seen_days * DAY
    _expire_reports(store, now - settings.state.learned_days * DAY)
    _purge_withdrawals(store, now - DAY)
    _trim(store, sightings.c.id, sightings.c.seen, oldest, MOST_SIGHTINGS)
    _trim(store, mentions.c.id, mentions.c.seen, oldest, MOST_MENTIONS)
    for whose in (letters.c.reporter == ADMINISTRATOR, letters.c.reporter != ADMINISTRATOR):
        expired = now - settings.state.learned_days * DAY
        _trim(store, letters.c.id, letters.c.reported, expired, MOST_LETTERS, whose)
    _trim(
        store,
        previews.c.picture_id,
        previews.c.created,
        oldest,
        MOST_PREVIEWS if settings.review.token else 0,
    )
    unreported = ~sa.exists().where(reports.c.picture_id == pictures.c.id)
    _trim(store, pictures.c.id, pictures.c.last_seen, oldest, MOST_SEEN_PICTURES, unreported)
    store.flush_log()


def _trim(
    store: Store,
    key: sa.Column[Any],
    time: sa.Column[Any],
    oldest: float,
    most: int,
    *only: sa.ColumnElement[bool],
) -> None:
    with store.reading() as connection:
        surplus = connection.scalar(sa.select(time).where(*only).order_by(time.desc()).offset(most).limit(1))
        due = time <= max(oldest, surplus or oldest), *only
        keys = connection.scalars(sa.select(key).where(*due)).all()
    for start in range(0, len(keys), _ROWS_A_TRANSACTION):
        with store.writing() as connection:
            connection.execute(
                sa.delete(key.table).where(key.in_(keys[start : start + _ROWS_A_TRANSACTION]), *due)
            )


def _expire_reports(store: Store, oldest: float) -> None:
    """Past the limit, users' reports go before the administrator's, so that no flood can push those out."""
    own = reports.alias()
    standing = sa.select(own.c.picture_id, own.c.reporter).where(own.c.label.is_not(None))
    with store.reading() as connection:
        due = connection.execute(standing.where(own.c.reported < oldest)).all()
        kept_first = (own.c.reporter == ADMINISTRATOR).desc(), own.c.reported.desc()
        young = standing.where(own.c.reported >= oldest)
        if connection.execute(sa.select(sa.func.count()).select_from(reports)).scalar_one() > MOST_REPORTS:
            due = [*due, *connection.execute(young.order_by(*kept_first).offset(MOST_REPORTS))]
        read_at = connection.execute(sa.select(site.c.revision)).scalar_one()
    for start in range(0, len(due), _ROWS_A_TRANSACTION // 4):
        keys = [tuple(row) for row in due[start : start + _ROWS_A_TRANSACTION // 4]]
        which = sa.tuple_(*reports.primary_key).in_(keys) & reports.c.picture_id.in_([id for id, _ in keys])
        with store.writing() as connection:
            withdraw(connection, which & (reports.c.revision <= read_at), next_revision(connection))


def _purge_withdrawals(store: Store, oldest: float) -> None:
    """A daemon that has not seen them by now finds itself behind `purged_revision`, and reads all afresh."""
    due = reports.c.label.is_(None), reports.c.reported < oldest
    with store.writing() as connection:
        purged = connection.execute(sa.select(site.c.purged_revision).with_for_update()).scalar_one()
        if revisions := connection.scalars(
            sa.delete(reports).where(*due).returning(reports.c.revision)
        ).all():
            connection.execute(sa.update(site).values(purged_revision=max(purged, *revisions)))
