"""The standard test string for spam filters."""

GTUBE = b"XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"


def holds_gtube(text: bytes) -> bool:
    return GTUBE in text
