"""The headers that we read, remove and add. What we add is ASCII, and never text from the message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from imagespamd.scanning.verdict import Verdict

Header = tuple[str, str]

STATUS = "X-Imagespamd-Status"
ACTION = "X-Imagespamd-Action"
OUR_PREFIX = "x-imagespamd-"
SPAM_HEADERS = frozenset({"x-spam-flag", "x-spam-status", "x-spam-score", "x-spam-level"})

MAX_HEADER_BYTES = 256 * 1024  # read for policy; forged headers are removed however far down they are
END_OF_HEADERS = re.compile(rb"\n\r?\n")
_OF_INTEREST = re.compile(
    rb"\n(from|message-id|authentication-results|x-spam-(?:flag|status|score))[ \t]*:(.*(?:\n[ \t].*)*)",
    re.IGNORECASE,
)
_NUMBER = r"(-?\d+(?:\.\d+)?)"


@dataclass(frozen=True)
class HeaderEdits:
    add: tuple[Header, ...]  # on top, in this order
    replace_spam_headers: bool = False

    def removes(self, name: str) -> bool:
        name = name.lower()
        return name.startswith(OUR_PREFIX) or (self.replace_spam_headers and name in SPAM_HEADERS)


def with_action(edits: HeaderEdits, action: str) -> HeaderEdits:
    """For MTAs that are told what to do by a header."""
    return replace(edits, add=(*edits.add, (ACTION, action)))


def read_headers(message: bytes) -> list[Header]:
    """The few headers that policy needs, top first: names in lower case, values unfolded."""
    head = b"\n" + message[:MAX_HEADER_BYTES]
    end = END_OF_HEADERS.search(head)
    headers = [
        (name.decode().lower(), " ".join(value.decode(errors="replace").split()))
        for name, value in _OF_INTEREST.findall(head, 0, end.start() if end else len(head))
    ]
    # With part of the block unread there may be a second From, so the first proves nothing.
    return headers if end else [header for header in headers if header[0] != "from"]


def values_of(name: str, headers: Sequence[Header]) -> list[str]:
    return [value for found, value in headers if found == name]


def fold(header: Header, newline: str) -> str:
    """The value, broken after commas and at spaces so that lines stay within 78 columns."""
    name, value = header
    lines, room = [""], 76 - len(name)
    for word in re.findall(r" ?[^ ,]+,?", value):
        if lines[-1] and len(lines[-1] + word) > room:
            lines.append(word.lstrip())
            room = 77
        else:
            lines[-1] += word
    return f"{newline}\t".join(lines)


def summary(verdict: Verdict, required: float) -> str:
    """`score=… required=… tests=…`, as SpamAssassin writes them."""
    return f"score={points(verdict.score)} required={points(required)} tests={named_tests(verdict) or 'none'}"


def points(score: float) -> str:
    """One decimal, rounded down: 4.96 must not read as the 5.0 that it did not reach."""
    return f"{round(score * 100) // 10 / 10:.1f}"


def named_tests(verdict: Verdict) -> str:
    return ",".join(sorted(verdict.tests))


def spam_status(verdict: Verdict, required: float, spam: bool) -> Header:
    # Rspamd's parser needs `autolearn` after the tests.
    return "X-Spam-Status", f"{'Yes' if spam else 'No'}, {summary(verdict, required)} autolearn=disabled"


def spam_headers(verdict: Verdict, required: float, spam: bool, existing: Sequence[Header]) -> list[Header]:
    """Our X-Spam-* headers. None where they would lower another filter's verdict, or overstate ours."""
    if not spam:
        judged = any(name in ("x-spam-status", "x-spam-flag") for name, _ in existing)
        return [] if judged or verdict.status != "scanned" else [spam_status(verdict, required, spam)]
    if _already_spam_above(verdict.score, existing):
        return []
    return [
        ("X-Spam-Flag", "YES"),
        ("X-Spam-Score", points(verdict.score)),
        ("X-Spam-Level", "*" * min(50, max(1, int(verdict.score)))),
        spam_status(verdict, required, spam),
    ]


def _already_spam_above(score: float, existing: Sequence[Header]) -> bool:
    # All must say yes: a sender could else keep `X-Spam-Flag: NO` alive beside a forged high score.
    statuses = values_of("x-spam-status", existing)
    verdicts = statuses + values_of("x-spam-flag", existing)
    if not verdicts or not all(re.match(r"yes\b", value, re.IGNORECASE) for value in verdicts):
        return False
    found = [re.search(rf"\b(?:score|hits)={_NUMBER}", value) for value in statuses]
    found += [re.match(_NUMBER, value) for value in values_of("x-spam-score", existing)]
    scores = [float(number[1]) for number in found if number]
    return bool(scores) and min(scores) > score
