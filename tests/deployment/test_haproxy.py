"""Postfix, through a real HAProxy, to two daemons on one PostgreSQL, from the files in etc/haproxy."""

import itertools
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psutil
import pytest
import yaml

from tests.drawing import encode, ham_picture, message, spam_picture, text_picture
from tests.learning.postgres import Postgres
from tests.mta.daemon import Daemon, http
from tests.mta.ledger import Ledger
from tests.mta.postfix import Postfix
from tests.mta.samples import ham, spam, unseen
from tests.mta.sandbox import Sandbox, snippet
from tests.mta.sink import Sink
from tests.mta.waiting import free_port, wait_for

PORTS = {"milter": 11340, "http": 11341, "spamd": 11342}
SENDERS = 6
TOKEN = {"Authorization": "Bearer sesame"}
MENU = "Lunch this week\nTomato soup with fresh bread\nLentil stew or baked cod, then\napple crumble"


def addresses(host, daemon):
    return {f"{host}:{port}": f"127.0.0.1:{daemon.ports[name]}" for name, port in PORTS.items()}


def filter_host(folder, database):
    daemon = Daemon(folder)
    ours = addresses("192.0.2.11", daemon) | {"192.0.2.0/24": "127.0.0.0/8"}
    daemon.configure(**yaml.safe_load(snippet("haproxy/imagespamd.yaml", ours)))
    daemon.configure(state={"url": database}, http={"token": "sesame"})
    return daemon


class HAProxy(Sandbox):
    command = ("haproxy", "-db", "-n", "200", "-f", "/etc/haproxy.cfg")

    def __init__(self, folder, first, second):
        super().__init__(folder)
        self.port, self.spamd = free_port(), free_port()
        ours = addresses("192.0.2.11", first) | addresses("192.0.2.12", second)
        ours |= {"127.0.0.1:11340": f"127.0.0.1:{self.port}", "127.0.0.1:11342": f"127.0.0.1:{self.spamd}"}
        self.write("etc/haproxy.cfg", snippet("haproxy/imagespamd.cfg", ours))


@pytest.fixture
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as running:
        database = running.enter_context(Postgres(folder)).new_database()
        daemons = [filter_host(tmp_path_factory.mktemp("filter"), database) for _ in range(2)]
        with ThreadPoolExecutor() as pool:  # together, so that they race to create the tables
            list(pool.map(running.enter_context, daemons))
        sink = running.enter_context(Sink())
        haproxy = running.enter_context(HAProxy(folder, *daemons))
        main = snippet("haproxy/main.cf", {11340: haproxy.port})
        yield daemons, haproxy, running.enter_context(Postfix(folder, sink.port, main)), sink


@contextmanager
def load(ledger, port):
    """Senders who try again after a 4xx, as mail servers do. At the end all their mail has been accepted."""
    enough = threading.Event()

    def sender():
        fresh = [(unseen(ham_picture), False), (unseen(spam_picture), True)]
        for data, is_spam in itertools.chain(fresh, itertools.cycle([(ham(), False), (spam(), True)])):
            wait_for(
                lambda mail=(data, is_spam): ledger.send("mx", port, *mail, {250, 451}).code == 250, "250"
            )
            if enough.is_set():
                return

    with ThreadPoolExecutor(SENDERS) as pool:
        senders = [pool.submit(sender) for _ in range(SENDERS)]
        try:
            yield
        finally:
            enough.set()
    for each in senders:
        each.result()


def messages(daemon):
    return daemon.metric("imagespamd_messages_total")


def kill_while_busy(daemon):
    """Frozen first, so that it surely dies with sessions open."""

    def sessions():
        established = [each for each in psutil.net_connections() if each.status == psutil.CONN_ESTABLISHED]
        return sum(each.laddr.port == daemon.ports["milter"] for each in established)

    daemon.process.send_signal(signal.SIGSTOP)
    try:
        wait_for(lambda: sessions() >= 2, "sessions to be in its hands")
    finally:
        daemon.process.kill()


def test_killing_a_daemon_under_load_loses_no_mail_and_lets_none_past(cluster):
    (doomed, survivor), haproxy, postfix, sink = cluster
    ledger, menu = Ledger(), encode(text_picture(MENU))
    sink.keep = ledger.keep
    assert http(doomed.ports["http"], "/learn/spam", menu, TOKEN)[0] == 200

    with load(ledger, postfix.port):
        wait_for(lambda: min(messages(doomed), messages(survivor)) >= 20, "both to take mail")
        kill_while_busy(doomed)
        so_far = messages(survivor)
        wait_for(lambda: messages(survivor) >= so_far + 40, "the other to take over")
        wait_for(lambda: "imagespamd-milter/filter1 is DOWN" in haproxy.log, "HAProxy to notice")
    wait_for(lambda: not ledger.awaited(), "deliveries")

    assert 1 <= ledger.audit()["mx", 451] <= SENDERS  # only those in its hands
    statuses = Counter(ledger.status(each).partition(",")[0] for each in ledger.entries if each.code == 250)
    assert set(statuses) == {"Yes", "No"}
    assert not postfix.queue()
    # What the dead one was told lives on, and spamd's clients find the other too.
    assert (
        b"SITE_SPAM"
        in haproxy.run(
            "spamc", "-x", "-y", "-d", "127.0.0.1", "-p", haproxy.spamd, input=message(menu)
        ).stdout
    )
