"""Which mail is let through unscanned. Whatever is in doubt is scanned."""

import re
from collections.abc import Sequence

from imagespamd.config import Skip
from imagespamd.policy.envelope import Envelope, in_domains
from imagespamd.policy.headers import Header, values_of

_TOKENS = re.compile(r'\\.|[()"]|[^\\()"]+')
_ONE_AUTHOR = re.compile(r"[^<>@,]*<[^<>@,]*@([\w.-]+)>|[^<>@,]*@([\w.-]+)")
_PROOF = {"dkim=pass": ("header.d={}", "header.i=@{}"), "dmarc=pass": ("header.from={}",)}


def skip_reason(envelope: Envelope, headers: Sequence[Header], skip: Skip) -> str | None:
    if skip.authenticated and envelope.authenticated:
        return "skip-authenticated"
    if envelope.client and any(envelope.client in network for network in skip.networks):
        return "skip-network"
    if skip.senders and skip.authserv_id:
        domain = _author_domain(headers)
        if domain and in_domains(domain, skip.senders) and _vouched(domain, skip.authserv_id, headers):
            return "skip-sender"
    return None


def _author_domain(headers: Sequence[Header]) -> str | None:
    authors = values_of("from", headers)
    found = _ONE_AUTHOR.fullmatch(_bare(authors[0])) if len(authors) == 1 else None
    return found and (found[1] or found[2])


def _vouched(domain: str, authserv_id: str, headers: Sequence[Header]) -> bool:
    """Only the verifier's topmost header counts: any below it may have come with the message."""
    for value in values_of("authentication-results", headers):
        verifier, *results = (clause.split() for clause in _bare(value).split(";"))
        if verifier[:1] == [authserv_id.lower()]:
            return any(
                proof.format(domain) in words
                for words in results
                if words
                for proof in _PROOF.get(words[0], ())
            )
    return False


def _bare(value: str) -> str:
    """Without comments and quoted strings (RFC 5322 3.2), in which a sender can write anything."""
    kept, depth, quoted = [], 0, False
    for token in _TOKENS.findall(value):
        if token == '"' and not depth:
            quoted = not quoted
            kept.append(token)
        elif quoted:
            continue
        elif token in "()":
            depth = max(0, depth + (1 if token == "(" else -1))
            kept.append(" ")
        elif not depth:
            kept.append(token)
    return "".join(kept).strip().lower()
