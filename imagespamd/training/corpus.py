"""Labelled pictures and texts on disk. A group never spans two splits. Raises SetupError with the cause."""

import gzip
import hashlib
import json
import os
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from imagespamd.errors import SetupError
from imagespamd.training.table import Row, read_rows

Label = Literal["spam", "ham"]
LABELS: tuple[Label, ...] = ("spam", "ham")
SPLITS = ("train", "val", "test")
MANIFEST = "manifest.csv"
UNKNOWN = "unknown"  # the kind or source of a sample that states none
DESKTOP_LITTER = {"thumbs.db", "desktop.ini", "__macosx"}


@dataclass(frozen=True)
class Sample:
    path: Path
    label: Label
    kind: str
    source: str
    group: str  # near-duplicates, or one campaign
    split: str
    lang: str  # "" where it is not stated


@dataclass(frozen=True)
class LabelledText:
    label: Label
    text: str
    source: str
    fold: int | None = None  # where the corpus states its own folds


def load_corpus(path: Path, corrections: Path | None = None) -> list[Sample]:
    """From a manifest, the folder that holds one, or a folder with `spam/` and `ham/` in it."""
    if has_manifest(path):
        samples = _from_manifest(path / MANIFEST if path.is_dir() else path)
    else:
        samples = _from_folders(path)
    if not samples:
        raise SetupError(f"{path} holds no samples; a corpus needs at least one labelled file")
    return correct(samples, corrections, folder_of(path)) if corrections else samples


def has_manifest(corpus: Path) -> bool:
    return not corpus.is_dir() or (corpus / MANIFEST).exists()


def folder_of(corpus: Path) -> Path:
    """Where the `file` column of a manifest, of corrections and of scores starts from."""
    return corpus if corpus.is_dir() else corpus.parent


def correct(samples: Sequence[Sample], corrections: Path, folder: Path) -> list[Sample]:
    """Relabelled or dropped by a CSV of `file`, `label` (spam, ham or skip) and optionally `kind`."""
    changes: dict[Sample, Sample | None] = {}
    for row, sample in rows_about(samples, corrections, "label", folder):
        changed = None
        if row.choice("label", (*LABELS, "skip")) != "skip":
            # A kind of ham is no kind of spam, and the report's rows go by kind.
            kind = row["kind"].lower() or (sample.kind if _label(row) == sample.label else UNKNOWN)
            changed = replace(sample, label=_label(row), kind=kind)
        if changes.setdefault(sample, changed) != changed:
            raise row.fault(f"{row['file']!r} is corrected otherwise above; keep one line")
    return [kept for sample in samples if (kept := changes.get(sample, sample))]


def rows_about(
    samples: Sequence[Sample], table: Path, column: str, folder: Path
) -> Iterator[tuple[Row, Sample]]:
    """Each row of a CSV that has `file` and `column`, with the sample that it names."""
    by_path = {sample.path.resolve(): sample for sample in samples}
    for row in read_rows(table, ("file", column)):
        if (sample := by_path.get(_locate(row, folder).resolve())) is None:
            raise row.fault(f"{row['file']!r} is not in the corpus; paths start from {folder}")
        yield row, sample


def load_texts(folder: Path) -> list[LabelledText]:
    """Every `*.jsonl.gz` in the folder, or one such file: one object a line, with `label` and `text`."""
    files = [folder] if folder.is_file() else sorted(folder.glob("*.jsonl.gz"))
    if not files:
        raise SetupError(f"{folder} holds no *.jsonl.gz files; name the folder with the labelled texts")
    texts = []
    for file in files:
        source = file.name.removesuffix(".jsonl.gz")
        try:
            with gzip.open(file, "rt", encoding="utf-8-sig") as lines:
                for number, line in enumerate(lines, 1):
                    if line.strip():
                        texts.append(_text(Row(file, number, {}), line, source))
        except (OSError, EOFError, zlib.error, UnicodeDecodeError) as error:
            raise SetupError(f"{file} cannot be read as gzipped UTF-8 text: {error}") from error
    return texts


def _text(place: Row, line: str, source: str) -> LabelledText:
    try:
        record = json.loads(line)
    except ValueError as error:
        raise place.fault("this is not JSON; write one object a line") from error
    match record:
        case {"label": str(label), "text": str(text)}:
            if not isinstance(fold := record.get("fold"), int | None):
                raise place.fault(f"fold is {fold!r}; write a whole number, or leave it out")
            return LabelledText(_label(replace(place, cells={"label": label})), text, source, fold)
    raise place.fault('expected an object with the strings "label" and "text"')


def _locate(row: Row, folder: Path) -> Path:
    return folder / row["file"].replace("\\", "/")


def _label(row: Row) -> Label:
    return "spam" if row.choice("label", LABELS) == "spam" else "ham"


def _from_manifest(manifest: Path) -> list[Sample]:
    samples: dict[Path, Sample] = {}
    stated_splits: dict[str, str] = {}
    for row in read_rows(manifest, ("file", "label")):
        path = _locate(row, manifest.parent)
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
            raise row.fault(f"there is no file {row['file']!r}; paths start from the manifest's folder")
        sample = Sample(
            path=path,
            label=_label(row),
            kind=row["kind"].lower() or UNKNOWN,
            source=row["source"] or UNKNOWN,
            group=row["group"] or _content_group(path),
            split=row["split"] and row.choice("split", SPLITS),
            lang=row["lang"].lower(),
        )
        if samples.setdefault(path, sample) != sample:
            raise row.fault(f"{row['file']!r} is listed above with other values; keep one line")
        if sample.split and stated_splits.setdefault(sample.group, sample.split) != sample.split:
            raise row.fault(
                f"{row['file']!r} is in {sample.split}, but its group {sample.group!r} is in "
                f"{stated_splits[sample.group]} above; keep a group in one split"
            )
    return [
        replace(sample, split=stated_splits.get(sample.group) or split_of(sample.group))
        for sample in samples.values()
    ]


def _from_folders(root: Path) -> list[Sample]:
    folders = [
        (label, each) for label in LABELS for each in sorted(root.iterdir()) if each.name.lower() == label
    ]
    if not folders:
        raise SetupError(f"{root} holds neither {MANIFEST} nor spam/ and ham/; name the folder that does")
    samples = []
    for label, folder in folders:
        for path in sorted(folder.rglob("*")):
            parts = [part.lower() for part in path.relative_to(folder).parts]
            litter = any(part.startswith(".") or part in DESKTOP_LITTER for part in parts)
            if path.is_file() and not litter and not _is_mailbox_bookkeeping(path):
                kind = parts[0] if len(parts) > 1 and parts[0] not in ("cur", "new") else UNKNOWN
                group = _content_group(path)
                samples.append(Sample(path, label, kind, UNKNOWN, group, split_of(group), ""))
    return samples


def _is_mailbox_bookkeeping(path: Path) -> bool:
    """A Maildir's indexes and half-written mail, and Thunderbird's summaries."""
    folder = path.parent.parent if path.parent.name == "tmp" else path.parent
    return path.suffix == ".msf" or all((folder / name).is_dir() for name in ("cur", "new"))


def _content_group(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from error


def split_of(group: str) -> str:
    """70% train, 15% val and 15% test, by hash, so that adding files never moves a group."""
    percentile = int.from_bytes(hashlib.sha256(group.encode()).digest()) % 100
    return "train" if percentile < 70 else "val" if percentile < 85 else "test"
