import os
import signal

import psutil
import pytest

from imagespamd.errors import SetupError
from tests.scanning.scripting import in_event_loop, metric, outcome, scripted, settings, until


def workers():
    return {child for child in psutil.Process().children() if "scripted" in " ".join(child.cmdline())}


@in_event_loop
async def test_reload_drops_no_scan_and_caches_by_model(tmp_path):
    path = tmp_path / "model"
    path.write_text("old")
    async with scripted(count=1, model=path) as scanner:
        await scanner.scan(b"a")
        under_way = scanner.begin(b"gate|b")
        arrival = await scanner.gate.get()
        path.write_text("new")
        await scanner.reload(settings(count=1, model=path))
        assert (await scanner.scan(b"a")).pictures[0].text == "new cpu 1"
        arrival.proceed()
        assert [picture.text for picture in (await under_way).pictures] == ["old cpu 1"] * 2
        assert (await scanner.scan(b"b")).pictures[0].text == "new cpu 1"
        await until(lambda: not psutil.pid_exists(arrival.pid))

        hits = metric("cache_lookups_total", result="hit")
        await scanner.reload(settings(count=1, model=path, thresholds={"tag": 6}))
        await scanner.scan(b"a")
        assert metric("cache_lookups_total", result="hit") == hits + 1
        await scanner.reload(settings(count=1, model=path, ocr={"languages": ["deu"]}))
        await scanner.scan(b"a")
        assert metric("cache_lookups_total", result="hit") == hits + 1
    assert not workers()
    assert not scanner.ready
    assert outcome(await scanner.scan(b"a")) == ("unscanned", ("no-worker",), "failure")


@in_event_loop
async def test_a_failed_reload_keeps_the_old_workers_and_no_others(tmp_path):
    (tmp_path / "model").write_text("broken")
    async with scripted(count=1) as scanner:
        before = workers()
        for bad, complaint in [
            (settings(count=1, model=tmp_path / "model"), "model is not a model"),
            (settings(count=1, model=tmp_path / "absent"), "did not start: FileNotFoundError"),
        ]:
            with pytest.raises(SetupError, match=complaint):
                await scanner.reload(bad)
            assert workers() == before
        assert (await scanner.scan(b"a")).status == "scanned"


@in_event_loop
async def test_idle_workers_ignore_the_daemons_signals_and_are_replaced_when_killed(caplog):
    async with scripted(count=1) as scanner:
        before = workers()
        for worker in before:
            assert worker.rlimit(psutil.RLIMIT_CORE) == (0, 0)
            worker.terminate()
        assert (await scanner.scan(b"a")).status == "scanned"
        assert workers() == before

        for worker in before:
            os.kill(worker.pid, signal.SIGKILL)
        await until(lambda: not scanner.ready)
        await until(lambda: caplog.text.count("replacing a") == len(before))
        assert (await scanner.scan(b"b")).status == "scanned"
