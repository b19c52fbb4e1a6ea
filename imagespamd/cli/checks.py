"""What `imagespamd check` tries. One fault does not hide the others, unless it is in the configuration."""

import asyncio
import io
import logging
import os
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from PIL import Image, ImageDraw

from imagespamd.config import Ocr, Settings, load_settings
from imagespamd.context.domain_lists import read_domain_list
from imagespamd.endpoint import Endpoint
from imagespamd.errors import SetupError
from imagespamd.learning.snapshot import Snapshot
from imagespamd.learning.store import Store, next_revision
from imagespamd.listeners.checking import check_listeners
from imagespamd.listeners.sockets import SocketInUse
from imagespamd.reading.engines import open_engine
from imagespamd.scanning.capacity import reader_count
from imagespamd.scanning.scanner import Scanner


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    sound: bool = True


def run_checks(config: Path | None) -> Iterator[Finding]:
    try:
        settings = load_settings(config)
    except SetupError as error:
        yield Finding("configuration", str(error), sound=False)
        return
    yield Finding("configuration", str(config or "the defaults, as no --config was given"))
    yield from _check_sockets(settings)
    yield _check_store(settings)
    yield from _check_lists(settings)
    try:
        open_engine(settings.ocr)
        yield Finding("OCR", f"{settings.ocr.engine}, for {', '.join(settings.ocr.languages)}")
    except SetupError as error:
        yield Finding("OCR", str(error), sound=False)
        settings = settings.model_copy(update={"ocr": Ocr()})
    logging.getLogger("imagespamd.scanning.batcher").setLevel(logging.ERROR)  # a fallback is a finding here
    yield from asyncio.run(_check_workers(settings))


def _check_sockets(settings: Settings) -> Iterator[Finding]:
    for subject, fault in check_listeners(settings):
        listener = settings.listeners.get(subject.split()[0])
        if isinstance(fault, SocketInUse) and listener and (pid := _daemon_on(listener.listen)):
            yield Finding(subject, f"held by the running daemon, process {pid}")
        else:
            yield Finding(subject, str(fault or "free to listen on"), sound=fault is None)


def _check_lists(settings: Settings) -> Iterator[Finding]:
    for subject, path in settings.context.lists.items():
        try:
            yield Finding(subject, f"{path}; names: {len(read_domain_list(path))}")
        except SetupError as error:
            yield Finding(subject, str(error), sound=False)


def _check_store(settings: Settings) -> Finding:
    with closing(Store(settings.state)) as store:
        # A check by root must not leave a folder that the daemon's user cannot open.
        if store.file and store.is_absent:
            folder = next(each for each in store.file.parents if each.exists())
            if folder.is_dir() and os.access(folder, os.W_OK):
                return Finding("store", f"{store.name} will be created")
        try:
            with store.writing() as connection:
                next_revision(connection)
            learned = len(Snapshot().refreshed(store).lessons.by_digest)
        except SetupError as error:
            return Finding("store", f"{error} (mail would be filtered, but nothing learned)", sound=False)
        return Finding("store", f"{store.name}; reported pictures: {learned}")


def _daemon_on(endpoint: Endpoint | None) -> int | None:
    """A check before a reload finds the sockets taken, and that is no fault."""
    assert endpoint
    with suppress(psutil.Error):
        for each in psutil.net_connections("unix" if endpoint.path else "tcp"):
            if endpoint.path:
                matches = str(each.laddr) == str(endpoint.path)
            else:
                matches = each.status == psutil.CONN_LISTEN and each.laddr[1:] == (endpoint.port,)
            if matches and each.pid:
                words = psutil.Process(each.pid).cmdline()
                if "serve" in words and any(Path(word).name == "imagespamd" for word in words):
                    return each.pid
    return None


async def _check_workers(settings: Settings) -> list[Finding]:
    scanner = Scanner(settings)
    try:
        await scanner.start()
    except SetupError as error:
        return [Finding("model and workers", str(error), sound=False)]
    try:
        verdict = await scanner.scan(_sample_picture())
        models = scanner.models
    finally:
        await scanner.stop()
    findings = [Finding("model", f"version {models[0].version}, digest {models[0].digest}")]
    for fault in dict.fromkeys(model.device_fault for model in models if model.device_fault):
        mend = "the CPU would stand in; mend the driver, install torch for CUDA, or set workers.device: cpu"
        findings.append(Finding("device", f"{fault}; {mend}", sound=False))
    if len(findings) == 1:
        findings.append(Finding("device", ", ".join(sorted({model.device for model in models}))))
    if verdict.status == "scanned" and verdict.pictures:
        return [
            *findings,
            Finding("workers", f"scanned a test picture; readers: {reader_count(settings.workers)}"),
        ]
    trouble = (
        f"a test picture was not scanned ({', '.join(verdict.gaps)}); see scan.timeout and workers.memory_mb"
    )
    return [*findings, Finding("workers", trouble, sound=False)]


def _sample_picture() -> bytes:
    image = Image.new("RGB", (480, 200), "white")
    ImageDraw.Draw(image).text(
        (20, 20), "The meeting is on Monday\nat ten, in the usual room.", "black", font_size=32
    )
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
