"""From a message or a bare file to the sources of its pictures. Never raises on bad input."""

import email
import hashlib
import re

from imagespamd.extraction.contents import Contents, Source
from imagespamd.extraction.gtube import holds_gtube

_MAGIC = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|BM....\0\0|II\*\0|MM\0\*|....ftyp|\s*%PDF-", re.S
)


def unpack(data: bytes) -> Contents:
    files = [data]
    if not _MAGIC.match(data):
        parts = (part.get_payload(decode=True) for part in email.message_from_bytes(data).walk())
        files = [part for part in parts if isinstance(part, bytes)]
    found = (Source("file", hashlib.sha256(file).digest(), file) for file in files if _MAGIC.match(file))
    return Contents(tuple(found), gtube=any(map(holds_gtube, files)))
