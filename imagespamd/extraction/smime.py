"""The message inside an opaque S/MIME signature (RFC 5652), which clients show like any other."""

_SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")
_DATA = bytes.fromhex("06092a864886f70d010701")
_OCTET_STRING = 0x04
_WRAPPERS = (0xA0, 0x24)  # the explicit tag, and a string in pieces
_MOST_PIECES = 200_000


def signed_content(data: bytes) -> bytes | None:
    """None unless `data` is signed data: any other S/MIME body is encrypted. The signature is not checked."""
    if _SIGNED_DATA not in data[:32]:
        return None
    offset = data.find(_DATA) + len(_DATA)
    pieces = []
    for _ in range(_MOST_PIECES):
        if offset + 2 > len(data) or data[offset] not in (_OCTET_STRING, *_WRAPPERS):
            break
        tag, length = data[offset : offset + 2]
        offset += 2
        if length & 0x80:
            digits = length & 0x7F
            length = int.from_bytes(data[offset : offset + digits])
            offset += digits
        if tag == _OCTET_STRING:
            pieces.append(data[offset : offset + length])
            offset += length
    return b"".join(pieces)
