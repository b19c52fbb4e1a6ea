"""What the daemon declines to learn or record."""

import asyncio

import pytest

from imagespamd.config import Settings
from imagespamd.learning import schema
from imagespamd.learning.site import Site
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.http import HttpListener
from imagespamd.listeners.intake import Intake, Message
from imagespamd.listeners.reporting import MOST_WAITING, NotLearned, Reporting
from imagespamd.listeners.spamd import SpamdListener
from imagespamd.listeners.tls import load_tls
from imagespamd.policy.envelope import Envelope
from imagespamd.scanning.verdict import Verdict
from tests.learning.made_up import mail, picture, rows
from tests.mta.daemon import http
from tests.mta.waiting import free_port
from tests.scanning.scripting import in_event_loop


class FixedScanner:
    def __init__(self, verdict):
        self.verdict, self.busy, self.most_busy = verdict, 0, 0

    async def scan(self, _data, thorough=False):
        self.busy += 1
        self.most_busy = max(self.most_busy, self.busy)
        await asyncio.sleep(0.02)
        self.busy -= 1
        return self.verdict


def settings_in(folder, seen_days=30, **sections):
    return Settings.model_validate({"state": {"directory": folder, "seen_days": seen_days}} | sections)


@in_event_loop
async def test_a_burst_of_reports_is_scanned_singly_and_its_excess_refused(tmp_path):
    scanner = FixedScanner(mail())
    reporting = Reporting(scanner, Site(settings_in(tmp_path)))
    reports = (reporting.learn("http", Message(Intake(1)), "spam", None) for _ in range(MOST_WAITING + 3))
    refused = [
        each for each in await asyncio.gather(*reports, return_exceptions=True) if isinstance(each, Exception)
    ]
    assert ([each.temporary for each in refused], scanner.most_busy) == ([True] * 3, 1)


@in_event_loop
async def test_waiting_reports_leave_most_of_the_buffer_to_mail(tmp_path):
    settings = settings_in(tmp_path)
    reporting = Reporting(FixedScanner(mail()), Site(settings))
    large = Message(Intake(1))
    large.size = settings.scan.buffer_mb * 2**20 // 20
    reports = (reporting.learn("http", large, "spam", None) for _ in range(7))
    outcomes = await asyncio.gather(*reports, return_exceptions=True)
    assert [isinstance(each, NotLearned) for each in outcomes] == [False] * 5 + [True] * 2
    await reporting.learn("http", large, "spam", None)


@pytest.mark.parametrize(
    ("status", "fault", "temporary"), [("partial", "failure", True), ("unscanned", "message", False)]
)
@in_event_loop
async def test_nothing_is_learned_from_a_scan_that_was_cut_short(tmp_path, status, fault, temporary):
    verdict = Verdict(status, pictures=(picture("a"),), gaps=("staged",), fault=fault)
    site = Site(settings_in(tmp_path))
    with pytest.raises(NotLearned, match="staged") as caught:
        await Reporting(FixedScanner(verdict), site).learn("http", Message(Intake(1)), "spam", None)
    assert (caught.value.temporary, rows(site.store, schema.reports)) == (temporary, [])


@pytest.mark.parametrize(
    ("mode", "answer"), [("0660", b"0 EX_OK\r\nDidSet: local"), ("0666", b"77 EX_NOPERM")]
)
@in_event_loop
async def test_tell_needs_a_socket_that_not_everyone_may_write_to(tmp_path, mode, answer):
    settings = settings_in(tmp_path, spamd={"listen": f"unix:{tmp_path}/s", "mode": mode})
    gate = Gate(FixedScanner(mail(picture("a"))), settings, load_tls(settings.proxy))
    gate.is_open, listener = True, SpamdListener(gate)
    await listener.start()
    reader, writer = await asyncio.open_unix_connection(tmp_path / "s")
    writer.write(b"TELL SPAMC/1.5\r\nMessage-class: spam\r\nSet: local\r\nContent-length: 1\r\n\r\nx")
    assert await reader.read() == b"SPAMD/1.1 %s\r\n\r\n" % answer
    assert gate.site.snapshot.labels(reporters=2) == {}  # naming no user does not make an administrator
    writer.close()
    await listener.stop()


@pytest.mark.parametrize(("days", "recorded"), [(0, 0), (1, 1)])
@in_event_loop
async def test_waiting_sightings_are_written_at_shutdown_unless_recording_is_off(tmp_path, days, recorded):
    site = Site(settings_in(tmp_path, days))
    await site.start()
    site.note(mail(picture("a")), Envelope())
    await site.stop()
    assert len(rows(site.store, schema.sightings)) == recorded


@pytest.mark.parametrize(("token", "recorded"), [(None, 0), ("sesame", 1)])
@in_event_loop
async def test_scanning_over_http_is_recorded_only_behind_a_token(tmp_path, token, recorded):
    port = free_port()
    settings = settings_in(tmp_path, http={"listen": f"127.0.0.1:{port}", "token": token})
    gate = Gate(FixedScanner(mail(picture("a"))), settings, load_tls(settings.proxy))
    gate.is_open, services = True, (HttpListener(gate), gate.site)
    for service in services:
        await service.start()
    status, _ = await asyncio.to_thread(http, port, "/scan", b"x", {"Authorization": "Bearer sesame"})
    for service in services:
        await service.stop()
    assert (status, len(rows(gate.site.store, schema.sightings))) == (200, recorded)


def test_a_reload_does_not_point_the_review_process_at_another_store(tmp_path):
    settings = settings_in(tmp_path / "old")
    gate = Gate(FixedScanner(mail()), settings, load_tls(settings.proxy))
    gate.configure(settings_in(tmp_path / "new", seen_days=7), gate.tls)
    assert (gate.settings.state.file, gate.settings.state.seen_days) == (gate.site.store.file, 7)
