"""From the paths on a command line to messages and pictures: files, mbox, Maildir, folders and `-`."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

from imagespamd.extraction.limits import MAX_MESSAGE_BYTES

STDIN = Path("-")
Complain = Callable[[str, str], None]  # with an input's name and what is wrong with it

# Stricter than the `mailbox` module, which also splits a lone message at "From here on" in its body.
_MBOX_SEPARATOR = re.compile(rb"From (?:\S+ .*\d\d:\d\d.*|-?\s*)\r?\n")
_MBOX_START = re.compile(rb"(?:\xef\xbb\xbf)?From (?! *:)")
_MBOX_QUOTING = re.compile(rb"^>(>*From )", re.MULTILINE)
_BARE_CR = re.compile(rb"\r[^\r\n]")
_HEADER = re.compile(rb"[!-9;-~]+:")
# These would pass for mail with no pictures.
_UNREADABLE = {
    (
        b"\x1f\x8b",
        b"BZh",
        b"\xfd7zXZ",
        b"\x28\xb5\x2f\xfd",
        b"7z\xbc\xaf",
        b"Rar!",
    ): "compressed; unpack it first",
    (b"\xd0\xcf\x11\xe0", b"!BDN"): "in an Outlook or old Office format; save it as .eml, mbox or PDF",
}


def read_inputs(paths: Iterable[Path], complain: Complain) -> Iterator[tuple[str, bytes]]:
    """Each input's name and bytes. The messages of an mbox are named PATH:1, PATH:2 and so on."""
    # Listed first, so that what the command writes into a folder is not then read from it.
    files = [(file, file is path) for path in paths for file in _files(path, complain)]
    for path, named in files:
        try:
            with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
                yield from _read(str(path), file, named, complain)
        except OSError as error:
            complain(str(path), error.strerror or "cannot be read")


def is_mbox(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_MBOX_START.match(file.readline(1000)))


def _files(path: Path, complain: Complain) -> list[Path]:
    if path == STDIN or not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises when access is denied)
        return [path]
    files = list(_walk(path, complain, set()))
    if not files:
        complain(str(path), "holds no files to scan")
    return files


def _walk(folder: Path, complain: Complain, seen: set[Path]) -> Iterator[Path]:
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        in_maildir = _is_maildir(folder)
        for entry in sorted(folder.iterdir()):
            hidden = entry.name.startswith(".")
            if entry.is_dir():
                # Maildir++ keeps its folders under hidden names; tmp holds mail still being written.
                if _is_maildir(entry) or not (hidden or (in_maildir and entry.name == "tmp")):
                    yield from _walk(entry, complain, seen)
            elif entry.is_file() and not hidden and not in_maildir:
                yield entry
    except OSError as error:
        complain(str(error.filename), error.strerror or "cannot be read")


def _is_maildir(folder: Path) -> bool:
    return all(os.path.isdir(folder / name) for name in ("cur", "new"))  # noqa: PTH112


def _read(name: str, file: BinaryIO, named: bool, complain: Complain) -> Iterator[tuple[str, bytes]]:
    first_line = file.readline(1000)
    if not first_line:
        if named:
            complain(name, "is empty")
    elif trouble := next((why for magic, why in _UNREADABLE.items() if first_line.startswith(magic)), None):
        complain(name, f"is {trouble}")
    elif _MBOX_START.match(first_line) and _BARE_CR.search(first_line):
        complain(name, r"is an mbox whose lines end in CR alone; convert it with tr '\r' '\n'")
    elif _MBOX_START.match(first_line):
        for number, (message, last) in enumerate(_split_mbox(file), 1):
            yield name if last and number == 1 else f"{name}:{number}", _MBOX_QUOTING.sub(rb"\1", message)
    else:
        yield name, first_line + file.read(MAX_MESSAGE_BYTES)  # enough for the scanner to refuse too much


def _split_mbox(file: BinaryIO) -> Iterator[tuple[bytes, bool]]:
    """Each message after the first separator, and whether it is the last."""
    message, previous = bytearray(), b""
    while line := file.readline(MAX_MESSAGE_BYTES):
        if _MBOX_SEPARATOR.fullmatch(previous) and _HEADER.match(line):
            yield bytes(message), False
            message.clear()
        elif len(message) <= 2 * MAX_MESSAGE_BYTES:  # still too large once its quoting is undone
            message += previous
        previous = line
    yield bytes(message + previous), True
