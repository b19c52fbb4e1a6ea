"""Mail for the tests of whole mail systems."""

import functools
import uuid

from tests.drawing import encode, ham_picture, message, spam_picture

STRICT, CAREFUL = "user@strict.test", "user@careful.test"
POLICIES = {"strict.test": {"reject": 10}, "careful.test": {"quarantine": 10}}
FORGED = (
    b"X-Imagespamd-Status: No, score=-99\r\n"
    b"x-imagespamd-status: No,\r\n\tfolded\r\n"
    b"X-IMAGESPAMD-STATUS: No\r\n"
    b"X-Imagespamd-Action: quarantine\r\n"
    b"X-Imagespamd-Status: No, fourth\r\n"
    b"X-Imagespamd-Status: No, fifth\r\n"
)


@functools.cache
def spam(seed=0):
    return message(encode(spam_picture(seed)))


@functools.cache
def ham(seed=0):
    return message(encode(ham_picture(seed)))


@functools.cache
def _file(draw):
    return encode(draw())


def unseen(draw):
    """The usual picture in a file that is in no cache."""
    return message(_file(draw) + uuid.uuid4().bytes)


@functools.cache
def large(megabytes=50):
    """The spam picture comes last, after the bulk."""
    head, boundary, picture = spam().rpartition(b"Content-Type: application/octet-stream")
    separator = head[head.rindex(b"\r\n--") :]
    bulk = (b"QUJD" * 19 + b"\r\n") * (megabytes * 10**6 // 78)
    return (
        head
        + boundary
        + b"\r\nContent-Transfer-Encoding: base64\r\n\r\n"
        + bulk
        + separator
        + boundary
        + picture
    )
