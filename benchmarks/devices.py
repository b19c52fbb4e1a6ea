"""Pictures a second through the model alone, on each device, from the requests that real pictures made."""

import time
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

import torch

from benchmarks.tables import table
from imagespamd.config import Ocr
from imagespamd.extraction.decode import decode
from imagespamd.extraction.picture import Picture
from imagespamd.extraction.unpack import unpack
from imagespamd.model.bundle import Bundle
from imagespamd.model.exchange import Fuse, Request
from imagespamd.reading.engines import open_engine
from imagespamd.scanning.batcher import MAX_BATCH
from imagespamd.scanning.cascade import examine

_SECONDS_A_CELL = 1.0


def device_table(messages: Sequence[bytes]) -> str:
    everything = _record(messages)
    fused = [[(call,) for request in asked for call in request if _is_fused(call)] for asked in everything]
    rows = []
    for device in ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]:
        bundle = Bundle.load(None, device)
        name = "CPU, one thread" if device == "cpu" else f"{device}, {torch.cuda.get_device_name(device)}"
        for batch in (1, MAX_BATCH):
            rates = (f"{_pictures_a_second(bundle, work, batch):,.0f}" for work in (fused, everything))
            rows.append([name, bundle.precision, batch, *rates])
    caption = "Pictures a second through the model, decoding aside."
    if not torch.cuda.device_count():
        caption += " This machine has no CUDA device, so nothing was measured on one."
    return table(
        caption, ["Device", "Precision", "Requests a batch", "Fused model", "With the OCR networks"], rows
    )


def _is_fused(call: Any) -> bool:
    return isinstance(call, Fuse) or call.network == "look"


def _record(messages: Sequence[bytes]) -> list[list[Request]]:
    """What each picture asks of the model."""
    bundle, engine = Bundle.load(None), open_engine(Ocr())
    asked: list[list[Request]] = []

    def ask(request: Request) -> Any:
        asked[-1].append(request)
        return bundle.ask(request)

    for source in (source for message in messages for source in unpack(message).sources):
        for picture in decode(source):
            if isinstance(picture, Picture):
                asked.append([])
                examine(picture, engine, ask)
    return asked


def _pictures_a_second(bundle: Bundle, pictures: Sequence[Sequence[Any]], batch: int) -> float:
    requests = [request for asked in pictures for request in asked]
    endless = cycle(requests)
    batches = [list(islice(endless, batch)) for _ in range(-(-len(requests) // batch))]

    def one_pass() -> int:
        return sum(len(bundle.answer(each)) for each in batches)

    one_pass()  # kernels are chosen for each new shape
    answered, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < _SECONDS_A_CELL:
        answered += one_pass()
    return answered / len(requests) * len(pictures) / elapsed
