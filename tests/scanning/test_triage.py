import asyncio
import os
import signal
import sys

from imagespamd.extraction.limits import MAX_MESSAGE_BYTES
from imagespamd.scanning import capacity
from tests.scanning.scripting import in_event_loop, metric, outcome, scripted, until

PADDING = b" " * 2 * capacity.LARGE_BYTES


@in_event_loop
async def test_large_messages_are_bounded_and_never_block_small_ones(monkeypatch):
    monkeypatch.setattr(capacity, "LARGE_BYTES_IN_FLIGHT", 9 * capacity.LARGE_BYTES)
    async with scripted(count=1) as scanner:
        large = [scanner.begin(b"unpack:gate" + PADDING) for _ in range(4)]
        arrivals = [await scanner.gate.get() for _ in range(2)]
        assert outcome(await scanner.scan(b"small")) == ("scanned", (), None)
        assert outcome(await scanner.scan(PADDING)) == ("unscanned", ("overload",), "overload")
        too_large = bytes(MAX_MESSAGE_BYTES + 1)
        assert outcome(await scanner.scan(too_large)) == ("unscanned", ("size-limit",), "message")
        for arrival in arrivals:
            arrival.proceed()
            (await scanner.gate.get()).proceed()
        assert [verdict.status for verdict in await asyncio.gather(*large)] == ["scanned"] * 4

        message = b"a" + PADDING
        references = sys.getrefcount(message)
        await scanner.scan(message)
        assert sys.getrefcount(message) == references, "an idle worker keeps the message"


@in_event_loop
async def test_each_way_of_failing_is_named_and_survived():
    async with scripted(count=1, timeout=3) as scanner:
        for deed, gap, fault in [
            ("crash", "worker-crash", "message"),
            ("hog", "memory-limit", "message"),
            ("raise", "internal-error", "failure"),
        ]:
            assert outcome(await scanner.scan(f"unpack:{deed}".encode())) == ("unscanned", (gap,), fault)
        await until(lambda: metric("workers", role="triage") == 3)

        scans = [scanner.begin(script) for script in (b"unpack:spin", b"unpack:block", b"unpack:gate")]
        os.kill((await scanner.gate.get()).pid, signal.SIGKILL)
        assert [outcome(await scan)[1:] for scan in scans] == [
            (("timeout",), "message"),
            (("worker-stalled",), "failure"),
            (("worker-killed",), "failure"),
        ]
        await until(lambda: scanner.ready)
        assert (await scanner.scan(b"a")).status == "scanned"


@in_event_loop
async def test_time_spent_on_unpacking_is_the_messages_own_and_not_overload():
    async with scripted(count=1, timeout=3) as scanner:
        scan = scanner.begin(b"unpack:gate spin")
        arrival = await scanner.gate.get()
        await asyncio.sleep(2)
        arrival.proceed()
        assert outcome(await scan) == ("unscanned", ("timeout",), "message")
