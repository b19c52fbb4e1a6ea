"""Look at and read training pictures through the serving code, on all cores, keeping the results on disk."""

import hashlib
import pickle
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
import torch
from rich.progress import track

from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.model.bundle import Bundle, load_networks
from imagespamd.model.exchange import Array
from imagespamd.reading.engines import Resident
from imagespamd.reading.observation import Observation, look_at, observe
from imagespamd.training.corpus import Sample
from imagespamd.training.lures import Page, draw
from imagespamd.training.obfuscation import degrade, obfuscate, reencode
from imagespamd.training.results import Variant
from imagespamd.training.sample_pictures import content_of, generator_for, pictures_of, pixels_of

# "worn" and "distorted" are for fitting, and are applied to spam and ham alike; the others are for measuring.
View = Variant | Literal["worn", "distorted"]
Seen = list[tuple[Observation, Array]]  # the words and the looks of each picture
MOST_PICTURES = 12  # of one file


@dataclass(frozen=True)
class Sitting:
    subject: Sample | Page
    view: View


def observe_all(
    sittings: Sequence[Sitting], base: Path | None, seed: int, folder: Path, jobs: int | None
) -> list[Seen]:
    networks, _, _ = load_networks(base)
    weights = (tensor for name in ("look", "find", "read") for tensor in networks[name].state_dict().values())
    folder /= hashlib.sha256(b"".join(tensor.numpy().tobytes() for tensor in weights)).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    files = [folder / _file_name(sitting, seed) for sitting in sittings]
    missing = {file: sitting for file, sitting in zip(files, sittings, strict=True) if not file.exists()}
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        work = pool.map(partial(_observe_into, base, seed), missing, missing.values(), chunksize=16)
        for _ in track(work, "Reading pictures", len(missing)):
            pass
    return [pickle.loads(file.read_bytes()) for file in files]


def _file_name(sitting: Sitting, seed: int) -> str:
    content = (
        content_of(sitting.subject) if isinstance(sitting.subject, Sample) else repr(sitting.subject).encode()
    )
    return f"{hashlib.sha256(content).hexdigest()[:24]}-{sitting.view}-{seed}"


@cache
def _bundle(base: Path | None) -> Bundle:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    return Bundle(*load_networks(base), "cuda" if torch.cuda.is_available() else "cpu")


def _observe_into(base: Path | None, seed: int, file: Path, sitting: Sitting) -> None:
    ask = _bundle(base).ask
    pictures = _pictures(sitting, seed)
    seen = [(replace(observe(each, Resident(), ask), lines=[]), look_at(each, ask)) for each in pictures]
    file.with_suffix(".new").write_bytes(pickle.dumps(seen))
    file.with_suffix(".new").replace(file)


def _pictures(sitting: Sitting, seed: int) -> list[Picture]:
    subject, view = sitting.subject, sitting.view
    pixels: Pixels | None
    if isinstance(subject, Page):
        rng = random.Random(subject.text)
        pixels = _altered(draw(subject, rng), view, np.random.default_rng(rng.getrandbits(32)))
    elif view == "clean":
        return list(islice(pictures_of(subject), MOST_PICTURES))
    elif view == "worn" or view == "distorted":
        pixels = pixels_of(subject, "clean", seed)
        # Another seed than the measured variants have.
        pixels = pixels if pixels is None else _altered(pixels, view, generator_for(subject, seed + 1))
    else:
        pixels = pixels_of(subject, view, seed)
    return (
        []
        if pixels is None
        else [Picture("", pixels.shape[1], pixels.shape[0], np.ascontiguousarray(pixels))]
    )


def _altered(pixels: Pixels, view: View, rng: np.random.Generator) -> Pixels:
    if view == "distorted":
        return reencode(obfuscate(pixels, rng), rng)
    if view == "worn":
        return degrade(pixels, rng) if rng.random() < 0.5 else reencode(pixels, rng)
    return pixels
