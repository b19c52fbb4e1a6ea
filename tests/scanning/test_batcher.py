import asyncio
import os
import signal

import pytest

from tests.scanning.scripting import in_event_loop, metric, outcome, scripted, until


def answers(*verdicts):
    return [picture.text for verdict in verdicts for picture in verdict.pictures]


@in_event_loop
async def test_questions_from_several_messages_share_a_batch_and_a_bad_one_fails_alone():
    async with scripted(gpus=1, count=4, device="auto") as scanner:

        async def behind_a_busy_model(blocker, *scripts):
            held = scanner.begin(blocker)
            arrival = await scanner.gate.get()
            scans = [scanner.begin(script) for script in scripts]
            await until(lambda: metric("queue_depth", role="model") == 4)
            arrival.proceed()
            await held
            return await asyncio.gather(*scans)

        assert (
            answers(*await behind_a_busy_model(b"model:gate1", b"a", b"b", b"c")) == ["shipped cuda:0 3"] * 3
        )
        verdicts = await behind_a_busy_model(b"model:gate2", b"d", b"model:raise", b"e")
        assert [verdict.gaps for verdict in verdicts] == [(), ("model-failure",), ()]
        assert [model.device for model in scanner.models] == ["cuda:0"]


@pytest.mark.parametrize(
    "device, expected", [("auto", ["cuda:0", "cuda:1", "cuda:2"]), ("cuda:2,cuda:0", ["cuda:0", "cuda:2"])]
)
@in_event_loop
async def test_each_device_gets_a_process(device, expected):
    async with scripted(gpus=3, count=1, device=device) as scanner:
        assert sorted(model.device for model in scanner.models) == expected


@pytest.mark.parametrize("gpus, script", [(0, b"a"), (1, b"gpu:raise"), (1, b"gpu:crash")])
@in_event_loop
async def test_a_failing_device_gives_way_to_the_cpu(gpus, script, caplog):
    fallbacks = metric("device_fallbacks_total")
    async with scripted(gpus=gpus, count=1, device="cuda:0") as scanner:
        verdict = await scanner.scan(script)
        assert (verdict.status, answers(verdict)) == ("scanned", ["shipped cpu 1"])
        assert metric("model_info", version="shipped", digest="shipped", device="cpu") == 1
        assert metric("model_info", version="shipped", digest="shipped", device="cuda:0") == 0
    assert metric("device_fallbacks_total") == fallbacks + 1
    assert "falls back to the CPU, because its device failed: cuda:0" in caplog.text


@in_event_loop
async def test_a_killed_model_is_replaced_by_the_one_that_was_accepted(tmp_path):
    path = tmp_path / "model"
    path.write_text("accepted")
    async with scripted(count=1, model=path) as scanner:
        path.write_text("broken")
        scan = scanner.begin(b"model:gate")
        os.kill((await scanner.gate.get()).pid, signal.SIGKILL)
        (await scanner.gate.get()).proceed()
        assert answers(await scan) == ["accepted cpu 1"]
        assert outcome(await scanner.scan(b"model:crash")) == ("unscanned", ("model-failure",), "failure")


@in_event_loop
async def test_a_hung_model_is_our_failure_and_is_replaced():
    restarts = metric("worker_restarts_total", role="model", reason="worker-stalled")
    async with scripted(count=1, timeout=3) as scanner:
        assert outcome(await scanner.scan(b"model:freeze")) == ("unscanned", ("model-failure",), "failure")
        await until(lambda: metric("worker_restarts_total", role="model", reason="worker-stalled") > restarts)
        await until(lambda: scanner.ready)
        assert (await scanner.scan(b"a")).status == "scanned"
