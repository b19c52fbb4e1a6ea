import asyncio
import os
import signal
import time

import pytest

from imagespamd.scanning import capacity
from tests.scanning.scripting import in_event_loop, metric, outcome, scripted, until, words

COMPLETE = ("scanned", (), None)


def examined():
    return metric("pictures_total", read_by="none")


@in_event_loop
async def test_a_fault_costs_only_the_picture_in_hand(caplog):
    cases = [
        (b"a crash b|c", ["a", "b", "c"], "worker-crash", "message"),
        (b"d hog e", ["d", "e"], "memory-limit", "message"),
        (b"f decode:crash g|h", ["f", "h"], "worker-crash", "message"),
        (b"i raise j", ["i", "j"], "internal-error", "failure"),
        (b"k model:raise l", ["k", "l"], "model-failure", "failure"),
        (b"m gap", ["m"], "page-limit", "message"),
    ]
    restarts = metric("worker_restarts_total", role="reader", reason="worker-crash")
    async with scripted() as scanner:
        for script, survivors, gap, fault in cases:
            verdict = await scanner.scan(script)
            assert (words(verdict), outcome(verdict)) == (survivors, ("partial", (gap,), fault))
    assert metric("worker_restarts_total", role="reader", reason="worker-crash") == restarts + 2
    assert "ValueError at acts.py" in caplog.text
    assert "words from the mail" not in caplog.text


@in_event_loop
async def test_a_killed_reader_is_our_failure_and_what_it_left_is_not_cached():
    async with scripted() as scanner:
        scan = scanner.begin(b"a gate b")
        os.kill((await scanner.gate.get()).pid, signal.SIGKILL)
        verdict = await scan
        assert (words(verdict), outcome(verdict)) == (["a", "b"], ("partial", ("worker-killed",), "failure"))

        scan = scanner.begin(b"a gate b")
        (await scanner.gate.get()).proceed()
        assert outcome(await scan) == COMPLETE


@in_event_loop
async def test_the_deadline_holds_and_stuck_readers_are_replaced():
    async with scripted(timeout=3) as scanner:
        started = time.monotonic()
        slow, frozen = await asyncio.gather(scanner.scan(b"a spin b"), scanner.scan(b"freeze"))
        assert time.monotonic() - started < 5
        assert (words(slow), outcome(slow)) == (["a"], ("partial", ("timeout",), "message"))
        assert outcome(frozen) == ("unscanned", ("worker-stalled",), "failure")

        await until(lambda: not scanner.ready or metric("workers", role="reader") < 2)
        await until(lambda: metric("workers", role="reader") == 2)
        assert outcome(await scanner.scan(b"c")) == COMPLETE


@in_event_loop
async def test_one_message_cannot_hold_every_reader():
    async with scripted() as scanner:
        heavy = scanner.begin(b"gate1|gate2|gate3")
        first = await scanner.gate.get()
        assert outcome(await scanner.scan(b"light")) == COMPLETE
        assert scanner.gate.empty()
        first.proceed()
        for _ in range(2):
            (await scanner.gate.get()).proceed()
        assert words(await heavy) == ["gate1", "gate2", "gate3"]


@in_event_loop
async def test_a_newcomer_goes_before_the_rest_of_a_message_that_has_had_its_turn():
    async with scripted(count=1) as scanner:
        heavy = scanner.begin(b"gate1|gate2")
        first = await scanner.gate.get()
        light = scanner.begin(b"gate-light")
        await asyncio.sleep(1)
        first.proceed()
        order = []
        for _ in range(2):
            arrival = await scanner.gate.get()
            order.append(arrival.word)
            arrival.proceed()
        await asyncio.gather(heavy, light)
        assert order == ["gate-light", "gate2"]


@in_event_loop
async def test_with_the_queue_full_only_new_pictures_are_refused(monkeypatch):
    monkeypatch.setattr(capacity, "MESSAGES_WAITING_A_READER", 2)
    async with scripted(count=1) as scanner:
        await scanner.scan(b"known")
        held = scanner.begin(b"gate")
        arrival = await scanner.gate.get()
        queued = scanner.begin(b"queued")
        await until(lambda: metric("queue_depth", role="reader") == 2)

        assert outcome(await scanner.scan(b"new")) == ("unscanned", ("overload",), "overload")
        assert outcome(await scanner.scan(b"known|new")) == ("partial", ("overload",), "overload")
        assert outcome(await scanner.scan(b"known")) == COMPLETE
        assert outcome(await scanner.scan(b"")) == COMPLETE
        copy = scanner.begin(b"queued")
        await until(lambda: metric("queue_depth", role="reader") == 3)
        arrival.proceed()
        assert [outcome(await scan) for scan in (held, queued, copy)] == [COMPLETE] * 3
        assert outcome(await scanner.scan(b"new")) == COMPLETE


@in_event_loop
async def test_time_spent_queueing_is_overload_and_kills_no_sound_reader():
    async with scripted(count=1, timeout=4) as scanner:
        first = scanner.begin(b"gate1")
        arrival = await scanner.gate.get()
        late, later = scanner.begin(b"gate2"), scanner.begin(b"never")
        await asyncio.sleep(3)
        arrival.proceed()
        assert outcome(await first) == COMPLETE
        arrival = await scanner.gate.get()
        assert outcome(await late) == outcome(await later) == ("unscanned", ("overload",), "overload")

        arrival.proceed()  # its work is kept for the sender's retry
        assert outcome(await scanner.scan(b"gate2")) == COMPLETE
        probe = scanner.begin(b"gate3")
        again = await scanner.gate.get()
        again.proceed()
        await probe
        assert (again.word, again.pid) == ("gate3", arrival.pid)


@in_event_loop
async def test_copies_share_one_scan_and_keep_their_own_origins():
    async with scripted() as scanner:
        before, shared = examined(), metric("cache_lookups_total", result="shared")
        first = scanner.begin(b"gate gap")
        arrival = await scanner.gate.get()
        copies = [scanner.begin(b" |gate gap") for _ in range(20)]
        await until(lambda: metric("cache_lookups_total", result="shared") == shared + 20)
        first.cancel()  # its client has gone, which must not matter to the others
        arrival.proceed()
        verdicts = [*await asyncio.gather(*copies), await scanner.scan(b"gate gap")]
        assert all(verdict == verdicts[0] for verdict in verdicts)
        assert verdicts[0].gaps == ("page-limit",)

        verdict = await scanner.scan(b"other|gate gap")
        assert [picture.origin for picture in verdict.pictures] == ["file 1, other", "file 2, gate"]
        assert examined() == before + 2


@pytest.mark.parametrize("entries, scans", [(0, 3), (1, 3), (2, 2)])
@in_event_loop
async def test_the_cache_is_bounded(entries, scans):
    async with scripted(count=1, scan={"cache_entries": entries, "timeout": 60}) as scanner:
        before = examined()
        for script in (b"a", b"b", b"a"):
            await scanner.scan(script)
        assert examined() == before + scans
