import pytest

from imagespamd.config import Skip
from imagespamd.endpoint import parse_ip
from imagespamd.policy.envelope import Envelope
from imagespamd.policy.headers import MAX_HEADER_BYTES, read_headers
from imagespamd.policy.skipping import skip_reason

SKIP = Skip(networks=["192.0.2.0/24"], senders=["bank.test", ".shop.test"], authserv_id="Edge.test")
RESULTS = "Authentication-Results: "
PASS = "edge.test; dmarc=pass header.from=bank.test"


def reason(results, author="a@bank.test"):
    headers = read_headers(f"{RESULTS}{results}\r\nFrom: {author}\r\n\r\n".encode())
    return skip_reason(Envelope(), headers, SKIP)


@pytest.mark.parametrize(
    ("results", "author"),
    [
        (PASS, "a@bank.test"),
        (PASS, '"Bank, The" <a@Bank.test> (news)'),
        ("EDGE.test 1;\r\n\tspf=fail;\r\n\tdkim=pass (2048-bit key; ok) header.d=bank.test;", "a@bank.test"),
        ('edge.test; dkim=pass header.i=@mail.shop.test header.b="a/b"', "a@mail.shop.test"),
        (f"other.test; dmarc=fail\r\n{RESULTS}{PASS}", "a@bank.test"),
    ],
)
def test_a_vouched_sender_is_skipped(results, author):
    assert reason(results, author) == "skip-sender"


@pytest.mark.parametrize(
    "results",
    [
        "",
        PASS.replace("edge.test", "edge.test.evil.test"),
        PASS.replace("pass", "fail"),
        PASS + ".evil.test",
        "edge.test; spf=pass smtp.mailfrom=bank.test",
        "edge.test; dkim=pass header.d=evil.test; dkim=fail header.d=bank.test",
        "edge.test; spf=fail (a (b) ; dkim=pass header.d=bank.test )",
        'edge.test; spf=fail smtp.mailfrom="\\"; dkim=pass header.d=bank.test "@evil.test',
        f"edge.test; dmarc=fail\r\n{RESULTS}{PASS}",
    ],
)
def test_forged_or_failing_results_are_scanned(results):
    assert reason(results) is None


@pytest.mark.parametrize(
    "author",
    [
        '"a@bank.test" <a@evil.test>',
        "a@bank.test <a@evil.test>",
        "a@evil.test (a@bank.test)",
        "a@evil.test, a@bank.test",
        "a@bank.test\r\nFrom: a@evil.test",
        f"a@bank.test\r\nX: {'x' * MAX_HEADER_BYTES}\r\nFrom: a@evil.test",
    ],
    ids=lambda author: author[:30],
)
def test_a_doubtful_author_is_scanned(author):
    assert reason(PASS, author) is None


def test_an_unlisted_domain_is_scanned():
    assert reason(PASS.replace("bank", "other"), "a@other.test") is None


@pytest.mark.parametrize(
    ("client", "expected"),
    [("192.0.2.7", "skip-network"), ("::ffff:192.0.2.7", "skip-network"), ("192.0.3.7", None), ("::1", None)],
)
def test_networks(client, expected):
    assert skip_reason(Envelope(client=parse_ip(client), authenticated=True), [], SKIP) == expected
