import socket

import pytest

from tests.mta.waiting import PATIENCE


@pytest.mark.parametrize(
    ("name", "asked", "answer"),
    [
        ("proxy", b"EHLO a\r\nXFORWARD ADDR=192.0.2.1\r\nQUIT\r\n", b"250 2.0.0 Ok"),
        ("spamd", b"PING SPAMC/1.5\r\n\r\n", b"PONG"),
        ("http", b"POST /scan HTTP/1.0\r\nContent-Length: 8\r\n\r\npoints=7", b'"score": 7.0'),
    ],
    ids=["proxy", "spamd", "http"],
)
def test_a_client_that_may_open_the_socket_is_trusted(serve, sink, tmp_path_factory, name, asked, answer):
    path = tmp_path_factory.mktemp("u") / "s"
    sections = {"proxy": {"relay": sink.port, "peers": []}, "spamd": {"peers": []}, "http": {}}
    serve(name, **{name: sections[name] | {"listen": str(path)}})
    with socket.socket(socket.AF_UNIX) as client:
        client.settimeout(PATIENCE)
        client.connect(str(path))
        client.sendall(asked)
        assert answer in client.makefile("rb").read()
