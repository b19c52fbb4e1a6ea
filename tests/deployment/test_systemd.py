"""The units, by systemd's own analyser, and the daemon's side of the notify protocol."""

import json
import re
import socket

import pytest

from tests.mta.daemon import COMMAND, Daemon
from tests.mta.sandbox import PROJECT, Sandbox
from tests.mta.sending import plain, send
from tests.mta.sink import Sink
from tests.mta.waiting import PATIENCE

SERVICES = ["imagespamd.service", "imagespamd-refit.service"]


@pytest.mark.parametrize("gpu", [False, True])
def test_the_units_are_sound_and_confined(tmp_path, gpu):
    machine = Sandbox(tmp_path)
    for unit in (PROJECT / "systemd").glob("imagespamd*"):
        text = unit.read_text().replace("/opt/imagespamd/current/bin/imagespamd", COMMAND)
        machine.write(f"etc/units/{unit.name}", text)
    if gpu:
        machine.write("etc/units/imagespamd.service.d/gpu.conf", (PROJECT / "systemd/gpu.conf").read_text())
    units = [f"/etc/units/{name}" for name in (*SERVICES, "imagespamd-refit.timer")]
    # It only warns of an unknown key.
    assert machine.run("systemd-analyze", "verify", "--recursive-errors=no", *units).stderr == b""
    for unit in units[:2]:
        machine.run("systemd-analyze", "security", "--offline=yes", "--threshold=20", unit)


def test_both_services_have_one_sandbox():
    daemon, refit = ((PROJECT / "systemd" / name).read_text() for name in SERVICES)
    assert re.search("(?ms)^User=.*", refit)[0] in daemon


def test_the_daemon_reports_to_systemd_and_logs_json(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{tmp_path}"[:100])
    monkeypatch.setenv("WATCHDOG_USEC", "2000000")
    monkeypatch.setenv("IMAGESPAMD_LOG_FORMAT", "json")
    hostile = '<a", "action": "tag\\n@example.test>'

    def told():
        while (news := manager.recv(4096).decode()) == "WATCHDOG=1":
            pass
        return news

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager, Sink() as sink:
        manager.bind(f"\0{tmp_path}"[:100])
        manager.settimeout(PATIENCE)
        daemon = Daemon(tmp_path, sink.port, drain_timeout=100)
        daemon.launch()
        try:
            assert re.fullmatch(r"READY=1\nSTATUS=model=\S+ device=cpu", told())
            assert send(daemon.ports["proxy"], plain(headers=f"Message-ID: {hostile}\r\n".encode()))[0] == 250
            assert [manager.recv(4096) for _ in range(2)] == [b"WATCHDOG=1"] * 2
            daemon.configure(dry_run="perhaps")
            daemon.reload()
            assert told().startswith("RELOADING=1\n")
            assert re.fullmatch(r"READY=1\nSTATUS=.* reload=failed", told())
            assert daemon.metric("imagespamd_reload_failed") == 1
            daemon.process.terminate()
            assert told() == "STOPPING=1\nEXTEND_TIMEOUT_USEC=115000000"
        finally:
            daemon.stop()

    daemon.launch()  # with the bad setting
    assert daemon.process.wait(PATIENCE) == 2
    entries = [json.loads(line) for line in daemon.log.splitlines()]
    [mail] = [entry for entry in entries if "action" in entry]
    assert (mail["action"], mail["pictures"], mail["message_id"]) == ("accept", 0, hostile)
    assert isinstance(mail["score"], float)
    assert entries[-1]["level"] == "error" and "dry_run" in entries[-1]["message"]
