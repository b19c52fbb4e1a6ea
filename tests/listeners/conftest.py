"""The real listeners, in this process, on a scanner that takes its verdict from the message's text."""

import asyncio
import re
import ssl
import subprocess
import threading
from contextlib import ExitStack

import pytest

from imagespamd.config import Settings
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.http import HttpListener
from imagespamd.listeners.proxy import ProxyListener
from imagespamd.listeners.spamd import SpamdListener
from imagespamd.listeners.tls import load_tls
from imagespamd.scanning.verdict import Verdict
from tests.mta.sink import Sink
from tests.mta.waiting import PATIENCE, free_port

LISTENERS = {"proxy": ProxyListener, "spamd": SpamdListener, "http": HttpListener}


class LiteralScanner:
    """`points=12` scores 12, `fault=failure` fails, and `fault=bug` raises."""

    ready = True

    def __init__(self):
        self.seen = []

    async def scan(self, data, thorough=False):
        self.seen.append(data)
        if b"fault=bug" in data:
            raise RuntimeError("a bug")
        if fault := re.search(rb"fault=(\w+)", data):
            return Verdict("unscanned", gaps=("staged",), fault=fault[1].decode())
        points = re.search(rb"points=([-\d.]+)", data)
        return Verdict("scanned", tests={"IMAGE": float(points[1])} if points else {})


class Served:
    def __init__(self, name, sections):
        self.port = free_port()
        sections[name] = {"listen": f"127.0.0.1:{self.port}"} | sections.get(name, {})
        settings = Settings.model_validate(sections)
        self.scanner = LiteralScanner()
        self.gate = Gate(self.scanner, settings, load_tls(settings.proxy))
        self.gate.is_open = True
        self.listener = LISTENERS[name](self.gate)
        self._started, self._done = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(),), daemon=True)

    async def _serve(self):
        await self.listener.start()
        self._started.set()
        await asyncio.to_thread(self._done.wait)
        await self.listener.stop()

    def __enter__(self):
        self._thread.start()
        assert self._started.wait(PATIENCE)
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join(PATIENCE)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda name, **sections: stack.enter_context(Served(name, sections))


@pytest.fixture
def sink():
    with Sink() as sink:
        yield sink


@pytest.fixture
def proxy(serve, sink):
    def start(proxy=None, **sections):
        return serve("proxy", proxy={"relay": f"127.0.0.1:{sink.port}"} | (proxy or {}), **sections)

    return start


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate for 127.0.0.1, with its key, in one file."""
    path = tmp_path_factory.mktemp("tls") / "both.pem"
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    made = subprocess.run([*request.split(), "-keyout", "/dev/stdout"], capture_output=True, check=True)
    path.write_bytes(made.stdout)
    return path


@pytest.fixture
def server_tls(certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    return context
