"""Evidence without pictures or a model. Pictures of one campaign are near-duplicates of each other."""

import random
from hashlib import sha256

import sqlalchemy as sa

from imagespamd.learning.snapshot import Snapshot
from imagespamd.scanning.scoring import probability_of, score_message
from imagespamd.scanning.verdict import PictureEvidence, Verdict
from imagespamd.traits.fingerprint import FIRM_BITS, OUTLINE_BITS, WORDING_BITS, Fingerprint
from imagespamd.traits.record import Traits


def picture(campaign, copy=0, score=1.0, **traits):
    rng = random.Random(f"campaign {campaign}")
    outline, wording = rng.getrandbits(OUTLINE_BITS), rng.getrandbits(WORDING_BITS)
    firm = sum(1 << bit for bit in rng.sample(range(OUTLINE_BITS), FIRM_BITS))
    outline ^= sum(1 << bit for bit in random.Random(copy).sample(range(OUTLINE_BITS), 4))
    fields = {
        "digest": sha256(f"{campaign} {copy}".encode()).digest(),
        "fingerprint": Fingerprint(outline, firm, 0, wording, (), b"").pack(),
        "views": b"",
        "appearance": bytes(222),
        "telling": True,
    }
    tests = {"IMG_WORDS": score} if score else {}
    return PictureEvidence("part 1", 600, 400, probability_of(score), tests, traits=Traits(**fields | traits))


def mail(*pictures, bare=False):
    return Verdict("scanned", *score_message(pictures, gtube=False), pictures, bare=bare)


def site_tests(store, settings, *pictures):
    """What a daemon that starts now would add to a message with these pictures."""
    tests = Snapshot().refreshed(store).apply(mail(*pictures), settings).tests
    return {test: points for test, points in tests.items() if test.startswith("SITE_")}


def rows(store, table):
    with store.reading() as connection:
        return connection.execute(sa.select(table).order_by(*table.primary_key)).all()


def changed(settings, **sections):
    return settings.model_copy(
        update={name: getattr(settings, name).model_copy(update=keys) for name, keys in sections.items()}
    )
