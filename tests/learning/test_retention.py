import time
from dataclasses import replace
from ipaddress import ip_address

from imagespamd.learning import retention, schema
from imagespamd.learning.feedback import learn
from imagespamd.learning.recording import entries_seen, record
from imagespamd.learning.retention import DAY, prune
from imagespamd.learning.snapshot import Snapshot
from imagespamd.policy.envelope import Envelope
from tests.learning.made_up import changed, mail, picture, rows, site_tests

ENVELOPE = Envelope(("recipient@example.test",), ip_address("203.0.113.7"), sender="sender@example.test")


def test_sightings_hold_the_sender_and_nothing_that_was_read(store):
    read = replace(picture("a"), text="private", reasons=("private",), links=("private",), origin="private")
    inside = Envelope(client=ip_address("10.1.2.3"), sender="nul\0\udc80@example.test")
    record(store, [*entries_seen([read, read], ENVELOPE, 1), *entries_seen([read], inside, 2)])
    record(store, entries_seen([read], Envelope(), 3))
    [stored] = rows(store, schema.pictures)
    assert (stored.first_seen < stored.last_seen == 3, stored.times_seen) == (True, 3)
    assert [(row.client, row.sender, row.local) for row in rows(store, schema.sightings)] == [
        ("203.0.113.7", "sender@example.test", False),
        ("10.1.2.3", "nul??@example.test", True),
        (None, None, False),
    ]
    everything = repr([rows(store, table) for table in schema.metadata.sorted_tables])
    assert "private" not in everything and "recipient" not in everything


def test_addresses_go_after_30_days_and_reports_after_a_year(store, settings):
    now = time.time()
    record(store, entries_seen([picture("seen"), picture("reported")], ENVELOPE, now))
    learn(store, settings, mail(picture("reported")), "spam", None)
    sleeping = Snapshot().refreshed(store)
    prune(store, settings, now + 29 * DAY)
    assert len(rows(store, schema.sightings)) == 2
    prune(store, settings, now + 30 * DAY)
    assert (rows(store, schema.sightings), len(rows(store, schema.pictures))) == ([], 1)
    assert site_tests(store, settings, picture("reported"))
    for file in store.file.parent.iterdir() if store.file else ():
        assert b"sender@example.test" not in file.read_bytes()
    prune(store, settings, now + 366 * DAY)
    assert rows(store, schema.reports) == rows(store, schema.pictures) == []
    assert not sleeping.refreshed(store).lessons.by_digest


def test_sizes_are_bounded_and_the_administrators_reports_go_last(store, settings, monkeypatch):
    for name, most in {"SIGHTINGS": 3, "SEEN_PICTURES": 4, "PREVIEWS": 2, "REPORTS": 2}.items():
        monkeypatch.setattr(retention, f"MOST_{name}", most)
    now = time.time()
    for number in range(6):
        record(store, entries_seen([picture(number, preview=b"JPEG")], ENVELOPE, now + number))
    for number, reporter in enumerate([None, "ann", "bob", "eve"]):
        learn(store, settings, mail(picture(f"reported {number}")), "spam", reporter)
    prune(store, changed(settings, review={"token": "on"}), now)
    assert [round(row.seen - now) for row in rows(store, schema.sightings)] == [3, 4, 5]
    assert sum(row.times_seen for row in rows(store, schema.pictures)) == 4
    assert len(rows(store, schema.previews)) == 2
    standing = Snapshot().refreshed(store).lessons.by_digest
    assert standing.keys() == {picture(f"reported {number}").traits.digest for number in (0, 3)}
    prune(store, settings, now)
    assert rows(store, schema.previews) == []
