from dataclasses import replace

import pytest

from imagespamd.learning import feedback, schema
from imagespamd.learning.feedback import Outcome, label_pictures, learn
from imagespamd.learning.recording import entries_seen, record
from imagespamd.learning.snapshot import Snapshot
from imagespamd.policy.decision import decide
from imagespamd.policy.envelope import Envelope
from tests.learning.made_up import changed, mail, picture, rows, site_tests

CAUGHT = {"SITE_SPAM": 5.0}


@pytest.fixture
def report(store, settings):
    return lambda label, *pictures, by=None, bare=False: learn(
        store, settings, mail(*pictures, bare=bare), label, by
    )


@pytest.fixture
def added(store, settings):
    return lambda *pictures: site_tests(store, settings, *pictures)


def test_learning_is_idempotent_and_reversible(store, report, added):
    assert report("spam", picture("a")) == Outcome(1, 0, 0)
    once = rows(store, schema.reports)
    assert report("spam", picture("a")) == Outcome(0, 1, 0)
    assert rows(store, schema.reports) == once
    assert (added(picture("a")), added(picture("a", 1)), added(picture("b"))) == (CAUGHT, CAUGHT, {})
    assert report("ham", picture("a")) == Outcome(1, 0, 0)
    assert added(picture("a", 1, score=15)) == {"SITE_HAM": -15}
    assert [report(None, picture("a")) for _ in range(2)] == [Outcome(1, 0, 0), Outcome(0, 1, 0)]
    assert added(picture("a", score=7)) == added(picture("a", 1)) == {}


def test_users_count_once_two_agree(store, report, added):
    for copy, spelling in enumerate(["ann@example.test", " Ann+junk@Example.Test."]):
        report("spam", picture("a", copy), by=spelling)
    assert added(picture("a")) == {}
    report("spam", picture("a", 2), by="bob@example.test")
    assert added(picture("a", 3)) == CAUGHT
    assert "example" not in repr(rows(store, schema.reports))

    assert report(None, picture("a", 2), by="eve@example.test") == Outcome(0, 1, 0)
    assert added(picture("a", 3)) == CAUGHT
    report(None, picture("a", 2))
    assert added(picture("a", 3)) == {}
    report("spam", picture("b"), by="root")
    assert added(picture("b")) == CAUGHT


def test_users_cannot_clear_plain_spam_nor_overrule_the_administrator(report, added):
    report("spam", picture("condemned"))
    report("ham", picture("cleared"))
    for user in ("ann", "bob"):
        assert report("ham", picture("plain", score=10), by=user) == Outcome(0, 0, 1)
        report("ham", picture("doubtful", score=9.9), picture("condemned", 1), by=user)
        report("spam", picture("cleared", 1), by=user)
    assert added(picture("plain", score=10)) == added(picture("doubtful", 1, score=10)) == {}
    assert added(picture("doubtful", 1, score=9.9)) == {"SITE_HAM": -9.9}
    assert added(picture("condemned", 1)) == CAUGHT
    assert added(picture("cleared", 1, score=0)) == {}


def test_only_the_pitch_of_a_spam_is_learned(report, added):
    logo, small_print, pitch = (
        picture("logo", score=3, telling=False),
        picture("print"),
        picture("pitch", score=2),
    )
    assert report("spam", logo, small_print, pitch) == Outcome(1, 0, 2)
    assert report("spam", logo) == report("spam", logo, by="ann", bare=True) == Outcome(0, 0, 1)
    assert (added(logo), added(small_print), added(pitch)) == ({}, {}, {"SITE_SPAM": 4})
    assert report("spam", logo, bare=True) == Outcome(1, 0, 0)
    assert added(logo) == {"SITE_SPAM": 3}


def test_a_photo_is_learned_only_where_it_is_all_that_is_said(store, settings):
    photo = mail(picture("logo", score=2, telling=False), picture("photo", telling=False, rich=True))
    assert learn(store, settings, replace(photo, text_bytes=3000), "spam", None) == Outcome(0, 0, 2)
    assert learn(store, settings, replace(photo, text_bytes=80), "spam", None) == Outcome(1, 0, 1)
    assert site_tests(store, settings, photo.pictures[1]) == CAUGHT


