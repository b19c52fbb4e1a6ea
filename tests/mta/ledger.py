"""Accounts for every message: delivered once and intact, or refused with the right code."""

import hashlib
import re
import smtplib
from collections import Counter, defaultdict
from dataclasses import dataclass

from tests.mta.sending import header_values, marked, send, without_ours

UNANSWERED = 0  # the connection broke, so the sender still has the message


@dataclass
class Entry:
    route: str
    mark: bytes
    digest: bytes
    is_spam: bool
    allowed: set[int]
    code: int = UNANSWERED


class Ledger:
    def __init__(self):
        self.entries = []
        self.arrivals = defaultdict(list)  # by mark: (digest, our status headers)

    def open(self, route, data, is_spam, allowed):
        mark, data = marked(data)
        entry = Entry(route, mark, hashlib.sha256(data).digest(), is_spam, set(allowed))
        self.entries.append(entry)
        return entry, data

    def send(self, route, port, data, is_spam, allowed, **envelope):
        entry, data = self.open(route, data, is_spam, allowed)
        try:
            entry.code = send(port, data, **envelope)[0]
        except (smtplib.SMTPException, OSError):
            entry.code = UNANSWERED
        return entry

    def keep(self, delivery):
        """For the sink, which then holds no message in memory."""
        mark = re.search(rb"Message-ID: (\S+)", delivery.data)
        digest = hashlib.sha256(without_ours(delivery.data)).digest()
        self.arrivals[mark and mark[1]].append((digest, header_values(delivery.data, "X-Imagespamd-Status")))

    def status(self, entry):
        return "".join(self.arrivals[entry.mark][0][1])

    def awaited(self):
        return [entry for entry in self.entries if entry.code == 250 and not self.arrivals.get(entry.mark)]

    def audit(self):
        """Raises on the first message that went wrong; returns how many ended each way."""
        assert set(self.arrivals) <= {entry.mark for entry in self.entries}, "a bounce or a stray arrived"
        for entry in self.entries:
            arrivals = self.arrivals.get(entry.mark, [])
            assert entry.code in entry.allowed, entry
            # Between the next hop's 250 and ours, a crash leaves SMTP itself no way to tell the sender.
            copies = {250: [1], UNANSWERED: [0, 1]}.get(entry.code, [0])
            assert len(arrivals) in copies, f"{len(arrivals)} copies of {entry}"
            for digest, statuses in arrivals:
                assert digest == entry.digest, f"altered: {entry}"
                assert len(statuses) <= 1, entry
                wrong = "No" if entry.is_spam else "Yes"
                assert not "".join(statuses).startswith(wrong), f"{statuses}: {entry}"
        return Counter((entry.route, entry.code) for entry in self.entries)
