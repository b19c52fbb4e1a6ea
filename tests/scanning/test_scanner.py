"""The scanner with its real workers and the shipped model."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from imagespamd.errors import SetupError
from imagespamd.scanning.scanner import Scanner
from tests.drawing import encode, ham_picture, message, spam_picture
from tests.scanning.scripting import PATIENCE, ROOT, in_event_loop, settings, until

HOST = """
import asyncio, sys
from imagespamd.scanning.scanner import Scanner
from tests.scanning.scripting import settings

async def main():
    scanner = Scanner(settings(count=1))
    await scanner.start()
    print((await scanner.scan(open(sys.argv[1], "rb").read())).score >= 10, flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""


def test_each_process_loads_only_what_it_needs_and_none_outlives_the_daemon(tmp_path):
    (tmp_path / "mail").write_bytes(message(encode(spam_picture())))
    with subprocess.Popen(
        [sys.executable, "-c", HOST, tmp_path / "mail"], cwd=ROOT, stdout=subprocess.PIPE
    ) as host:
        try:
            assert host.stdout.readline() == b"True\n"
            workers = psutil.Process(host.pid).children()
            roles = {host.pid: "daemon"} | {each.pid: each.cmdline()[-2].split(".")[-1] for each in workers}
            loaded = {
                role: [
                    name for name in ("numpy", "libtorch") if name in Path(f"/proc/{pid}/maps").read_text()
                ]
                for pid, role in roles.items()
            }
            for worker in workers:
                worker.suspend()  # so that it cannot notice its line closing
        finally:
            host.kill()
    assert loaded == {"daemon": [], "triage": [], "reader": ["numpy"], "model": ["numpy", "libtorch"]}
    asyncio.run(asyncio.wait_for(until(lambda: not any(map(is_alive, workers))), PATIENCE))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@in_event_loop
async def test_a_reader_killed_while_tesseract_runs_leaves_no_picture_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    scanner = Scanner(settings(count=1, ocr={"engine": "pytesseract"}))
    await scanner.start()
    try:
        verdict = await scanner.scan(encode(ham_picture()))
        assert (verdict.pictures[0].read_by, "Bakery" in verdict.pictures[0].text) == ("pytesseract", True)

        [reader] = [each for each in psutil.Process().children() if each.cmdline()[-2].endswith(".reader")]
        scan = asyncio.create_task(scanner.scan(encode(spam_picture())))
        await until(reader.children)
        [tesseract], files = reader.children(), list(tmp_path.glob("*/*"))
        os.kill(reader.pid, signal.SIGKILL)
        assert (await scan).gaps == ("worker-killed",)
        assert files
        await until(lambda: not is_alive(tesseract) and not any(file.exists() for file in files))
    finally:
        await scanner.stop()
    assert not list(tmp_path.glob("imagespamd-*"))


@pytest.mark.parametrize(
    "options, complaint",
    [
        ({"model": "/no/such/model.pt"}, "/no/such/model.pt"),
        ({"workers": {"memory_mb": 20}}, "workers.memory_mb is 20"),
    ],
)
@in_event_loop
async def test_a_fault_at_the_start_is_one_line_and_leaves_no_worker(options, complaint):
    before = psutil.Process().children()
    with pytest.raises(SetupError, match=complaint) as caught:
        await Scanner(settings(count=1, **options)).start()
    assert "\n" not in str(caught.value)
    assert psutil.Process().children() == before
