import json

import pytest

from imagespamd.endpoint import Endpoint
from tests.mta.daemon import http


def test_scan_takes_recipients(serve):
    port = serve("http", recipients={"strict.test": {"reject": 10}}).port
    for query, action in [("", "tag"), ("?recipient=a@strict.test", "reject")]:
        status, body = http(port, f"/scan{query}", b"points=12")
        assert (status, json.loads(body)["action"], json.loads(body)["score"]) == (200, action, 12)


@pytest.mark.parametrize(
    ("data", "headers", "status"),
    [
        (b"x" * 5_000_000, {}, 200),
        (b"", {}, 400),
        (b"not gzip", {"Content-Encoding": "gzip"}, 400),
        (b"--x", {"Content-Type": "multipart/form-data; boundary=x"}, 415),
        (b"fault=overload", {}, 503),
    ],
    ids=["large", "empty", "bad encoding", "form", "overload"],
)
def test_scan_statuses(serve, data, headers, status):
    assert http(serve("http").port, "/scan", data, headers)[0] == status


@pytest.mark.parametrize(
    ("given", "status"),
    [("Bearer s3cret", 200), ("Bearer s3cre", 401), ("Basic s3cret", 401), ("Bearer é", 401), ("", 401)],
)
def test_a_token_guards_scan_alone(serve, given, status):
    port = serve("http", http={"token": "s3cret"}).port
    assert http(port, "/scan", b"x", {"Authorization": given})[0] == status
    assert http(port, "/metrics")[0] == 200


def test_opening_metrics_to_the_network_does_not_open_scan(serve, monkeypatch):
    monkeypatch.setattr(Endpoint, "is_local", False)
    port = serve("http").port
    status, body = http(port, "/scan", b"x")
    assert (status, b"http.token" in body) == (403, True)
    assert b"imagespamd_buffered_bytes" in http(port, "/metrics")[1]


def test_health_and_readiness(serve):
    served = serve("http")

    def statuses():
        return [http(served.port, path)[0] for path in ("/healthz", "/readyz")]

    assert statuses() == [200, 200]
    served.scanner.ready = False
    assert statuses() == [200, 503]
    served.scanner.ready, served.gate.is_open = True, False
    assert statuses() == [200, 503]
    assert http(served.port, "/scan", b"x")[0] == 503
