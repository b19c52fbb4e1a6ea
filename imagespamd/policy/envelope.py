"""What is known of a message besides its content."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from imagespamd.endpoint import IPAddress

# RFC 5321 4.1.2: a quoted local part may hold spaces and angle brackets.
_PATH = re.compile(r'\s*(?:<((?:"(?:[^"\\]|\\.)*"|[^">])*)>|([^\s<]\S*))')
_SOURCE_ROUTE = re.compile(r"\A@[^:]*:")  # RFC 5321 appendix C: servers ignore it


@dataclass(frozen=True)
class Envelope:
    recipients: tuple[str, ...] = ()  # bare addresses; none when the protocol names none
    client: IPAddress | None = None
    authenticated: bool = False
    queue_id: str | None = None
    after_queue: bool = False  # an MTA has accepted the message, so a refusal would bounce
    sender: str | None = None  # a bare address; empty for a bounce, None when the protocol names none


def bare_address(path: str) -> str:
    """The address in an SMTP path such as `<User@example.org> NOTIFY=NEVER`, in lower case."""
    found = _PATH.match(path)
    address = (found[1] or found[2] or "") if found else ""
    return _SOURCE_ROUTE.sub("", address).rstrip(".").lower()


def domain_patterns(domain: str) -> list[str]:
    """The settings' spellings that cover a domain, narrowest first: a.example.org, .example.org, .org."""
    domain = domain.rstrip(".")[-255:]
    return [domain, *(domain[dot.start() :] for dot in re.finditer(r"\.", domain))]


def is_plainly_in(address: str, domains: Collection[str]) -> bool:
    """Whether mail to it stays in these domains. With %, ! or a second @, a server may route it onward."""
    local, at, domain = address.rpartition("@")
    if not at:
        return address == "postmaster"  # RFC 5321 4.5.1
    return bool(re.fullmatch(r"[^@%!]+", local) and re.fullmatch(r"[\w.-]+", domain)) and in_domains(
        domain, domains
    )


def in_domains(domain: str, patterns: Collection[str]) -> bool:
    return any(pattern in patterns for pattern in domain_patterns(domain))
