"""What a scan found. Plain data: safe to import on the event loop."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from imagespamd.context.evidence import Context
from imagespamd.traits.record import Traits

Status = Literal["scanned", "partial", "unscanned"]
# Whose fault an incomplete scan is. Only "failure" and "overload" may lead to a tempfail:
# what the message itself causes would fail on every retry.
Fault = Literal["message", "failure", "overload"]


@dataclass(frozen=True)
class Mark:
    """A place in a picture that counted, as corner points in fractions of its width and height."""

    corners: tuple[tuple[float, float], ...]
    label: str


@dataclass(frozen=True)
class PictureEvidence:
    origin: str
    width: int
    height: int
    probability: float
    tests: Mapping[str, float]  # their sum is this picture's score
    text: str = ""
    read_by: str | None = None  # "text-layer", an OCR engine's name, or None when not read
    qr_payloads: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()  # for people; may quote the picture, so never logged
    marks: tuple[Mark, ...] = ()
    traits: Traits | None = field(default=None, repr=False)

    @property
    def score(self) -> float:
        return round(sum(self.tests.values()), 2)


@dataclass(frozen=True)
class Verdict:
    status: Status
    probability: float = 0.0
    tests: Mapping[str, float] = field(default_factory=dict)  # fixed ASCII names
    pictures: tuple[PictureEvidence, ...] = ()
    gaps: tuple[str, ...] = ()  # fixed tokens that say why the status is not "scanned"
    fault: Fault | None = None  # set whenever the status is not "scanned"
    text_bytes: int = field(default=0, kw_only=True)  # of the text around the pictures
    remote_images: int = 0
    bare: bool = False  # the input was a picture or PDF by itself, not mail
    context: Context | None = None

    @property
    def score(self) -> float:
        return round(sum(self.tests.values()), 2)

    @property
    def own_score(self) -> float:
        """Without what site knowledge added, which may tag mail but never keep it from its recipient."""
        added = sum(max(0, points) for test, points in self.tests.items() if test.startswith("SITE_"))
        return round(self.score - added, 2)
