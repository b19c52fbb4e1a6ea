"""Typed settings, read from YAML."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Thresholds(Section):
    tag: float = 5.0
    quarantine: float | None = None
    reject: float | None = None


class Scan(Section):
    timeout: float = 6
    on_failure: Literal["accept", "tempfail"] = "accept"
    on_overload: Literal["accept", "tempfail"] = "tempfail"
    cache_entries: int = 20_000


class Workers(Section):
    count: int | Literal["auto"] = "auto"
    device: str = "auto"  # auto, cpu, cuda, cuda:0, or several: "cuda:0,cuda:1"
    memory_mb: int = 2048


class Ocr(Section):
    engine: Literal["resident", "pytesseract"] = "resident"
    languages: tuple[str, ...] = ("eng",)
    data_directory: Path | None = None


class Model(Section):
    path: Path | None = None  # None is the shipped bundle


class Settings(Section):
    thresholds: Thresholds = Thresholds()
    scan: Scan = Scan()
    workers: Workers = Workers()
    ocr: Ocr = Ocr()
    model: Model = Model()


def load_settings(path: Path | None) -> Settings:
    raise NotImplementedError
