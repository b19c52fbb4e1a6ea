import pytest

from tests.mta.daemon import Daemon
from tests.mta.samples import POLICIES
from tests.mta.sink import Sink


@pytest.fixture(scope="session")
def sink():
    with Sink() as sink:
        yield sink


@pytest.fixture(scope="session")
def daemon(tmp_path_factory, sink):
    """Shared, so no test may change it. Its proxy relays to `sink`."""
    skip = {
        "authenticated": True,
        "networks": ["127.0.0.9"],
        "senders": ["bank.example"],
        "authserv_id": "edge.example.test",
    }
    with Daemon(tmp_path_factory.mktemp("daemon"), sink.port, recipients=POLICIES, skip=skip) as daemon:
        yield daemon
