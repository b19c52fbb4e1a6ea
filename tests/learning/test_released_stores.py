"""Sites' databases outlive the version that wrote them, so a copy of each released schema must still work.

`python -m tests.learning.test_released_stores` adds this version's. Never write an earlier one again.
"""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from ipaddress import ip_address
from pathlib import Path

import numpy as np
import pytest
import yaml
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from PIL import Image

from imagespamd.config import Settings
from imagespamd.learning import refitting, schema
from imagespamd.learning.campaigns import count_sources, find_campaigns
from imagespamd.learning.feedback import learn
from imagespamd.learning.recording import entries_seen, record
from imagespamd.learning.retention import DAY, prune
from imagespamd.learning.snapshot import Snapshot
from imagespamd.learning.store import Store
from imagespamd.learning.survey import Survey
from imagespamd.policy.envelope import Envelope
from imagespamd.scanning.bulk import scan_all
from imagespamd.scanning.keeping import with_traits
from tests.drawing import encode, ham_picture, spam_picture
from tests.learning import made_up_site
from tests.learning.altering import reencoded
from tests.learning.documents import NOTICE, PHISH, letter
from tests.learning.made_up import rows
from tests.looking import as_picture, ask, examined

RELEASED = Path(__file__).with_name("released")
USERS = "ann@example.test", "bob@example.test"


def drawn(name):
    """Kept as files, since a report names a file's very bytes."""
    return RELEASED / f"{name}.png"


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.db")), ids=lambda file: file.stem)
def test_a_released_store_keeps_what_it_knew(file, tmp_path, imagespamd):
    site = {"state": {"directory": str(tmp_path)}}
    (tmp_path / "site.yaml").write_text(yaml.safe_dump(site))
    settings, rng = Settings.model_validate(site), np.random.default_rng(0)
    shutil.copy(file, settings.state.file)

    def label_of(image):
        copy = reencoded(image.convert("RGB"), rng)
        picture = with_traits(examined(copy), as_picture(copy), b"a copy", ask, review=False)
        lesson = Snapshot().refreshed(store).lesson_on(picture, settings)
        return lesson and (lesson.label, lesson.by_administrator)

    with closing(Store(settings.state)) as store:
        with store.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        pictures = [Image.open(drawn(name)) for name in ("pills", "receipt", "phish")] + [letter(NOTICE)]
        assert list(map(label_of, pictures)) == [("spam", True), ("ham", True), ("spam", False), None]

        [campaign] = find_campaigns(Survey(store, settings, days=36500))
        assert count_sources(campaign.messages, "senders") == {"sales@pills.example": 3}
        assert Snapshot().refreshed(store)._fitted.model
        assert refitting.roll_back(store).startswith("Rolled back model 1")

        # It takes the same digest for the file, and the same pseudonym for the user.
        done = imagespamd("learn", "forget", "-c", "site.yaml", "--reporter", USERS[0], drawn("phish"))
        assert "forgot 1 picture" in done.stdout
        assert label_of(pictures[2]) is None
        prune(store, settings, time.time() + 400 * DAY)
        assert rows(store, schema.sightings) == rows(store, schema.previews) == []


def write_this_version(folder):
    settings = Settings.model_validate({"state": {"directory": folder}, "review": {"token": "x" * 16}})
    drawings = {"pills": spam_picture(), "receipt": ham_picture(), "phish": letter(PHISH)}
    for name, image in drawings.items():
        if not drawn(name).exists():
            drawn(name).write_bytes(encode(image.quantize(16), optimize=True))
    inputs = [(name, drawn(name).read_bytes()) for name in drawings]
    pills, receipt, phish = (each.verdict for each in scan_all(settings, inputs))
    with closing(Store(settings.state)) as store:
        envelope = Envelope(client=ip_address("203.0.113.5"), sender="sales@pills.example")
        for _ in range(3):
            record(store, entries_seen(pills.pictures, envelope, time.time()))
        learn(store, settings, pills, "spam", None)
        learn(store, settings, receipt, "ham", None)
        for user in USERS:
            learn(store, settings, phish, "spam", user)
        for kind, label in ("lure", "spam"), ("paper", "ham"):
            taught = [made_up_site.picture(f"{kind} {n}", score=2.5, kind=kind) for n in range(20)]
            made_up_site.receive(store, *taught)
            made_up_site.label(store, taught, label)
        print(refitting.refit(Survey(store, settings)))
    with closing(sqlite3.connect(settings.state.file)) as database:
        # The made-up pictures were only for fitting the site model.
        database.executescript(
            "CREATE TEMP VIEW drawn AS SELECT id FROM pictures WHERE bundle != '';"
            "PRAGMA foreign_keys = ON; DELETE FROM reports WHERE picture_id NOT IN (SELECT id FROM drawn);"
            "DELETE FROM pictures WHERE bundle = ''"
        )
        database.execute("VACUUM INTO ?", [str(RELEASED / f"{schema.VERSION}.db")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write_this_version(folder)
