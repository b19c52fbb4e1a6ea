"""A labelled corpus may hold mbox files. Each of their messages is a sample of its own."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from imagespamd.cli.inputs import is_mbox, read_inputs
from imagespamd.errors import SetupError
from imagespamd.training.corpus import Sample, has_manifest, split_of


def with_mailboxes_split(corpus: Path, samples: Iterable[Sample], folder: Path) -> Iterator[Sample]:
    """The messages are written to `folder`. Raises SetupError."""
    stated = has_manifest(corpus)
    for sample in samples:
        if not is_mbox(sample.path):
            yield sample
            continue
        for name, message in read_inputs([sample.path], _refuse):
            if name == str(sample.path):  # one message, saved with its envelope line
                yield sample
                continue
            group = hashlib.sha256(message).hexdigest()[:16]
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = (
                folder / f"{sample.label}-{sample.path.stem[:50]}-{name.rpartition(':')[2]}-{group[:8]}.eml"
            )
            path.write_bytes(message)
            yield replace(sample, path=path, group=group, split=sample.split if stated else split_of(group))


def _refuse(name: str, trouble: str) -> None:
    raise SetupError(f"{name}: {trouble}")
