"""Builds the site's reputation from the store and the lists. The daemon runs this as a process of its own.

Blocks, and raises SetupError.
"""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any, Literal

import sqlalchemy as sa

from imagespamd.config import Settings
from imagespamd.context.bayes import fit_bayes
from imagespamd.context.domain_lists import read_domain_list
from imagespamd.context.domains import key_of
from imagespamd.context.graph import Mail, rank_site
from imagespamd.context.model_file import load_context_model
from imagespamd.context.network import DOUBTFUL
from imagespamd.context.reputation import Reputation
from imagespamd.errors import SetupError
from imagespamd.learning.lessons import ADMINISTRATOR, Lesson, Lessons, Report
from imagespamd.learning.letters import standing_letters, unpacked
from imagespamd.learning.retention import DAY
from imagespamd.learning.schema import mentions, pictures
from imagespamd.learning.snapshot import Snapshot
from imagespamd.learning.store import Store, StoreError
from imagespamd.scanning.confinement import cap_memory, forbid_core_dumps, live_and_die_with_parent
from imagespamd.scanning.wire import Failure

_LEAST_MEMORY_MB = 2048
_PICTURE = pictures.c.digest, pictures.c.fingerprint, pictures.c.score, pictures.c.telling


def build_reputation(store: Store | None, settings: Settings) -> Reputation:
    """Without a store, from the lists alone."""
    trusted, distrusted = map(read_domain_list, (settings.context.trusted, settings.context.distrusted))
    network = load_context_model(settings.context.model).network
    if store is None or store.is_absent:
        return Reputation(network, *rank_site([], trusted, distrusted))
    campaigns = _Campaigns(Snapshot().refreshed(store), settings.learning.reporters)
    with store.reading() as connection:
        reported = list(_reported(connection, campaigns))
        seen = connection.execute(sa.select(mentions.c.seen, mentions.c.ties, *_PICTURE).join(pictures)).all()
    ham, spam = ([words for mail, words in reported if mail.standing == label] for label in ("ham", "spam"))
    mail = [*(mail for mail, _ in reported), *_seen(seen, campaigns, set(map(key_of, distrusted)))]
    return Reputation(network, *rank_site(mail, trusted, distrusted), fit_bayes(ham, spam))


class _Campaigns:
    """Finds the lesson on a stored picture. Copies share theirs, so it names their campaign."""

    def __init__(self, snapshot: Snapshot, quorum: int) -> None:
        self.snapshot, self.quorum = snapshot, quorum
        self._found: dict[bytes, Lesson | None] = {}

    def lesson_on(self, picture: Any) -> Lesson | None:
        if picture.digest not in self._found:
            lesson = self.snapshot.lesson_for(picture.digest, picture.fingerprint, picture.score, self.quorum)
            self._found[picture.digest] = lesson
        return self._found[picture.digest]


def _reported(connection: sa.Connection, campaigns: _Campaigns) -> Iterator[tuple[Mail, bytes]]:
    for row, counts in standing_letters(connection, campaigns.quorum):
        picture = (
            row.picture and connection.execute(sa.select(*_PICTURE).filter_by(digest=row.picture)).first()
        )
        lesson = campaigns.lesson_on(picture) if picture else None
        # Spam is personalised, so users who report one campaign seldom report one message.
        if lesson and lesson.label == row.label == "spam":
            yield Mail(unpacked(row.ties), key_of(repr(lesson)), "spam"), row.words
        elif counts:
            day = int(row.reported // DAY)
            yield Mail(unpacked(row.ties), key_of(row.digest.hex()), row.label, day), row.words


def _seen(rows: Any, campaigns: _Campaigns, listed: set[int]) -> Iterator[Mail]:
    ties = [unpacked(row.ties) for row in rows]
    # A picture that advertises a listed domain is not known to be spam, but its copies are one campaign.
    advertising = {row.digest: row for row, own in zip(rows, ties, strict=True) if listed & set(own.blamed)}
    suspects = Lessons().updated(
        Report(0, digest, row.fingerprint, ADMINISTRATOR, "spam", place)
        for place, (digest, row) in enumerate(advertising.items())
    )
    for place, (row, own) in enumerate(zip(rows, ties, strict=True)):
        lesson = campaigns.lesson_on(row)
        standing: Literal["spam", "clean", "doubtful"] = "clean" if row.score < DOUBTFUL else "doubtful"
        if lesson:
            # Anyone can attach a cleared picture, so it vouches for nobody.
            standing = "spam" if lesson.label == "spam" else "clean"
        elif row.telling:
            lesson = suspects.about(row.digest, row.fingerprint, b"", row.score, 1)
        # Logos and ornaments are shared by all sorts of mail, and tie nothing together.
        campaign = repr(lesson) if lesson else row.digest.hex() if row.telling else str(place)
        yield Mail(own, key_of(campaign), standing, int(row.seen // DAY))


def _serve() -> None:
    """Reads the settings, and whether this is the first ranking.

    Writes the reputation or what went wrong, and the CPU time.
    """
    forbid_core_dumps()
    live_and_die_with_parent()
    os.nice(10)
    settings, is_first = pickle.load(sys.stdin.buffer)
    answer: Reputation | str
    try:
        cap_memory(
            max(settings.workers.memory_mb, _LEAST_MEMORY_MB)
        )  # senders decide how many links there are
        try:
            with closing(Store(settings.state)) as store:
                answer = build_reputation(store, settings)
        except StoreError:
            if not is_first:
                raise
            answer = build_reputation(None, settings)  # the lists need no store
    except SetupError as error:
        answer = str(error)
    except Exception as error:
        answer = Failure.of(error).where
    pickle.dump((answer, sum(os.times()[:2])), sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
