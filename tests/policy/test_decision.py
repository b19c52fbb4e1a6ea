import pytest

from imagespamd.config import Settings
from imagespamd.policy.decision import decide
from imagespamd.policy.envelope import Envelope, bare_address
from imagespamd.policy.report import as_json
from imagespamd.scanning.verdict import PictureEvidence, Verdict

SITE = Settings.model_validate(
    {
        "thresholds": {"quarantine": 8, "reject": 10},
        "recipients": {
            "Lax.test": {"tag": 20},
            "holds.test": {"reject": None},
            "boss@holds.test": {"tag": 3},
            ".branch.test": {"quarantine": None},
            "straße.test": {"tag": 20},
            "info@xn--bcher-kva.test": {"tag": 20},
        },
    }
)


def scoring(points):
    return Verdict("scanned", tests={"IMAGE": points})


@pytest.mark.parametrize(
    ("points", "recipients", "action"),
    [
        (4.99, "", "accept"),
        (5, "", "tag"),
        (8, "a@x.test", "quarantine"),
        (10, "a@x.test b@x.test", "reject"),
        (15, "a@lax.test", "accept"),
        (20, "a@lax.test", "reject"),
        (15, "a@straße.test a@xn--strae-oqa.test info@bücher.test info@xn--bcher-kva.test", "accept"),
        (15, "a@lax.test b@x.test", "tag"),
        (15, "a@holds.test b@x.test", "quarantine"),
        (15, "a@holds.test b@north.branch.test", "tag"),
        (9, "a@branch.test", "quarantine"),
        (3, "boss+lists@holds.test", "tag"),
        (15, "boss@holds.test", "quarantine"),
        (99, "postmaster@x.test", "tag"),
        (99, "postmaster", "tag"),
        (99, '"abuse"@x.test', "tag"),
        (99, "abuse+reports@holds.test a@x.test", "tag"),
        (99, "not-abuse@x.test", "reject"),
    ],
)
def test_actions(points, recipients, action):
    decision = decide(scoring(points), SITE, Envelope(tuple(recipients.split())))
    assert (decision.action, decision.spam) == (action, action != "accept")
    assert (decision.reply and decision.reply.code) == (550 if action == "reject" else None)


def test_after_the_queue_nothing_is_rejected():
    decision = decide(scoring(99), SITE, Envelope(after_queue=True))
    assert (decision.action, decision.reply) == ("quarantine", None)


@pytest.mark.parametrize(
    ("fault", "points", "on_failure", "on_overload", "action"),
    [
        ("failure", 0, "accept", "tempfail", "accept"),
        ("failure", 0, "tempfail", "accept", "tempfail"),
        ("overload", 0, "accept", "tempfail", "tempfail"),
        ("overload", 0, "tempfail", "accept", "accept"),
        ("message", 0, "tempfail", "tempfail", "accept"),
        ("overload", 6, "tempfail", "tempfail", "tag"),
    ],
)
def test_the_failure_table(fault, points, on_failure, on_overload, action):
    settings = Settings.model_validate({"scan": {"on_failure": on_failure, "on_overload": on_overload}})
    decision = decide(Verdict("partial", tests={"IMAGE": points}, gaps=("why",), fault=fault), settings)
    assert decision.action == action
    assert (decision.reply and decision.reply.code) == (451 if action == "tempfail" else None)


@pytest.mark.parametrize(
    ("verdict", "would"), [(scoring(12), "reject"), (Verdict("unscanned", fault="overload"), "tempfail")]
)
def test_a_dry_run_only_reports(verdict, would):
    decision = decide(verdict, SITE.model_copy(update={"dry_run": True}))
    assert (decision.action, decision.reply, decision.dry_run) == ("accept", None, would)
    [(name, value)] = decision.edits.add
    assert (name, value.split()[-1]) == ("X-Imagespamd-Status", f"dry-run={would}")
    assert not decision.edits.removes("X-Spam-Flag")


@pytest.mark.parametrize(
    ("path", "address"),
    [
        ("<A@b.test> SIZE=1", "a@b.test"),
        (" a@b.test X", "a@b.test"),
        ('<"a> b"@c>', '"a> b"@c'),
        ("<@relay.test,@hub.test:postmaster@b.test.>", "postmaster@b.test"),
        ("<>", ""),
        ("", ""),
    ],
)
def test_bare_address(path, address):
    assert bare_address(path) == address


def test_the_json_object():
    picture = PictureEvidence("a.png", 4, 3, 0.9, {"IMAGE": 6.0}, text="buy", qr_payloads=("x",))
    report = as_json(Verdict("scanned", 0.9, {"IMAGE": 6.0}, (picture,)), Settings())
    expected = {"spam": True, "score": 6, "probability": 0.9, "action": "tag", "status": "scanned"}
    assert {key: report[key] for key in expected} == expected
    expected = {"origin": "a.png", "width": 4, "height": 3, "text": "buy", "qr_payloads": ["x"]}
    assert {key: report["pictures"][0][key] for key in expected} == expected
