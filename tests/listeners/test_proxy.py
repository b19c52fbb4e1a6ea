import logging
import socket
import ssl

import pytest

from imagespamd.listeners import intake, next_hop, sockets
from tests.mta.samples import FORGED
from tests.mta.sending import (
    ENVELOPE,
    connect,
    header_values,
    plain,
    send,
    status_of,
    transact,
    without_ours,
)
from tests.mta.sink import Sink
from tests.mta.waiting import PATIENCE, wait_for

STRANGER = "127.0.0.7"
FACING_THE_INTERNET = {"peers": ["127.0.0.1"], "domains": ["example.test"]}


def test_only_our_headers_change(proxy, sink):
    data = plain(b"points=6\nbare\rends\r\n.\r\n" + b"x" * 500_000 + b"\r\n", b"X-A: \xff\n\tfolded\r\n")
    served = proxy()
    assert send(served.port, FORGED + data) == (250, b"2.0.0 Kept")
    assert served.scanner.seen == [FORGED + data]
    assert sink.deliveries[0].data == (
        b"X-Imagespamd-Status: Yes, score=6.0 required=5.0 tests=IMAGE\r\n"
        b"X-Spam-Flag: YES\r\nX-Spam-Score: 6.0\r\nX-Spam-Level: ******\r\n"
        b"X-Spam-Status: Yes, score=6.0 required=5.0 tests=IMAGE autolearn=disabled\r\n" + data
    )


def test_commands_are_relayed_as_written(proxy, sink):
    commands = [
        "XFORWARD ADDR=192.0.2.1",
        'MAIL FROM:<"Odd \\"\tname"@exämple.test> BODY=8BITMIME SMTPUTF8 SIZE=99 RET=HDRS ENVID=Ab AUTH=<>',
        f"RCPT TO:<用户@example.test> NOTIFY=SUCCESS,FAILURE ORCPT=rfc822;{'a' * 480}@example.test",
        "DATA",
    ]
    with connect(proxy().port) as client:
        assert [client.docmd(command)[0] for command in commands] == [250, 250, 250, 354]
        client.send(plain() + b".\r\n")
        assert client.getreply()[0] == 250
    assert sink.deliveries[0].commands == [command.encode() for command in commands]


def test_only_what_the_next_hop_offers_is_offered(proxy, sink):
    sink.extensions = ["SIZE 1234", "8BITMIME", "CHUNKING", "AUTH PLAIN"]
    with connect(proxy().port) as client:
        assert set(client.esmtp_features) == {"size", "8bitmime", "pipelining", "xforward"}
        assert client.esmtp_features["size"] == "1234"
        assert client.docmd("XFORWARD ADDR=192.0.2.1")[0] == 250
        assert transact(client, plain())[0] == 250
    assert sink.deliveries[0].commands[0].startswith(b"MAIL")


def test_an_offer_made_while_the_next_hop_was_down_cannot_bounce_mail(proxy, sink):
    sink.extensions, sink.script = [], {b"": b"554 Not now"}.get
    client = connect(proxy().port)
    assert client.docmd("MAIL FROM:<a@example.test>")[0] == 451
    sink.script = {}.get
    assert client.docmd("MAIL FROM:<a@example.test> SMTPUTF8")[0] == 421


def test_a_next_hop_without_ehlo(proxy, sink):
    sink.script = lambda command: b"500 What?" if command.startswith(b"EHLO") else None
    assert send(proxy().port, plain())[0] == 250


def test_each_recipient_gets_the_next_hops_reply_and_only_accepted_ones_count(proxy, sink):
    sink.script = {
        b"RCPT TO:<postmaster@gone.test>": b"550-5.1.1 No such\r\n550 5.1.1 user",
        b"RCPT TO:<full@example.test>": b"452 4.2.2 Full",
    }.get
    with connect(proxy(thresholds={"reject": 10}).port) as client:
        client.mail("a@example.test")
        assert client.docmd("RCPT TO:<postmaster@gone.test>") == (550, b"5.1.1 No such\n5.1.1 user")
        assert client.docmd("RCPT TO:<full@example.test>") == (452, b"4.2.2 Full")
        assert client.docmd("RCPT TO:<user@example.test>")[0] == 250
        assert client.data(plain(b"points=10\r\n"))[0] == 550
        assert transact(client, plain())[0] == 250
    assert [without_ours(delivery.data) for delivery in sink.deliveries] == [plain()]


