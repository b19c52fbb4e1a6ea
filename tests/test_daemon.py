"""Starting, reloading and stopping the real daemon."""

import json
import os
import resource
import signal
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.mta.daemon import Daemon, http
from tests.mta.exim import Exim
from tests.mta.milter_client import MilterClient
from tests.mta.postfix import Postfix
from tests.mta.samples import FORGED, STRICT, spam
from tests.mta.sandbox import USERS
from tests.mta.sending import GTUBE, begin, connect, header_values, marked, plain, send, status_of, transact
from tests.mta.sendmail import Sendmail
from tests.mta.sink import Sink
from tests.mta.waiting import PATIENCE, wait_for


def fails_to_start(daemon):
    daemon.launch()
    assert daemon.process.wait(PATIENCE) == 2
    [line] = daemon.log.splitlines()
    return line


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"scan": {"timeot": 1}}, "did you mean timeout?"),
        ({"model": {"path": "absent.pt"}}, "absent.pt"),
        ({"ocr": {"engine": "pytesseract", "languages": ["zzz"]}}, "tesseract-ocr-zzz"),
    ],
)
def test_a_fault_stops_the_start_with_one_line(tmp_path, settings, words):
    assert words in fails_to_start(Daemon(tmp_path, **settings))


def test_a_busy_port_stops_the_start_with_one_line(tmp_path):
    daemon = Daemon(tmp_path)
    with socket.create_server(("127.0.0.1", daemon.ports["milter"])):
        line = fails_to_start(daemon)
    assert f"milter.listen: cannot listen on 127.0.0.1:{daemon.ports['milter']}: it is already in use" in line


def test_the_milter_on_a_unix_socket(tmp_path_factory):
    folder = tmp_path_factory.mktemp("u")
    path = folder / "s"  # short enough for a socket; each MTA gets it moved into its own sandbox
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(path))
    with Sink() as sink:
        postfix = Postfix.with_milter(folder, sink.port, "unix:imagespamd/s", chroot=True)
        postfix.make_folder("var/spool/postfix/imagespamd")
        sendmail = Sendmail(folder, sink.port, "local:/run/s")
        with Daemon(folder, milter={"listen": f"unix:{path}", "group": USERS["postfix"]}):
            assert (stat.S_IMODE(path.stat().st_mode), path.stat().st_gid) == (0o660, USERS["postfix"])
            for mta, place in [(postfix, "var/spool/postfix/imagespamd/s"), (sendmail, "run/s")]:
                moved = path.rename(mta.root / place)
                with mta:
                    mark, data = marked(spam())
                    assert send(mta.port, data)[0] == 250
                    assert status_of(sink.receive(mark).data).startswith("Yes"), mta.log
                moved.rename(path)
    assert not path.exists()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with (
        Sink() as sink,
        Daemon(folder, sink.port, thresholds={"reject": 10}) as daemon,
        Postfix.with_milter(folder, sink.port, daemon.ports["milter"]) as postfix,
        Exim(folder, sink.port, daemon.ports["spamd"]) as exim,
    ):
        ports = [postfix.port, exim.port, daemon.ports["proxy"]]
        yield SimpleNamespace(sink=sink, daemon=daemon, ports=ports)


def test_the_log_names_the_listeners_and_the_model(site):
    ready = site.daemon.log.splitlines()[0]
    assert all(f"{name}=127.0.0.1:{port}" in ready for name, port in site.daemon.ports.items())
    assert "device=cpu" in ready


def test_no_process_can_dump_core(site):
    for pid in (site.daemon.process.pid, *(worker.pid for worker in site.daemon.workers())):
        assert resource.prlimit(pid, resource.RLIMIT_CORE) == (0, 0)


@pytest.mark.parametrize("settings", [{"scan": {"timeout": "soon"}}, {"model": {"path": "absent.pt"}}])
def test_a_failed_reload_keeps_the_old_settings_and_model(site, settings):
    daemon, good = site.daemon, dict(site.daemon.settings)
    failures = daemon.metric("imagespamd_reloads_total", result="failed")
    daemon.configure(dry_run=True, **settings)
    assert "reload failed" in daemon.reload()
    daemon.settings = good
    assert daemon.metric("imagespamd_reloads_total", result="failed") == failures + 1
    assert [send(port, spam())[0] for port in site.ports] == [550] * 3


def test_a_dry_run_starts_by_reload_on_connections_that_stay_open(site):
    daemon, clients = site.daemon, [connect(port) for port in site.ports]
    assert [transact(client, spam())[0] for client in clients] == [550] * 3
    daemon.configure(dry_run=True, proxy=None)  # it serves until a restart, and must keep its next hop
    assert "dry_run=true" in daemon.reload(signal.SIGHUP)
    assert "proxy.listen has changed, which takes a restart" in daemon.log
    for client in clients:
        mark, data = marked(FORGED + spam())
        assert transact(client, data, to=[STRICT])[0] == 250
        arrived = site.sink.receive(mark).data
        assert status_of(arrived).endswith("dry-run=reject")
        assert header_values(arrived, "X-Spam-Flag") == []
        client.quit()
    assert daemon.metric("imagespamd_dry_run_messages_total", action="reject") == 3
    assert daemon.log.count("action=accept dry_run=reject") == 3


def test_on_failure_tempfail_reaches_every_mta(site):
    daemon = site.daemon
    daemon.configure(dry_run=False, scan={"on_failure": "tempfail", "timeout": 2})
    old = daemon.workers("reader")
    daemon.reload()
    wait_for(lambda: not any(reader.is_running() for reader in old), "the old workers to end")
    for reader in daemon.workers("reader"):
        reader.suspend()
    with ThreadPoolExecutor() as pool:
        assert [reply[0] for reply in pool.map(lambda port: send(port, spam(92)), site.ports)] == [451] * 3
    assert json.loads(http(daemon.ports["http"], "/scan", plain(GTUBE))[1])["action"] == "reject"


def test_clients_that_stall_do_not_hold_up_the_shutdown(tmp_path):
    with Sink() as sink, Daemon(tmp_path, sink.port, drain_timeout=0.2) as daemon:
        with MilterClient(daemon.ports["milter"]) as mta, closing(connect(daemon.ports["proxy"])) as client:
            mta.step(b"M", b"<sender@example.test>\0")
            assert begin(client)[0] == 354
            client.send(plain())
            assert daemon.stop() == 0
            assert client.getreply()[0] == 421
        assert "2 messages are left to their MTAs" in daemon.log
        assert "Traceback" not in daemon.log
        assert not sink.deliveries


def test_when_libmilter_takes_a_signal_the_daemon_ends_and_says_so(tmp_path):
    with Daemon(tmp_path) as daemon:
        # A signal sent to a thread's id goes to that thread if it waits for one, as libmilter's does.
        [waiter] = wait_for(lambda: signal_waiters(daemon.process.pid), "libmilter's signal thread")
        os.kill(waiter, signal.SIGHUP)
        assert daemon.process.wait(PATIENCE) == 1
    assert "libmilter has stopped" in daemon.log


def signal_waiters(pid):
    threads = Path(f"/proc/{pid}/task").iterdir()
    return [int(thread.name) for thread in threads if "sigtimedwait" in (thread / "wchan").read_text()]
