"""Every MTA, set up by its shipped snippet, does the same thing with the same mail."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.mta.daemon import Daemon
from tests.mta.exim import Exim
from tests.mta.postfix import Postfix
from tests.mta.samples import CAREFUL, FORGED, POLICIES, STRICT, ham, spam
from tests.mta.sending import (
    GTUBE,
    connect,
    header_values,
    marked,
    plain,
    send,
    status_of,
    transact,
    without_ours,
)
from tests.mta.sendmail import Sendmail
from tests.mta.sink import Sink
from tests.mta.waiting import free_port, wait_for

SYSTEMS = ["postfix-milter", "sendmail", "exim", "before-queue", "after-queue"]


def mail_system(name, folder, sink, ports, reinjection):
    match name:
        case "postfix-milter":
            return Postfix.with_milter(folder, sink.port, ports["milter"])
        case "sendmail":
            return Sendmail(folder, sink.port, f"inet:{ports['milter']}@127.0.0.1")
        case "exim":
            return Exim(folder, sink.port, ports["spamd"])
    return Postfix.with_proxy(folder, sink.port, name, ports["proxy"], reinjection)


@pytest.fixture(scope="module")
def looping_daemon(tmp_path_factory):
    """Its proxy relays back into Postfix. After-queue is left for XFORWARD to reveal."""
    with Daemon(tmp_path_factory.mktemp("looping"), recipients=POLICIES) as daemon:
        yield daemon


@pytest.fixture(scope="module", params=SYSTEMS)
def system(request, tmp_path_factory, looping_daemon):
    with ExitStack() as stack:
        sink = stack.enter_context(Sink())
        folder = tmp_path_factory.mktemp(request.param)
        mta = mail_system(request.param, folder, sink, looping_daemon.ports, looping_daemon.relay)
        stack.enter_context(mta)

        def deliver(data, **envelope):
            mark, data = marked(data)
            assert send(mta.port, data, **envelope)[0] == 250, mta.log[-2000:]
            return data, sink.receive(mark).data

        yield SimpleNamespace(name=request.param, mta=mta, sink=sink, deliver=deliver)


def test_spam_is_tagged(system):
    sent, arrived = system.deliver(spam())
    assert status_of(arrived).startswith("Yes, score=")
    assert header_values(arrived, "X-Spam-Flag") == ["YES"]
    assert without_ours(arrived) == sent


@pytest.mark.parametrize("make", [ham, plain])
def test_other_mail_is_clean(system, make):
    sent, arrived = system.deliver(make(), to=[STRICT])
    assert status_of(arrived).startswith("No, score=")
    assert header_values(arrived, "X-Spam-Flag") == []
    assert header_values(arrived, "X-Spam-Status")[0].startswith("No, ")
    assert without_ours(arrived) == sent


def test_forged_headers_are_replaced(system):
    lies = b"X-Spam-Flag: NO\r\nX-Spam-Status: No, score=-9\r\nx-spam-flag: no\r\n"
    _, arrived = system.deliver(FORGED + lies + spam())
    assert status_of(arrived).startswith("Yes, ")
    assert "quarantine" not in header_values(arrived, "X-Imagespamd-Action")
    assert header_values(arrived, "X-Spam-Flag") == ["YES"]
    assert [status[:4] for status in header_values(arrived, "X-Spam-Status")] == ["Yes,"]


def test_another_filters_verdict_is_not_lowered(system):
    _, arrived = system.deliver(b"X-Spam-Flag: YES\r\nX-Spam-Status: Yes, score=7\r\n" + ham())
    assert header_values(arrived, "X-Spam-Flag") == ["YES"]
    assert header_values(arrived, "X-Spam-Status") == ["Yes, score=7"]


def test_spam_is_rejected_unless_that_would_bounce(system):
    mark, data = marked(spam())
    code, text = send(system.mta.port, data, to=[STRICT])
    if system.name == "after-queue":
        assert code == 250
        [queue_id] = wait_for(system.mta.held, "the hold", lambda: system.mta.log)
        system.mta.run("postsuper", "-d", queue_id)
    else:
        assert code == 550
        assert b"looks like spam" in text
    system.deliver(plain())
    assert not system.sink.holding(mark)


@pytest.mark.parametrize(
    "to",
    [
        [*(f"a/{n}@strict.test" for n in range(30)), "other@example.test"],
        ["Postmaster@strict.test"],
        ["abuse@careful.test"],
    ],
)
def test_spam_is_only_tagged_when_one_recipient_must_get_it(system, to):
    mark, data = marked(spam())
    assert send(system.mta.port, data, to=to)[0] == 250
    arrived = wait_for(lambda: system.sink.holding(mark), "delivery")
    assert status_of(arrived[0].data).startswith("Yes, ")


def test_held_mail_can_be_released(system):
    mark, data = marked(spam())
    assert send(system.mta.port, data, to=[CAREFUL])[0] == 250
    [queue_id] = wait_for(system.mta.held, "the hold", lambda: system.mta.log)
    system.deliver(plain())
    assert not system.sink.holding(mark)
    system.mta.release(queue_id)
    assert without_ours(system.sink.receive(mark).data) == data


def test_a_held_message_can_be_forwarded(system):
    forward = plain(FORGED + plain(), headers=b"MIME-Version: 1.0\r\nContent-Type: message/rfc822\r\n")
    sent, arrived = system.deliver(forward)
    assert without_ours(arrived) == sent


def test_messages_on_one_connection_do_not_mix(system):
    with connect(system.mta.port) as client:
        client.docmd("MAIL FROM:<given-up@example.test>")
        client.docmd("RCPT TO:<postmaster@example.test>")
        client.rset()
        for data, word in [(plain(GTUBE + b"\r\n", FORGED), "Yes"), (plain(), "No"), (spam(), "Yes")]:
            mark, data = marked(data)
            assert transact(client, data, sender="<>")[0] == 250
            assert status_of(system.sink.receive(mark).data).startswith(word)


@pytest.mark.parametrize("name", SYSTEMS)
def test_mail_flows_while_the_daemon_is_down(name, tmp_path):
    nobody = dict.fromkeys(["milter", "proxy", "spamd"], free_port())
    with Sink() as sink, mail_system(name, tmp_path, sink, nobody, free_port()) as mta:
        mark, data = marked(spam())
        assert send(mta.port, data, to=[STRICT])[0] == 250, mta.log[-2000:]
        assert without_ours(sink.receive(mark).data) == data
