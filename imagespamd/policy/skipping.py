"""Which mail is let through unscanned. Whatever is in doubt is scanned."""

from collections.abc import Sequence

from imagespamd.config import Skip
from imagespamd.context.authorship import proven_author
from imagespamd.policy.envelope import Envelope, in_domains
from imagespamd.policy.headers import Header, values_of


def skip_reason(envelope: Envelope, headers: Sequence[Header], skip: Skip) -> str | None:
    if skip.authenticated and envelope.authenticated:
        return "skip-authenticated"
    if envelope.client and any(envelope.client in network for network in skip.networks):
        return "skip-network"
    if skip.senders and skip.authserv_id:
        results = values_of("authentication-results", headers)
        author = proven_author(values_of("from", headers), results, skip.authserv_id)
        if author and in_domains(author.rpartition("@")[2], skip.senders):
            return "skip-sender"
    return None
