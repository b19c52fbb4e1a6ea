"""libmilter's own traps."""

import socket
import struct
from contextlib import ExitStack, contextmanager

import milter
import pytest

from tests.mta.milter_client import EVERY_OPTION, MilterClient
from tests.mta.samples import spam
from tests.mta.sending import plain
from tests.mta.waiting import wait_for


@contextmanager
def readers_paused(daemon):
    readers = daemon.workers("reader")
    for reader in readers:
        reader.suspend()
    try:
        yield
    finally:
        for reader in readers:
            if reader.is_running():
                reader.resume()


@pytest.mark.parametrize("offered", [EVERY_OPTION, 0], ids=["few replies", "a reply to everything"])
def test_a_header_name_that_pymilter_cannot_decode_does_not_end_the_scan(daemon, offered):
    with MilterClient(daemon.ports["milter"], offered) as client:
        client.submit(b"X-Gr\xfc\xdfe: 1\r\n" + spam())
        assert b"X-Imagespamd-Status\0Yes, " in client.answer()


def test_over_tcp_the_mta_waits_for_us_only_at_mail_data_and_the_end(daemon):
    with MilterClient(daemon.ports["milter"]) as client:
        for unanswered in (
            milter.P_NR_CONN,
            milter.P_NR_RCPT,
            milter.P_NR_HDR,
            milter.P_NR_BODY,
            milter.P_NOHELO,
        ):
            assert client.protocol & unanswered
        assert not client.protocol & (milter.P_NODATA | milter.P_NR_DATA | milter.P_NR_MAIL)


def test_messages_that_wait_for_a_scan_hold_up_no_other(daemon):
    data = spam(90)
    with ExitStack() as stack:
        clients = [stack.enter_context(MilterClient(daemon.ports["milter"])) for _ in range(41)]
        with readers_paused(daemon):
            for client in clients[1:]:
                client.submit(data)
            least = 40 * (len(data) - 100)
            wait_for(lambda: daemon.metric("imagespamd_buffered_bytes") > least, "all to be taken in")
            clients[0].submit(plain())
            assert b"X-Imagespamd-Status\0No, " in clients[0].answer()
        assert all(b"X-Imagespamd-Status\0Yes, " in client.answer() for client in clients[1:])


def test_a_long_scan_reports_progress_and_ends_when_the_mta_leaves(daemon):
    with readers_paused(daemon):
        with MilterClient(daemon.ports["milter"]) as client:
            client.submit(spam(91))
            assert client.recv(5) == b"\0\0\0\1p"
            # A reset, since the first write after an orderly close still succeeds.
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        wait_for(lambda: daemon.metric("imagespamd_buffered_bytes") == 0, "the message to be dropped")