@pytest.mark.parametrize("reply", [b"250 Not what DATA is answered with", b"hello?", b"250-" + b"x" * 99_999])
def test_a_confused_next_hop_is_a_temporary_failure(proxy, sink, reply):
    sink.script = {b"DATA": reply}.get
    assert send(proxy().port, plain())[0] == 451


def pipeline(port, data):
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as client:
        client.sendall(b"EHLO client.example.test\r\n" + data + b"QUIT\r\n")
        return [int(line[:3]) for line in client.makefile("rb") if line[3:4] == b" "][2:-1]


def test_pipelined_messages_and_an_empty_one(proxy, sink):
    replies = pipeline(proxy().port, ENVELOPE + plain() + b".\r\n" + ENVELOPE + b".\r\n")
    assert replies == [250, 250, 354, 250] * 2
    assert [status_of(delivery.data)[:3] for delivery in sink.deliveries] == ["No,"] * 2


def test_a_pipelining_client_gets_no_5xx_when_the_next_hop_is_down(proxy, sink):
    sink.script = {b"": b""}.get
    assert pipeline(proxy().port, ENVELOPE) == [451, 451, 451]


def test_a_next_hop_that_dropped_an_idle_connection(proxy, sink):
    with connect(proxy().port) as client:
        assert transact(client, plain())[0] == 250
        sink.stop()
        sink.start()
        assert transact(client, plain())[0] == 250
    assert len(sink.deliveries) == 2


def test_the_next_hop_is_kept_awake_during_a_slow_upload(proxy, sink, monkeypatch):
    monkeypatch.setattr(next_hop, "KEEP_ALIVE_SECONDS", 0)
    assert send(proxy().port, plain())[0] == 250
    assert b"NOOP" in sink.deliveries[0].commands


@pytest.mark.parametrize(
    "command", ["MAIL FROM:<a@b.test>\rRCPT TO:<c@d.test>", "EHLO a\rb", "XFORWARD HELO=a\rb"]
)
def test_a_command_cannot_carry_a_second(proxy, command):
    with connect(proxy().port) as client:
        client.send(f"{command}\r\n")
        assert client.getreply()[0] == 501


def test_a_stranger_cannot_relay(proxy, sink):
    port = proxy({"peers": ["127.0.0.1"]}).port
    assert send(port, plain(), source=STRANGER)[0] == 454
    assert not sink.connections


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("<User@Example.test>", 250),
        ("<user@example.test> NOTIFY=NEVER", 250),
        ("<Postmaster>", 250),
        ("<user@other.test>", 454),
        ("<user>", 454),
        ("<user@sub.example.test>", 454),
        ("<user%other.test@example.test>", 454),
        ("<other.test!user@example.test>", 454),
        ('<"user@other.test"@example.test>', 454),
        ("<@example.test:user@other.test>", 454),
        ("<user@example.test> <user@other.test>", 454),
        ("<user@other.test(@example.test>", 454),
    ],
)
def test_a_stranger_may_send_only_to_our_domains(proxy, path, code):
    with connect(proxy(FACING_THE_INTERNET).port, STRANGER) as client:
        client.mail("a@example.test")
        assert client.docmd(f"RCPT TO:{path}")[0] == code


def test_only_a_peer_can_name_the_client(proxy, sink):
    port = proxy(FACING_THE_INTERNET, skip={"networks": ["192.0.2.0/24", "127.0.0.1", "2001:db8::/32"]}).port
    with connect(port, STRANGER) as client:
        assert client.docmd("XFORWARD ADDR=192.0.2.1")[0] == 550
        transact(client, plain())
    with connect(port) as client:
        for address in ("192.0.2.1", None, "IPV6:2001:db8::1"):
            if address:
                client.docmd(f"XFORWARD ADDR={address}")
            transact(client, FORGED + plain())
    words = [status_of(delivery.data).partition(",")[0] for delivery in sink.deliveries]
    assert words == ["No", "Unscanned", "No", "Unscanned"]
    assert sink.deliveries[0].commands[0] == b"XFORWARD ADDR=127.0.0.7"


def test_after_queue_holds_what_it_would_reject(proxy, sink):
    assert (
        send(proxy({"after_queue": True}, thresholds={"reject": 10}).port, plain(b"points=10\r\n"))[0] == 250
    )
    assert header_values(sink.deliveries[0].data, "X-Imagespamd-Action") == ["quarantine"]


