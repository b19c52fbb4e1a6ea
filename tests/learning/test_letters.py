"""Words and links, from reports and from mail, through the store to the score."""

import json
import time
from contextlib import closing
from dataclasses import replace

import pytest

from imagespamd.config import Settings
from imagespamd.context.model_file import load_context_model
from imagespamd.learning import schema
from imagespamd.learning.feedback import learn
from imagespamd.learning.ranker import Ranker, with_reputation
from imagespamd.learning.ranking import build_reputation
from imagespamd.learning.recording import entries_seen, record
from imagespamd.learning.retention import DAY, prune
from imagespamd.learning.snapshot import Snapshot
from imagespamd.learning.store import Store
from imagespamd.policy.decision import decide
from imagespamd.policy.envelope import Envelope
from tests.drawing import message
from tests.learning.made_up import changed, mail, picture, rows
from tests.letters import PITCH, context_of, prose, proven
from tests.mta.daemon import Daemon, http
from tests.mta.waiting import wait_for

WORDING = load_context_model(None).wording
EVIL, NEW = "https://evil.example/", "https://new.example/"
DOUBTFUL = picture("another", score=3.5)


def letter(body, *pictures, headers=None):
    return replace(mail(*pictures), context=context_of(message(body=body, headers=headers), WORDING))


def see(store, verdict):
    record(store, entries_seen(verdict.pictures, Envelope(), time.time(), verdict.context.ties))


def judged(store, settings, verdict):
    verdict = Snapshot().refreshed(store).apply(verdict, settings)
    return with_reputation(verdict, build_reputation(store, settings), settings)


def test_a_report_reaches_a_new_domain_of_its_campaign_until_it_is_forgotten(store, settings):
    see(store, letter(NEW, picture("pitch", copy=1)))
    see(store, letter("https://apart.example/", picture("other")))
    reported = letter(EVIL, picture("pitch"))
    for _ in range(2):
        learn(store, settings, reported, "spam", None)
    assert len(rows(store, schema.letters)) == 1
    for link in (EVIL, NEW):
        verdict = judged(store, settings, letter(link, DOUBTFUL))
        assert verdict.tests == {"IMG_WORDS": 3.5, "SITE_DISTRUST": 2.5}
    assert decide(verdict, changed(settings, thresholds={"reject": 5.5})).action == "tag"
    assert judged(store, settings, letter("https://apart.example/", DOUBTFUL)).score == 3.5
    assert judged(store, settings, letter(EVIL, picture("harmless", score=2))).score == 2

    learn(store, settings, reported, None, None)
    assert [judged(store, settings, letter(link, DOUBTFUL)).score for link in (EVIL, NEW)] == [3.5, 3.5]


def test_a_listed_domain_reaches_the_others_of_its_campaign(store, settings, tmp_path):
    (tmp_path / "list").write_text("evil.example\n")
    for copy, link in enumerate((EVIL, NEW)):
        see(store, letter(link, picture("pitch", copy)))
    listing = changed(settings, context={"distrusted": tmp_path / "list"})
    assert judged(store, listing, letter(NEW, DOUBTFUL)).score > 3.5


@pytest.mark.parametrize("pictures", [False, True])
def test_one_user_is_not_enough(store, settings, pictures):
    scores = []
    for copy, user in enumerate(("ann", "Ann+again", "bob")):
        # With a picture that ties them together, their messages may differ.
        own = letter(f"Dear {user} {EVIL}", picture("pitch", copy)) if pictures else letter(EVIL)
        learn(store, settings, own, "spam", user)
        scores.append(judged(store, settings, letter(EVIL, DOUBTFUL)).score)
    assert scores == [3.5, 3.5, 6]


def test_reported_ham_earns_its_proven_sender_trust_but_no_pass_for_plain_spam(store, settings):
    ann, eve = proven("ann@friend.example"), proven("eve@evil.example")
    learn(store, settings, letter("Hello", headers=ann), "ham", None)
    for user in ("eve", "mallory"):
        learn(store, settings, letter("Hello", picture("plain", score=12), headers=eve), "ham", user)
    cases = [(6, ann), (9, ann), (6, {"From": ann["From"]}), (6, eve)]
    scores = [
        judged(store, settings, letter("Hi", picture("new", score=score), headers=headers)).score
        for score, headers in cases
    ]
    assert scores == [3.5, 9, 6, 6]


