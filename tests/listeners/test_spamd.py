import socket
import zlib

import pytest

from tests.mta.sending import plain
from tests.mta.waiting import PATIENCE

SPAM = plain(b"points=12.34\r\n")


def ask(port, request, source="127.0.0.1"):
    with socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0)) as client:
        client.sendall(request)
        client.shutdown(socket.SHUT_WR)
        return client.makefile("rb").read()


def request(line, data=SPAM, headers=""):
    return f"{line}\r\n{headers}Content-length: {len(data)}\r\n\r\n".encode() + data


OK = b"SPAMD/1.1 0 EX_OK\r\n"
YES = b"Spam: True ; 12.3 / 5.0\r\n\r\n"


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        (b"PING SPAMC/1.5\r\n\r\n", b"SPAMD/1.5 0 PONG\r\n"),
        (request("CHECK SPAMC/1.5"), OK + YES),
        (b"CHECK SPAMC/1.2\n\n" + SPAM, OK + YES),
        (request("CHECK SPAMC/1.5", zlib.compress(b" " * 999_999 + SPAM), "Compress: zlib\r\n"), OK + YES),
        (request("CHECK SPAMC/1.5", b"points=4.96"), OK + b"Spam: False ; 4.9 / 5.0\r\n\r\n"),
        (request("SYMBOLS SPAMC/1.5"), OK + b"Content-length: 5\r\n" + YES + b"IMAGE"),
        (request("SYMBOLS SPAMC/1.2"), OK + YES + b"IMAGE"),
        (request("CHECK SPAMC/1.5", b"fault=overload"), b"SPAMD/1.1 75 EX_TEMPFAIL\r\n\r\n"),
        (request("SKIP SPAMC/1.5"), b"SPAMD/1.1 69 EX_UNAVAILABLE\r\n\r\n"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_answers(serve, asked, answer):
    assert ask(serve("spamd").port, asked) == answer


@pytest.mark.parametrize(
    "asked",
    [
        b"",
        b"GET / HTTP/1.1\r\n\r\n",
        b"x" * 200_000,
        request("CHECK SPAMC/1.5")[:-1],
        b"CHECK SPAMC/1.5\r\nContent-length: -1\r\n\r\n",
        b"CHECK SPAMC/1.5\r\nContent-length: lots\r\n\r\n",
        request("CHECK SPAMC/1.5", headers="A: b\r\n" * 99),
        request("CHECK SPAMC/1.5", headers="Compress: zlib\r\n"),
        request("CHECK SPAMC/1.5", zlib.compress(SPAM)[:-9], "Compress: zlib\r\n"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_broken_request_is_never_called_clean(serve, asked):
    served = serve("spamd")
    assert ask(served.port, asked) == b"SPAMD/1.1 76 EX_PROTOCOL\r\n\r\n"
    assert (served.scanner.seen, served.gate.intake.messages) == ([], 0)


def test_process_returns_the_whole_message(serve):
    data = SPAM + b"more\r\n" * 99_999
    head, _, body = ask(serve("spamd").port, request("PROCESS SPAMC/1.5", data)).partition(b"\r\n\r\n")
    assert f"Content-length: {len(body)}\r\n".encode() in head
    assert body.startswith(b"X-Imagespamd-Status: Yes")
    assert body.endswith(data)


def test_process_never_returns_part_of_a_message(serve):
    served = serve("spamd", scan={"on_overload": "accept"})
    served.gate.intake.budget = 200_000
    answer = ask(served.port, request("PROCESS SPAMC/1.5", SPAM + b"x" * 3_000_000))
    assert answer == b"SPAMD/1.1 69 EX_UNAVAILABLE\r\n\r\n"


def test_the_user_selects_thresholds(serve):
    port = serve("spamd", recipients={"lax.test": {"tag": 20}}).port
    assert b"False ; 12.3 / 20.0" in ask(port, request("CHECK SPAMC/1.5", headers="User: a@lax.test\r\n"))
    assert YES in ask(port, request("CHECK SPAMC/1.5", headers="User: a@lax.test, b@other.test\r\n"))


def test_a_dry_run_gives_clients_no_score_to_act_on(serve):
    data = b"X-Spam-Status: Yes, score=9\r\n" + SPAM
    answer = ask(serve("spamd", dry_run=True).port, request("HEADERS SPAMC/1.5", data))
    assert b"Spam: False ; 0.0 / 5.0" in answer
    assert answer.endswith(b"X-Spam-Status: No, score=0.0 required=5.0 tests=none autolearn=disabled\r\n\r\n")


def test_only_peers_are_served(serve):
    port = serve("spamd", spamd={"peers": ["127.0.0.1"]}).port
    assert ask(port, request("CHECK SPAMC/1.5"), "127.0.0.7") == b"SPAMD/1.1 77 EX_NOPERM\r\n\r\n"
