"""The failure table: what each thing that can go wrong means for the message.

No fault of ours is ever answered with a 5xx. docs/failures.md shows the same table.
"""

from dataclasses import dataclass

from imagespamd.config import Scan
from imagespamd.scanning.verdict import Fault


@dataclass(frozen=True)
class Reply:
    code: int
    status: str  # RFC 3463
    text: str  # fixed ASCII, with no % (libmilter takes it for a format)

    def __str__(self) -> str:
        return f"{self.code} {self.status} {self.text}"


SPAM = Reply(550, "5.7.1", "Message refused: a picture in it looks like spam")
FAILURE = Reply(451, "4.3.0", "The content filter failed, try again later")
OVERLOAD = Reply(451, "4.3.2", "The content filter is busy, try again later")
SHUTDOWN = Reply(451, "4.3.2", "The content filter is restarting, try again later")
NEXT_HOP = Reply(451, "4.4.1", "The next mail server is not answering, try again later")
RECONNECT = Reply(421, "4.3.2", "Closing the connection, try again later")
# Temporary, like Postfix's defer_unauth_destination: a forgotten domain then costs no mail.
RELAY_DENIED = Reply(454, "4.7.1", "Relay access denied")


def deferral(fault: Fault | None, scan: Scan) -> Reply | None:
    """The reply for an incomplete scan, or None to let the message through.

    What the message itself causes is never deferred: every retry would fail too.
    """
    if fault == "failure" and scan.on_failure == "tempfail":
        return FAILURE
    if fault == "overload" and scan.on_overload == "tempfail":
        return OVERLOAD
    return None