def test_the_naive_bayes_learns_from_mail_without_pictures_and_never_lowers_a_score(store, settings):
    for seed in range(20):
        for label in ("spam", "ham"):
            learn(store, settings, letter(prose(label, seed)), label, None)
    assert judged(store, settings, letter(prose("spam", 99), DOUBTFUL)).tests["SITE_BAYES"] > 0.5
    assert judged(store, settings, letter(prose("ham", 99), DOUBTFUL)).score == 3.5
    assert judged(store, settings, letter(prose("spam", 99))).score == 0


def test_nothing_readable_is_kept_and_all_of_it_expires(store, settings):
    verdict = letter(f"{PITCH} {EVIL}", picture("pitch"), headers=proven("eve@evil.example"))
    see(store, verdict)
    learn(store, settings, verdict, "spam", "ann")
    tables = schema.mentions, schema.letters
    kept = repr([rows(store, table) for table in tables]).lower()
    assert not any(word in kept for word in ("evil", "lottery", "example"))
    for days, counts in [(0, [1, 1]), (31, [0, 1]), (366, [0, 0])]:
        prune(store, settings, time.time() + days * DAY)
        assert [len(rows(store, table)) for table in tables] == counts


def test_a_site_that_turned_context_off_keeps_no_words(store, settings):
    learn(store, settings, letter(PITCH), "spam", None)
    off = changed(settings, context={"scope": "none"})
    learn(store, off, letter(f"{PITCH} {EVIL}"), "spam", None)
    learn(store, off, letter(PITCH), None, None)
    assert rows(store, schema.letters) == []


def test_what_is_stored_of_a_message_never_changes(store, settings):
    """Other values would orphan every site's reports."""
    verdict = letter(f"Dear friend 42 {EVIL}", headers=proven("eve@mail.example"))
    learn(store, settings, verdict, "spam", None)
    [row] = rows(store, schema.letters)
    assert (row.digest.hex()[:16], row.words.hex()) == ("daaf5964422af2b0", "86a661ac75fc")
    assert row.ties == [
        [-1045077736996907317],
        [-1045077736996907317],
        [-7068084255942451063, -5668181645358187266],
        -1073676637421468860,
    ]


def test_spammy_words_do_not_win_back_the_trust_that_the_site_model_took(tmp_path):
    (tmp_path / "list").write_text("friend.example\n")
    settings = Settings.model_validate({"context": {"trusted": tmp_path / "list"}})
    verdict = letter(PITCH, picture("new", score=4), headers=proven("ann@friend.example"))
    verdict = replace(verdict, tests={"IMG_WORDS": 4, "MSG_TEXT": 2.5})
    alike = replace(verdict.pictures[0], tests={"IMG_WORDS": 4, "SITE_MODEL": 2})
    reputation = build_reputation(None, settings)
    assert with_reputation(verdict, reputation, settings).score == 4
    assert with_reputation(replace(verdict, pictures=(alike,)), reputation, settings).score == 6.5


def test_the_lists_count_though_the_store_never_opened(tmp_path):
    (tmp_path / "list").write_text("evil.example\n")
    settings = Settings.model_validate(
        {"state": {"directory": tmp_path}, "context": {"distrusted": tmp_path / "list"}}
    )
    settings.state.file.write_bytes(b"no database" * 100)
    ranker = Ranker()
    with closing(Store(settings.state)) as store:
        ranker.refresh(store, settings, None, 0)
    assert with_reputation(letter(EVIL, DOUBTFUL), ranker.reputation, settings).score == 6


def test_a_running_daemon_follows_reports_and_lists(tmp_path):
    listed = tmp_path / "distrusted"
    listed.write_text("not a domain\n")
    context = {"scope": "all", "distrusted": str(listed)}
    with Daemon(tmp_path, context=context, http={"token": "sesame"}) as daemon:

        def post(path, body):
            answer = http(daemon.ports["http"], path, message(body=body), {"Authorization": "Bearer sesame"})
            return json.loads(answer[1])

        wait_for(lambda: "line 1: 'not a domain' is no domain" in daemon.log, "the complaint")
        alone = post("/scan", f"{PITCH} {EVIL}")
        assert (list(alone["tests"]), alone["action"]) == (["MSG_TEXT"], "accept")
        post("/learn/spam", EVIL)
        listed.write_text("new.example\n")
        for link in (EVIL, NEW):
            wait_for(lambda link=link: "SITE_DISTRUST" in post("/scan", link)["tests"], f"distrust of {link}")
