"""The fault suite. Each fault strikes while mail flows through the milter (behind Postfix) and the proxy.

test_faults.py runs the short form, and long_run.py the long one.
"""

import itertools
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psutil

from tests.drawing import spam_picture
from tests.mta.daemon import Daemon, http
from tests.mta.ledger import UNANSWERED, Ledger
from tests.mta.postfix import Postfix
from tests.mta.samples import POLICIES, STRICT, ham, large, spam, unseen
from tests.mta.sending import begin, connect, plain
from tests.mta.sink import Sink
from tests.mta.waiting import PATIENCE, wait_for

ROUTES = ("milter", "proxy")
BUFFER_MB = 256
DEADLINE = 6


class Rig(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self.ledger = Ledger()

    def __enter__(self):
        with ExitStack() as stack:
            self.sink = stack.enter_context(Sink())
            self.sink.keep = self.ledger.keep
            scan = {"timeout": DEADLINE, "buffer_mb": BUFFER_MB}
            self.daemon = Daemon(
                self._folder, self.sink.port, recipients=POLICIES, scan=scan, proxy={"timeout": 5}
            )
            self.postfix = Postfix.with_milter(self._folder, self.sink.port, self.daemon.ports["milter"])
            self.ports = {"milter": self.postfix.port, "proxy": self.daemon.ports["proxy"]}
            stack.enter_context(self.postfix)
            stack.enter_context(self.daemon)
            self.push(stack.pop_all())
        return self

    def send(self, route, data, is_spam=False, allowed=(250,), **envelope):
        return self.ledger.send(route, self.ports[route], data, is_spam, allowed, **envelope)

    def send_usual(self, number, allowed=(250,)):
        """Half have no picture, a quarter ham, a quarter spam; half of that is for one who rejects it."""
        route, kind = ROUTES[number % 2], number // 2 % 8
        if kind == 7:
            return self.send(route, spam(), True, {550, *allowed}, to=[STRICT])
        return self.send(route, spam() if kind == 6 else ham() if kind > 3 else plain(), kind == 6, allowed)

    @contextmanager
    def under_load(self, allowed=(250,)):
        done, numbers, first = threading.Event(), itertools.count(), len(self.ledger.entries)

        def client():
            while not done.wait(0.1):
                self.send_usual(next(numbers), allowed)

        with ThreadPoolExecutor(4) as pool:
            clients = [pool.submit(client) for _ in range(4)]
            try:
                wait_for(lambda: len(self.ledger.entries) > first + 8, "the load to start")
                yield
                last = len(self.ledger.entries)
                wait_for(lambda: len(self.ledger.entries) > last + 8, "the load to go on")
            finally:
                done.set()
            for each in clients:
                each.result()

    def settle(self):
        """Audits every message so far, and checks that the daemon holds nothing and still filters."""
        wait_for(lambda: http(self.daemon.ports["http"], "/readyz")[0] == 200, "readiness")
        for route in ROUTES:
            wait_for(lambda: self.send(route, spam(), True, (550, 451), to=[STRICT]).code == 550, "a scan")  # noqa: B023
        wait_for(
            lambda: not self.ledger.awaited(), "accepted mail to arrive", lambda: self.postfix.log[-2000:]
        )
        wait_for(lambda: self.daemon.metric("imagespamd_buffered_bytes") == 0, "the buffers to empty")
        return self.ledger.audit()

    def at_once(self, count, job):
        with ThreadPoolExecutor(count) as pool:
            return list(pool.map(job, range(count)))


def _strike_mid_scan(rig, role, then_kill):
    victims = rig.daemon.workers(role)
    assert victims
    for victim in victims:
        victim.suspend()
    with ThreadPoolExecutor() as pool:
        sending = [pool.submit(rig.send, route, unseen(spam_picture), True, (250, 451)) for route in ROUTES]
        if then_kill:
            wait_for(lambda: rig.daemon.metric("imagespamd_queue_depth", role=role), "a scan to be stuck")
            for victim in victims:
                victim.kill()
    entries = [each.result() for each in sending]
    assert 250 in [entry.code for entry in entries]  # the other may have waited out its deadline behind it
    wait_for(lambda: not any(victim.is_running() for victim in victims), f"the {role} to be replaced")


def reader_killed(rig):
    _strike_mid_scan(rig, "reader", then_kill=True)


def reader_hung(rig):
    started = time.monotonic()
    _strike_mid_scan(rig, "reader", then_kill=False)
    assert time.monotonic() - started < PATIENCE / 2  # answered by the deadline, not by a client's timeout


def model_killed(rig):
    _strike_mid_scan(rig, "model", then_kill=True)


def daemon_killed(rig):
    workers = rig.daemon.workers()
    assert workers
    with rig.under_load((250, 451, UNANSWERED)):
        rig.daemon.process.kill()
        rig.daemon.process.wait()
        wait_for(lambda: not any(map(_is_alive, workers)), "the workers to follow the daemon")
    rig.daemon.start()


def reload_under_load(rig):
    with rig.under_load():
        assert "reloaded" in rig.daemon.reload(signal.SIGUSR1)


def shutdown_under_load(rig):
    """A message that has begun is finished, and scanned."""
    workers = rig.daemon.workers()
    begun = [(connect(rig.ports[route]), *rig.ledger.open(route, spam(), True, [250])) for route in ROUTES]
    for client, _, data in begun:
        assert begin(client)[0] == 354
        client.send(data[:1000])
    with rig.under_load((250, 421, 451, UNANSWERED)):
        rig.daemon.process.terminate()
        wait_for(lambda: http(rig.daemon.ports["http"], "/readyz")[0] == 503, "the drain to start")
        for route in ROUTES:
            rig.send(route, plain(), allowed=[451])
        for client, entry, data in begun:
            client.send(data[1000:] + b".\r\n")
            entry.code = client.getreply()[0]
            client.close()
        assert rig.daemon.process.wait(PATIENCE) == 0
    assert not any(map(_is_alive, workers))
    wait_for(lambda: not rig.ledger.awaited(), "delivery")
    assert all(rig.ledger.status(entry).startswith("Yes") for _, entry, _ in begun)
    rig.daemon.start()


@contextmanager
def _next_hop_recovering(rig):
    """Postfix keeps what it has accepted meanwhile; the proxy has no queue, so its client must."""
    wait_for(lambda: not rig.ledger.awaited(), "earlier mail to arrive")
    yield
    wait_for(lambda: all(entry["queue_name"] == "deferred" for entry in rig.postfix.queue()), "deferral")
    rig.sink.script = lambda command: None


def next_hop_down(rig):
    with _next_hop_recovering(rig):
        rig.sink.stop()
        rig.send("milter", ham())
        rig.send("proxy", ham(), allowed=[451])
    rig.sink.start()
    rig.postfix.run("postqueue", "-f")


def next_hop_refusing(rig):
    for step in (b"MAIL", b"RCPT", b"DATA", b"."):
        for reply, code in [(b"452 4.3.1 Full", 452), (b"554 5.7.1 No", 554), (b"", 451)]:
            with _next_hop_recovering(rig):
                rig.sink.script = _answering(step, reply)
                rig.send("proxy", ham(), allowed=[code])
    with _next_hop_recovering(rig):
        rig.sink.script = {b".": b"452 4.3.1 Full"}.get
        rig.send("milter", ham())
    rig.postfix.run("postqueue", "-f")


def next_hop_slow(rig):
    rig.sink.script = lambda command: time.sleep(0.2)
    rig.at_once(8, rig.send_usual)
    with _next_hop_recovering(rig):
        rig.sink.script = lambda command: time.sleep(7) if command == b"DATA" else None  # past proxy.timeout
        rig.send("proxy", plain(), allowed=[451])


def client_gone_mid_data(rig):
    for route in ROUTES:
        for cut in (0, 1000, -2, None):
            entry, data = rig.ledger.open(route, ham(), False, [451])
            entry.code = 451  # as good as refused: no copy may arrive
            client = connect(rig.ports[route])
            assert begin(client)[0] == 354
            client.send(data[:cut])
            client.close()


def two_hundred_connections(rig):
    for route in ROUTES:
        all_in = threading.Barrier(200)

        def deliver(number, route=route, all_in=all_in):
            entry, data = rig.ledger.open(route, ham() if number % 4 == 0 else plain(), False, [250, 451])
            with connect(rig.ports[route]) as client:
                assert begin(client)[0] == 354
                all_in.wait(PATIENCE)
                client.send(data + b".\r\n")
                entry.code = client.getreply()[0]
            return entry.code

        assert 250 in rig.at_once(200, deliver)


def large_messages_at_once(rig, count=7):
    """More than scan.buffer_mb holds. Returns the most memory that the daemon took for them."""
    process, data = psutil.Process(rig.daemon.process.pid), large()
    before = peak = process.memory_info().rss
    for route in ROUTES:
        with ThreadPoolExecutor(1) as pool:
            flood = pool.submit(rig.at_once, count, lambda _, r=route: rig.send(r, data, True, (250, 451)))
            while not flood.done():
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.05)
        assert 250 in [entry.code for entry in flood.result()]
        rig.settle()
    assert peak - before < 2 * BUFFER_MB * 2**20  # the scanner makes copies for its workers
    return peak - before


def _answering(verb, reply):
    return lambda command: reply if command.startswith(verb) else None


def _is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


NETWORK_FAULTS = [
    next_hop_down,
    next_hop_refusing,
    next_hop_slow,
    client_gone_mid_data,
    two_hundred_connections,
]
PROCESS_FAULTS = [
    reader_killed,
    reader_hung,
    model_killed,
    reload_under_load,
    shutdown_under_load,
    daemon_killed,
]