@pytest.mark.parametrize(("text_bytes", "score", "learned"), [(300, 4, False), (300, 5, True), (80, 4, True)])
def test_a_banner_over_a_phish_in_text_is_not_learned(store, settings, text_bytes, score, learned):
    banner = replace(picture("banner", score=score, rich=True), height=200)
    outcome = learn(store, settings, replace(mail(banner), text_bytes=text_bytes), "spam", None)
    assert (outcome.passed_over, bool(site_tests(store, settings, banner))) == (not learned, learned)


def test_a_banner_does_not_take_the_place_of_the_pitch(store, settings, added):
    banner, pitch = replace(picture("banner", score=3), height=100), picture("pitch")
    learn(store, settings, replace(mail(banner, pitch), text_bytes=3000), "spam", None)
    assert (added(banner), added(pitch)) == ({}, CAUGHT)


def test_the_very_file_comes_first_and_then_ham(report, added):
    report("ham", picture("a", 1))
    report("spam", picture("a", 2))
    assert [added(picture("a", copy)) for copy in (1, 2, 3)] == [{"SITE_HAM": -1}, CAUGHT, {"SITE_HAM": -1}]


def test_a_cleared_picture_does_not_shield_its_neighbour(report, added):
    report("ham", picture("a"))
    assert added(picture("a", score=12), picture("b", score=7)) == {"SITE_HAM": -5}
    assert added(picture("a", score=6), picture("b", score=7)) == {}


def test_site_knowledge_tags_but_never_rejects_or_holds(store, settings, report):
    report("spam", picture("a"))
    snapshot = Snapshot().refreshed(store)
    wordy = [replace(picture(number), text="word " * 20) for number in range(19)]
    for thresholds, pictures, action in [
        ({"reject": 5.0}, [picture("a")], "tag"),
        ({"quarantine": 5.5}, [picture("a", score=5.2)], "tag"),
        ({"reject": 10.0}, [picture("a", score=9.99)], "tag"),
        ({"reject": 10.0}, [picture("a", score=10)], "reject"),
        ({"tag": 8.0}, [picture("a", score=0), *wordy], "tag"),
    ]:
        policy = changed(settings, thresholds=thresholds)
        verdict = snapshot.apply(mail(*pictures), policy)
        assert (decide(verdict, policy).action, "SITE_SPAM" in verdict.tests) == (action, True)


def test_one_users_flood_is_bounded_and_hides_nobody(store, report, added, monkeypatch):
    monkeypatch.setattr(feedback, "MOST_A_USER", 45)
    report("spam", picture("a", 999), by="ann")
    for start in (0, 20, 40):
        report("spam", *(picture("a", copy, score=6) for copy in range(start, start + 20)), by="eve")
    assert sum(row.label is not None for row in rows(store, schema.reports)) == 46
    assert added(picture("a", 59)) == CAUGHT


def test_seen_pictures_are_labelled_by_id(store, added):
    record(store, entries_seen([picture("pitch"), picture("logo", telling=False)], Envelope(), 0))
    ids = {row.telling: row.id for row in rows(store, schema.pictures)}
    assert label_pictures(store, [*ids.values(), 12345], "spam") == 1
    assert list(Snapshot().refreshed(store).labels(2)) == [ids[True]]
    assert (added(picture("pitch", 1)), added(picture("logo"))) == (CAUGHT, {})
    assert label_pictures(store, list(ids.values()), None) == 1
    assert added(picture("pitch", 1)) == {}


def test_a_snapshot_that_follows_equals_one_that_starts_afresh(store, settings, report):
    following = Snapshot()
    for round, label in enumerate(["ham", None] * 2 + ["ham"]):
        report(label, *(picture(number) for number in range(round * 5, 120)))
        following = following.refreshed(store)
        assert following.lessons.by_digest == Snapshot().refreshed(store).lessons.by_digest
        assert ("SITE_HAM" in following.apply(mail(picture(119, 1)), settings).tests) == bool(label)
    assert following.refreshed(store) is following
