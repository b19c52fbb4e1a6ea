"""Takes reports of spam and ham. Every way of reporting ends here, so the rules against poisoning do too.

Each function blocks, raises StoreError, and returns only once its work is on disk.
"""

import hmac
import re
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from imagespamd import metrics
from imagespamd.config import Settings
from imagespamd.context.evidence import Context
from imagespamd.learning.lessons import ADMINISTRATOR, BEYOND_CLEARING, Label
from imagespamd.learning.letters import report_letter, says_anything
from imagespamd.learning.recording import MOST_A_MESSAGE, entry_for, is_telling, save, worst_first
from imagespamd.learning.schema import pictures, reports, site
from imagespamd.learning.store import Store, next_revision, upsert
from imagespamd.scanning.scoring import EVEN_ODDS
from imagespamd.scanning.verdict import PictureEvidence, Verdict

MOST_A_USER = 1000  # standing reports; the oldest make way
_A_SENTENCE, _A_FEW_LINES = 200, 600  # bytes
_BANNER_SHAPE = 2.5  # width over height
_IDS_A_STATEMENT = 5000


@dataclass(frozen=True)
class Outcome:
    """Counts of the input's pictures."""

    changed: int
    unchanged: int  # already reported so, or never reported
    passed_over: int  # not fit to be learned


def is_unfinished(verdict: Verdict) -> bool:
    """Its pitch may be among the pictures that were not reached, so it cannot be learned from."""
    return verdict.status == "unscanned" or verdict.fault in ("failure", "overload")


def learn(
    store: Store, settings: Settings, verdict: Verdict, label: Label | None, reporter: str | None
) -> Outcome:
    """`verdict` is the model's own. No label is `forget`, and no reporter is the administrator."""
    name = _plain_name(reporter, settings)
    evidence = worst_first(verdict.pictures)
    chosen = fit_to_learn(evidence, label, name is None, verdict)
    now, changed = time.time(), 0
    context = letter_of(verdict, label, reporter, settings)
    if evidence or context:
        with store.writing() as connection:
            revision = next_revision(connection)
            key = ADMINISTRATOR if name is None else _pseudonym(connection, name)
            if label is None:
                # The administrator's `forget` undoes users' mistakes too.
                mine = sa.true() if name is None else reports.c.reporter == key
                changed = withdraw(connection, mine & _about(evidence), revision)
            else:
                # Whatever is passed over, the reporter no longer says the opposite of it.
                opposite = (reports.c.reporter == key) & (reports.c.label != label)
                withdraw(connection, opposite & _about(evidence), revision)
                ids = save(connection, [entry_for(picture, now) for picture in chosen])
                changed = _report(connection, ids.values(), key, label, revision)
            if context:
                report_letter(connection, context, next(iter(chosen), None), label, key, MOST_A_USER)
            if name is not None and label:
                _keep_to_quota(connection, key, revision)
    metrics.REPORTS.labels(label or "forget", "administrator" if name is None else "user").inc()
    return Outcome(changed, len(chosen) - changed, len(evidence) - len(chosen))


def letter_of(
    verdict: Verdict, label: Label | None, reporter: str | None, settings: Settings
) -> Context | None:
    """The words and links that this report teaches. What no user can clear earns its sender no trust."""
    if label and settings.context.scope == "none":
        return None
    unclearable = (
        label == "ham" and verdict.score >= BEYOND_CLEARING and _plain_name(reporter, settings) is not None
    )
    return verdict.context if says_anything(verdict.context) and not unclearable else None


def label_pictures(store: Store, ids: Sequence[int], label: Label | None) -> int:
    """The administrator's word on stored pictures; None takes it back. Returns how many changed.

    Pictures that are no longer stored are left out, and so are logos and ornaments when many are called spam.
    """
    changed = 0
    with store.writing() as connection:
        revision = next_revision(connection)
        for start in range(0, len(ids), _IDS_A_STATEMENT):
            some = ids[start : start + _IDS_A_STATEMENT]
            if label is None:
                mine = reports.c.reporter == ADMINISTRATOR
                changed += withdraw(connection, mine & reports.c.picture_id.in_(some), revision)
                continue
            fit = pictures.c.telling if label == "spam" and len(ids) > 1 else sa.true()
            known = connection.scalars(sa.select(pictures.c.id).where(pictures.c.id.in_(some), fit)).all()
            changed += _report(connection, known, ADMINISTRATOR, label, revision)
    metrics.REPORTS.labels(label or "forget", "administrator").inc()
    return changed


