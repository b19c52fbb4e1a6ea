"""A Scanner whose real worker programs act out scripts, so that faults come exactly on cue."""

import asyncio
import functools
import inspect
import os
import tempfile
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from prometheus_client import REGISTRY

from imagespamd.config import Settings
from imagespamd.scanning import process
from imagespamd.scanning.scanner import Scanner

ROOT = Path(__file__).parents[2]
PATIENCE = 120


def in_event_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), PATIENCE))

    run.__signature__ = inspect.signature(test)
    return run


def settings(timeout=60, count=2, device="cpu", model=None, **sections):
    return Settings.model_validate(
        {
            "scan": {"timeout": timeout},
            "workers": {"count": count, "device": device},
            "model": {"path": model},
        }
        | sections
    )


def metric(name, **labels):
    return REGISTRY.get_sample_value(f"imagespamd_{name}", labels) or 0


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


def words(verdict):
    return [picture.origin.split(", ")[-1] for picture in verdict.pictures]


def outcome(verdict):
    return verdict.status, verdict.gaps, verdict.fault


@dataclass
class Arrival:
    """A worker that waits at the gate."""

    word: str
    pid: int
    line: asyncio.StreamWriter

    def proceed(self):
        self.line.close()


class ScriptedScanner(Scanner):
    def __init__(self, settings):
        super().__init__(settings)
        self.gate = asyncio.Queue()

    def begin(self, script):
        return asyncio.create_task(self.scan(script))

    async def greet(self, incoming, outgoing):
        word, pid = (await incoming.readline()).decode().split()
        self.gate.put_nowait(Arrival(word, int(pid), outgoing))


@contextmanager
def scripted_programs(**environment):
    with (
        patch.dict(os.environ, environment, PYTHONPATH=str(ROOT)),
        patch.object(process, "PROGRAMS", "tests.scanning.scripted"),
    ):
        yield


@asynccontextmanager
async def scripted(gpus=0, **options):
    scanner = ScriptedScanner(settings(**options))
    with (
        tempfile.TemporaryDirectory() as folder,
        scripted_programs(SCRIPT_GATE=f"{folder}/gate", SCRIPT_GPUS=str(gpus)),
    ):
        async with await asyncio.start_unix_server(scanner.greet, f"{folder}/gate"):
            await scanner.start()
            try:
                yield scanner
            finally:
                await scanner.stop()
