"""Mail is judged whatever the database does, and the daemon's link to it recovers by itself."""

import asyncio
import itertools
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

from imagespamd.config import Settings
from imagespamd.learning import schema, site
from imagespamd.learning import store as storing
from imagespamd.learning.feedback import learn
from imagespamd.learning.store import Store, StoreError
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.intake import Message
from imagespamd.listeners.tls import load_tls
from imagespamd.policy.envelope import Envelope
from tests.learning.made_up import mail, picture, rows
from tests.scanning.scripting import in_event_loop, metric, until

OUTAGES = ["sqlite locked", "sqlite full", "sqlite down"]
OUTAGES += ["postgresql locked", "postgresql full", "postgresql down", "postgresql frozen"]


class NamingScanner:
    """A message is the name of its picture's campaign."""

    async def scan(self, data):
        return mail(picture(data.decode(), 1))


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    for name, seconds in {"READ": 0.02, "WRITE": 0.02, "START": 0.3}.items():
        monkeypatch.setattr(site, f"{name}_SECONDS", seconds)
    monkeypatch.setattr(site, "QUEUE_BYTES", 200_000)
    monkeypatch.setattr(storing, "PATIENCE", 1)


@pytest.fixture(params=OUTAGES)
def outage(request, tmp_path, monkeypatch):
    """Settings, and a context in which their database is in trouble."""
    kind, trouble = request.param.split()
    postgres = request.getfixturevalue("postgres") if kind == "postgresql" else None
    file = tmp_path / "state/imagespamd.db"
    url = postgres.new_database(small_disk=trouble == "full") if postgres else f"sqlite:///{file}"

    @contextmanager
    def sqlite_trouble(store):
        if trouble == "locked":
            with closing(sqlite3.connect(file)) as other:
                other.execute("BEGIN EXCLUSIVE")
                yield
        elif trouble == "full":
            with monkeypatch.context() as patch:  # SQLite takes a limit below its size for that size
                patch.setattr(storing, "_PRAGMAS", (*storing._PRAGMAS, "max_page_count = 1"))
                store.close()
                yield
            store.close()
        else:
            file.parent.rename(tmp_path / "away")
            file.parent.touch()
            yield
            file.parent.unlink()
            (tmp_path / "away").rename(file.parent)

    @contextmanager
    def locked_tables():
        with psycopg.connect(url) as other:
            other.execute("LOCK site, pictures")
            yield

    troubles = postgres and {
        "locked": locked_tables,
        "full": postgres.small_disk_full,
        "down": lambda: postgres.shut(url),
        "frozen": postgres.frozen,
    }
    settings = Settings.model_validate({"state": {"url": url}})
    return settings, (lambda _: troubles[trouble]()) if postgres else sqlite_trouble


async def action_on(gate, campaign):
    with Message(gate.intake) as message:
        message.add(campaign.encode())
        return (await gate.judge(Envelope(), message)).decision.action


@pytest.mark.parametrize("at_start", [False, True], ids=["running", "starting"])
@in_event_loop
async def test_mail_flows_and_the_store_catches_up(outage, at_start, monkeypatch):
    settings, trouble = outage
    with closing(Store(settings.state)) as store:
        learn(store, settings, mail(picture("known")), "spam", None)
    gate = Gate(NamingScanner(), settings, load_tls(settings.proxy))
    dropped = metric("sightings_total", result="dropped")
    large = mail(*(picture(f"new {number}", score=6) for number in range(20)))
    try:
        if not at_start:
            await gate.site.start()
            await until(lambda: gate.site.is_up)
        with trouble(gate.site.store), monkeypatch.context() as patch:
            patch.setattr(site, "CALL_SECONDS", 0.3)
            if at_start:
                await gate.site.start()
            else:
                assert await action_on(gate, "known") == "tag"
            numbers = itertools.count()
            while metric("sightings_total", result="dropped") == dropped or gate.site.is_up:
                assert await action_on(gate, f"unknown {next(numbers)}") == "accept"
                await asyncio.sleep(0.002)
            assert 0 < metric("store_queue") < 100
            with pytest.raises(StoreError):
                await gate.site.call(learn, settings, large, "spam", None)
        await until(lambda: gate.site.is_up and not metric("store_queue"))
        await gate.site.call(learn, settings, large, "spam", None)
        assert await action_on(gate, "known") == await action_on(gate, "new 3") == "tag"
        assert len(rows(gate.site.store, schema.sightings)) > 90
    finally:
        await gate.site.stop()