@pytest.mark.parametrize(
    ("fault", "scan", "code"),
    [
        ("failure", {}, 250),
        ("failure", {"on_failure": "tempfail"}, 451),
        ("overload", {}, 451),
        ("overload", {"on_overload": "accept"}, 250),
        ("bug", {}, 451),
    ],
)
def test_our_faults_are_never_permanent(proxy, sink, fault, scan, code):
    assert send(proxy(scan=scan).port, plain(f"fault={fault}\r\n".encode()))[0] == code
    assert len(sink.deliveries) == (code == 250)


@pytest.mark.parametrize("limit", ["overload", "size-limit"])
def test_what_cannot_be_held_streams_through_intact(proxy, sink, monkeypatch, limit):
    served = proxy(scan={"on_overload": "accept"})
    if limit == "overload":
        served.gate.intake.budget = 300_000
    else:
        monkeypatch.setattr(intake, "MAX_MESSAGE_BYTES", 300_000)
    data = plain(b".line\r\n" * 200_000, b"X-Filler: x\r\n" * 40_000)
    assert send(served.port, data.replace(b"From:", FORGED + b"From:", 1))[0] == 250
    intact = without_ours(sink.deliveries[0].data) == data
    assert intact
    assert ("reason=overload" in status_of(sink.deliveries[0].data)) == (limit == "overload")
    assert [len(seen) for seen in served.scanner.seen] == ([] if limit == "overload" else [300_001])
    assert (served.gate.intake.bytes, served.gate.intake.messages) == (0, 0)


def test_the_rest_of_a_deferred_message_is_not_taken_for_commands(proxy, sink):
    served = proxy()
    served.gate.intake.budget = 300_000
    with connect(served.port) as client:
        assert transact(client, plain(b"NOOP\r\n" * 300_000))[0] == 451
        assert transact(client, plain()) == (250, b"2.0.0 Kept")
    assert len(sink.deliveries) == 1


def test_connections_are_bounded(proxy, monkeypatch):
    monkeypatch.setattr(sockets, "MAX_CONNECTIONS", 1)
    port = proxy().port
    with connect(port), socket.create_connection(("127.0.0.1", port), PATIENCE) as second:
        assert second.recv(99).startswith(b"421 ")


def test_starttls_from_the_client_forgets_what_came_before(proxy, sink, certificate):
    served = proxy({"certificate": certificate})
    with connect(served.port) as client:
        client.mail("a@example.test")
        client.starttls(context=ssl.create_default_context(cafile=certificate))
        assert client.docmd("MAIL FROM:<a@example.test>")[0] == 503
        client.ehlo()
        assert not client.has_extn("starttls")
        data = plain(b"line\r\n" * 300_000)
        assert transact(client, data)[0] == 250
    assert [without_ours(delivery.data) == data for delivery in sink.deliveries] == [True]


@pytest.mark.parametrize(
    ("offered", "mode", "trusted", "code"),
    [
        (True, "encrypt", False, 250),
        (True, "verify", True, 250),
        (True, "verify", False, 451),
        (False, "encrypt", False, 451),
    ],
)
def test_starttls_to_the_next_hop(serve, certificate, server_tls, offered, mode, trusted, code):
    with Sink(tls=server_tls if offered else None) as sink:
        proxy = {
            "relay": f"127.0.0.1:{sink.port}",
            "relay_tls": mode,
            "relay_ca": certificate if trusted else None,
        }
        assert send(serve("proxy", proxy=proxy).port, plain())[0] == code
    assert [delivery.encrypted for delivery in sink.deliveries] == [True] * (code == 250)


def test_text_from_mail_stays_text_in_the_log(proxy, caplog):
    caplog.set_level(logging.INFO, "imagespamd")
    with connect(proxy().port) as client:
        client.docmd('XFORWARD IDENT=A"B')
        transact(client, plain(headers=b"Message-ID: <\x1b[2J\r\n action=reject \xff%s>\r\n"))
    [line] = wait_for(
        lambda: [each.message for each in caplog.records if each.name.startswith("image")], "it"
    )
    assert line.startswith('queue_id="A\\"B" action=accept score=0.00 status=scanned ')
    assert line.endswith(' message_id="<\\u001b[2J action=reject \\ufffd%s>" next_hop="250 2.0.0 Kept"')
