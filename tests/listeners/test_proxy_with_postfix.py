"""The proxy before and behind a real Postfix, on staged verdicts."""

import pytest

from tests.mta.postfix import Postfix
from tests.mta.sending import ENVELOPE, begin, connect, header_values, marked, plain, send, status_of
from tests.mta.waiting import free_port, wait_for


def test_no_second_message_can_be_smuggled_past_a_lenient_server(serve, sink, tmp_path):
    false_ends = [
        b"\n.\n",
        b"\n.\r\n",
        b"\r\n.\n",
        b"\r.\r",
        b"\r.\r\n",
        b"\r\n.\r",
        b"\r\n\0.\r\n",
        b"\r\n.\0\r\n",
    ]
    with Postfix(tmp_path, sink.port, "smtpd_forbid_bare_newline = no\n") as postfix:

        def smuggle(port, false_end):
            (outer, first), (inner, second) = marked(plain(b"one")), marked(plain())
            client = connect(port)
            assert begin(client)[0] == 354
            client.send(first + false_end + ENVELOPE + second + b".\r\n")
            assert client.getreply()[0] == 250
            carried = outer in sink.receive(inner).data
            client.close()
            return not carried

        assert smuggle(postfix.port, b"\n.\n"), "this Postfix is not lenient, so the test proves nothing"
        port = serve("proxy", proxy={"relay": f"127.0.0.1:{postfix.port}"}).port
        assert [false_end for false_end in false_ends if smuggle(port, false_end)] == []


def test_a_message_sent_with_its_mbox_line_keeps_its_headers(serve, sink, tmp_path):
    with Postfix(tmp_path, sink.port) as postfix:
        port = serve("proxy", proxy={"relay": f"127.0.0.1:{postfix.port}"}).port
        mark, data = marked(plain())
        assert send(port, b"From sender@example.test Mon Mar  2 10:00:00 2026\r\n" + data)[0] == 250
        arrived = sink.receive(mark).data
    assert (header_values(arrived, "Subject"), status_of(arrived)[:3]) == (["Hello"], "No,")


@pytest.mark.parametrize("mode", ["before-queue", "after-queue"])
def test_overload_does_not_send_mail_round_the_filter(serve, sink, tmp_path, mode):
    reinjection = free_port()
    proxy = serve("proxy", proxy={"relay": f"127.0.0.1:{reinjection}"})
    with Postfix.with_proxy(tmp_path, sink.port, mode, proxy.port, reinjection) as postfix:
        code, _ = send(postfix.port, plain(b"fault=overload\r\n"))
        assert code == (451 if mode == "before-queue" else 250)
        if code == 250:
            wait_for(lambda: sink.deliveries or "status=deferred" in postfix.log, "the first try")
        # Ten, since a Postfix that chose between the two addresses by chance would send some unscanned.
        for _ in range(10):
            mark, data = marked(plain())
            assert send(postfix.port, data)[0] == 250
            assert status_of(sink.receive(mark).data).startswith("No,")
    assert not sink.holding(b"fault=overload")
