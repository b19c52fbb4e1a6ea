"""The files inside OOXML and ODF documents, which are ZIP archives."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.formats import sniff
from imagespamd.extraction.limits import MAX_PARTS, Budget, LimitError
from imagespamd.extraction.mime import Part, is_message

_MARKERS = (
    b"[Content_Types].xml",
    b"[content_types].xml",
    b"META-INF/manifest.xml",
    b"vnd.oasis.opendocument",
)
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16le")
_ODF_MANIFEST = "META-INF/manifest.xml"
_DIRECTORY_ENTRY = b"PK\x01\x02"
_MOST_ENTRIES = 5 * MAX_PARTS  # most are XML: a long presentation has thousands
_PEEK = 2048
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError, OverflowError)


def is_office(archive: bytes) -> bool:
    return any(marker in archive for marker in _MARKERS)


def is_locked_office(compound_file: bytes) -> bool:
    """An OOXML file with a password is not a ZIP archive but an OLE file round one."""
    return _ENCRYPTED_PACKAGE in compound_file


def may_show_pictures(archive: bytes) -> bool:
    """False when a glance shows that there is nothing to decode or report. Inflates 2 KB of each file."""
    if archive.count(_DIRECTORY_ENTRY) > 100:
        return True
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as opened:
            return _is_locked(opened) or any(_is_wanted(opened, entry) for entry in opened.infolist())
    except _DAMAGE:
        return True


def split_office(archive: bytes, budget: Budget, depth: int) -> Iterator[Part | Gap]:
    """The files that can hold a picture, smallest first, so that a bomb cannot crowd out the others."""
    if archive.count(_DIRECTORY_ENTRY) > _MOST_ENTRIES:
        raise LimitError("part-limit")
    try:
        opened = zipfile.ZipFile(io.BytesIO(archive))
        if _is_locked(opened):
            yield Gap("password-protected")
            return
    except _DAMAGE:
        yield Gap("undecodable")
        return
    for entry in sorted(opened.infolist(), key=lambda entry: entry.file_size):
        try:
            if _is_wanted(opened, entry):
                budget.spend_part()
                budget.spend_bytes(entry.file_size)
                yield Part(_read(opened, entry, entry.file_size), name=entry.filename[-200:], depth=depth)
        except _DAMAGE:
            yield Gap("undecodable")


def _is_locked(opened: zipfile.ZipFile) -> bool:
    if any(entry.flag_bits & 1 for entry in opened.infolist()):
        return True
    return _ODF_MANIFEST in opened.namelist() and b":encryption-data" in _read(
        opened, opened.getinfo(_ODF_MANIFEST), 16 * _PEEK
    )


def _is_wanted(opened: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bool:
    head = _read(opened, entry, _PEEK)
    return sniff(head) not in (None, "ole") or is_message(head)


def _read(opened: zipfile.ZipFile, entry: zipfile.ZipInfo, count: int) -> bytes:
    # Documents use no other method, and zipfile puts no bound on what the others inflate to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError
    with opened.open(entry) as file:
        return file.read(count)