def withdraw(connection: sa.Connection, which: sa.ColumnElement[bool], revision: int) -> int:
    """Returns how many pictures that concerns. The rows stay a while, so that every daemon learns of it."""
    update = sa.update(reports).where(which, reports.c.label.is_not(None))
    update = update.values(label=None, reported=time.time(), revision=revision)
    return len(set(connection.scalars(update.returning(reports.c.picture_id))))


def fit_to_learn(
    evidence: list[PictureEvidence], label: Label | None, by_administrator: bool, verdict: Verdict
) -> list[PictureEvidence]:
    if label is None:
        return evidence
    if label == "ham":
        fit = [picture for picture in evidence if by_administrator or picture.score < BEYOND_CLEARING]
        return fit if by_administrator else fit[:MOST_A_MESSAGE]
    # Spam borrows logos, photos and small print. Only its worst picture is the pitch, and any plain spam.
    if verdict.text_bytes > _A_SENTENCE:
        evidence = [picture for picture in evidence if not _may_be_a_banner(picture)]
    telling = [picture for picture in evidence if is_telling(picture)]
    pitch = telling[:1] + [picture for picture in telling[1:MOST_A_MESSAGE] if picture.score >= EVEN_ODDS]
    if not pitch and verdict.text_bytes <= _A_FEW_LINES:  # with nothing else said, a photo is the message
        pitch = [picture for picture in evidence if picture.traits and picture.traits.rich][:1]
    return pitch or (evidence[:1] if by_administrator and verdict.bare else [])


def _may_be_a_banner(picture: PictureEvidence) -> bool:
    """A phish in text borrows the header, footer or signature that all the real sender's mail has."""
    return picture.width >= _BANNER_SHAPE * picture.height and picture.score < EVEN_ODDS


def _plain_name(reporter: str | None, settings: Settings) -> str | None:
    """None for an administrator. One mailbox is one reporter, however its name is spelt."""
    if reporter is None or reporter.strip().casefold() in map(str.casefold, settings.learning.administrators):
        return None
    return re.sub(r"\+[^@]*", "", reporter.strip().casefold()).rstrip(".")


def _pseudonym(connection: sa.Connection, name: str) -> str:
    secret = connection.execute(sa.select(site.c.secret)).scalar_one()
    return hmac.digest(secret, name.encode(errors="replace"), "sha256")[:12].hex()


def _about(evidence: Sequence[PictureEvidence]) -> sa.ColumnElement[bool]:
    digests = [picture.traits.digest for picture in evidence if picture.traits]
    return reports.c.picture_id.in_(sa.select(pictures.c.id).where(pictures.c.digest.in_(digests)))


def _report(
    connection: sa.Connection, ids: Collection[int], reporter: str, label: Label, revision: int
) -> int:
    if not ids:
        return 0
    news = {"label": label, "reported": time.time(), "revision": revision}
    said = sa.select(reports.c.picture_id).where(reports.c.reporter == reporter, reports.c.label == label)
    changed = set(ids) - set(connection.scalars(said.where(reports.c.picture_id.in_(list(ids)))))
    if changed:
        insert = upsert(connection, reports)
        statement = insert.on_conflict_do_update(
            index_elements=list(reports.primary_key), set_={name: insert.excluded[name] for name in news}
        )
        connection.execute(statement, [{"picture_id": id, "reporter": reporter} | news for id in changed])
    return len(changed)


def _keep_to_quota(connection: sa.Connection, reporter: str, revision: int) -> None:
    own = reports.alias()
    surplus = (
        sa.select(own.c.picture_id)
        .where(own.c.reporter == reporter, own.c.label.is_not(None))
        .order_by(own.c.revision.desc())
        .offset(MOST_A_USER)
    )
    withdraw(connection, (reports.c.reporter == reporter) & reports.c.picture_id.in_(surplus), revision)
