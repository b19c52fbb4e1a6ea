"""Mail that breaks filters, through the milter (behind Postfix and Sendmail) and through the proxy."""

import base64
import json
import subprocess

import dkim
import pytest

from imagespamd.listeners.milter_session import MAX_REMOVALS
from tests.drawing import message
from tests.mta.daemon import http
from tests.mta.postfix import Postfix
from tests.mta.samples import FORGED, STRICT, ham, large, spam
from tests.mta.sending import connect, header_values, marked, plain, send, status_of, transact, without_ours
from tests.mta.sendmail import Sendmail


@pytest.fixture(scope="module")
def ports(tmp_path_factory, daemon, sink):
    folder, milter = tmp_path_factory.mktemp("awkward"), daemon.ports["milter"]
    with (
        Postfix.with_milter(
            folder, sink.port, milter, "smtpd_authorized_xclient_hosts = 127.0.0.1"
        ) as postfix,
        Sendmail(folder, sink.port, f"inet:{milter}@127.0.0.1") as sendmail,
    ):
        yield {"postfix": postfix.port, "sendmail": sendmail.port, "proxy": daemon.ports["proxy"]}


@pytest.fixture
def deliver(ports, sink):
    def deliver(route, data, **envelope):
        mark, data = marked(data)
        assert send(ports[route], data, **envelope)[0] == 250
        return data, sink.receive(mark).data

    return deliver


every_route = pytest.mark.parametrize("route", ["postfix", "sendmail", "proxy"])


@pytest.fixture(scope="module")
def dkim_keys():
    private = subprocess.run(
        ["openssl", "genrsa", "-traditional", "2048"], capture_output=True, check=True
    ).stdout
    command = ["openssl", "rsa", "-pubout", "-outform", "DER"]
    public = subprocess.run(command, input=private, capture_output=True, check=True).stdout
    return private, b"v=DKIM1; p=" + base64.b64encode(public)


@every_route
@pytest.mark.parametrize("make", [spam, ham])
def test_dkim_signatures_survive(deliver, route, make, dkim_keys):
    private, record = dkim_keys
    data = make() + b".a leading dot\r\ntrailing blanks  \r\n"
    names = [b"from", b"to", b"subject", b"content-type"]
    signature = dkim.sign(
        data, b"s", b"example.test", private, None, (b"simple", b"simple"), include_headers=names
    )
    _, arrived = deliver(route, FORGED + signature + data)
    assert status_of(arrived).startswith("Yes" if make is spam else "No")
    assert dkim.verify(arrived, dnsfunc=lambda name, timeout: record)
    assert not dkim.verify(arrived + b"x\r\n", dnsfunc=lambda name, timeout: record)


@pytest.mark.parametrize("route", ["postfix", "proxy"])  # Sendmail itself folds and recodes these
@pytest.mark.parametrize(
    ("headers", "tail"),
    [
        (b"", b"x" * 300_000 + b"\r\n"),
        (b"", b".\r\n..\r\n.x\r\n"),
        (b"X-Latin: Gr\xfc\xdfe\r\nX-Utf8: \xe2\x82\xac 100%s\r\n", b"\xff\xfe\r\n"),
        (b"X-Long: " + b"y" * 5000 + b"\r\nX-Empty:\r\n", b""),
    ],
    ids=["long line", "leading dots", "8-bit", "long and empty headers"],
)
def test_awkward_bytes_are_scanned_and_kept(deliver, route, headers, tail):
    sent, arrived = deliver(route, headers + spam() + tail, sender="<>")
    assert status_of(arrived).startswith("Yes")
    assert without_ours(arrived) == sent


@pytest.mark.parametrize("route", ["postfix", "proxy"])  # Sendmail itself refuses them
def test_bare_line_ends_do_not_hide_a_picture(deliver, route):
    _, arrived = deliver(route, spam() + b"bare\nline\rends\r\n")
    assert status_of(arrived).startswith("Yes")


@every_route
@pytest.mark.parametrize("header", [b"X-Gr\xfc\xdfe: 1\r\n", b"\xc3\x9cber: 1\r\n"])
def test_an_8_bit_header_name_does_not_hide_a_picture(ports, route, header):
    _, data = marked(b"From: sender@example.test\r\n" + header + spam())
    assert send(ports[route], data, to=[STRICT])[0] == 550


@every_route
def test_a_blank_before_the_colon_does_not_save_a_forged_header(deliver, route):
    _, arrived = deliver(route, b"X-Imagespamd-Status : forged\r\nX-Imagespamd-Other:forged\r\n" + plain())
    assert b"forged" not in arrived


def test_a_heap_of_forged_headers_does_not_tie_postfix_up(deliver):
    _, arrived = deliver("postfix", b"X-Imagespamd-Status: No\r\n" * 5000 + spam())
    statuses = header_values(arrived, "X-Imagespamd-Status")
    assert (statuses[0][:4], len(statuses)) == ("Yes,", 1 + 5000 - MAX_REMOVALS)


@every_route
def test_a_corrupt_picture_does_not_fail_the_message(deliver, route):
    sent, arrived = deliver(route, message(b"\x89PNG\r\n\x1a\n" + b"junk" * 99), to=[STRICT])
    assert not status_of(arrived).startswith("Yes")
    assert without_ours(arrived) == sent


@pytest.mark.parametrize("route", ["postfix", "proxy"])
def test_a_50_mb_message_is_scanned_and_kept(deliver, route, sink):
    sent, arrived = deliver(route, large())
    sink.deliveries.clear()
    intact = without_ours(arrived) == sent
    assert intact
    assert status_of(arrived).startswith("Yes")


VOUCHED = b"Authentication-Results: edge.example.test; dmarc=pass header.from=bank.example\r\n"


@every_route
def test_a_vouched_sender_is_skipped_and_still_loses_forged_headers(deliver, route):
    from_bank = spam().replace(b"sender@example.test", b"news@bank.example")
    _, arrived = deliver(route, FORGED + VOUCHED + from_bank, to=[STRICT])
    assert status_of(arrived) == "Unscanned, score=0.0 required=5.0 tests=none reason=skip-sender"
    assert header_values(arrived, "X-Spam-Status") == []
    assert status_of(deliver(route, from_bank)[1]).startswith("Yes")


@pytest.mark.parametrize("route", ["postfix", "sendmail"])
def test_a_client_network_is_skipped(deliver, route):
    _, arrived = deliver(route, FORGED + spam(), source="127.0.0.9", to=[STRICT])
    assert status_of(arrived).endswith("reason=skip-network")


def test_an_authenticated_sender_is_skipped(ports, sink):
    mark, data = marked(spam())
    with connect(ports["postfix"]) as client:
        assert client.docmd("XCLIENT LOGIN=alice")[0] == 220
        client.ehlo()
        assert transact(client, data, to=[STRICT])[0] == 250
    assert status_of(sink.receive(mark).data).endswith("reason=skip-authenticated")


def test_the_log_has_one_line_with_the_queue_id(ports, daemon):
    mark, data = marked(spam())
    queue_id = send(ports["postfix"], data)[1].split()[-1].decode()
    [line] = [line for line in daemon.log.splitlines() if mark.decode() in line]
    fields = dict(word.split("=") for word in line.split()[2:])
    score = json.loads(http(daemon.ports["http"], "/scan", data)[1])["score"]
    assert (fields["queue_id"], fields["action"], float(fields["score"])) == (queue_id, "tag", score)
    assert float(fields["ms"]) > 0
    assert "viagra" not in daemon.log.lower()
