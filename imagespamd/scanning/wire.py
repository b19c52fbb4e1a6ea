"""What the daemon and its workers say to each other: pickles, each after its length.

Model requests and answers stay pickled on the way, so the daemon need not import what is inside them.
"""

import pickle
import struct
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from imagespamd.context.evidence import Shown
from imagespamd.context.model_file import Wording
from imagespamd.extraction.contents import Letter
from imagespamd.scanning.slates import Parcel
from imagespamd.scanning.verdict import PictureEvidence

LENGTH = struct.Struct("!Q")
OUT_OF_MEMORY_EXIT = 3

Instruction = Literal["examine", "draw", "skip", "stop"]  # the reply to Decoded


def frame(item: object) -> bytes:
    body = pickle.dumps(item, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body


@dataclass(frozen=True)
class Refusal:
    """The worker cannot start. `reason` is a SetupError's line."""

    reason: str


@dataclass(frozen=True)
class Failure:
    """An exception's type and place. Its text may quote mail, so that stays behind."""

    where: str

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        frames = traceback.extract_tb(error.__traceback__)[-3:]
        places = " < ".join(f"{Path(each.filename).name}:{each.lineno}" for each in reversed(frames))
        return cls(f"{type(error).__name__} at {places}")


@dataclass(frozen=True)
class TriageSetup:
    memory_mb: int
    authserv_id: str | None
    wording: Wording


@dataclass(frozen=True)
class Unpack:
    message: bytes
    always_letter: bool


@dataclass(frozen=True)
class Study:
    letter: Letter
    shown: Shown
    words: bool  # or only its sender and links


@dataclass(frozen=True)
class Decoded:
    """The reader holds the next picture, and waits for an Instruction."""

    seconds: float


@dataclass(frozen=True)
class Question:
    """The reader waits for the model's answer, or for None when there is none to be had."""

    request: Parcel


@dataclass(frozen=True)
class Examined:
    evidence: PictureEvidence
    seconds: float
    drawing: bytes | None  # a PNG with the marks, after "draw"


@dataclass(frozen=True)
class Finished:
    gaps: tuple[str, ...]


@dataclass(frozen=True)
class ModelSetup:
    path: Path | None
    device: str
    slates: int
    content: bytes | None = None  # stands in for the file, which may have changed since it was accepted


@dataclass(frozen=True)
class ModelState:
    version: str
    digest: str
    device: str
    other_devices: tuple[str, ...] = ()  # further GPUs that "auto" found
    device_fault: str | None = None  # why this is not the device that was asked for
    look_digest: str = ""


@dataclass(frozen=True)
class Answers:
    answers: list[bytes | Failure]
    state: ModelState
