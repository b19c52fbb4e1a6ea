"""From links and addresses to the names that can earn a reputation. Nothing is looked up or fetched."""

import hashlib
import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from publicsuffixlist import PublicSuffixList

MAILBOX_HOSTS = frozenset(
    """
    gmail.com googlemail.com outlook.com hotmail.com live.com msn.com yahoo.com ymail.com aol.com icloud.com
    me.com gmx.com gmx.de gmx.net web.de mail.com mail.ru yandex.com yandex.ru proton.me protonmail.com
    zoho.com qq.com 163.com 126.com naver.com orange.fr free.fr libero.it t-online.de
    mac.com pm.me fastmail.com tutanota.com posteo.de mailbox.org freenet.de wanadoo.fr laposte.net sfr.fr
    comcast.net att.net verizon.net sbcglobal.net btinternet.com bigpond.com uol.com.br bluewin.ch
    seznam.cz wp.pl rediffmail.com
    """.split()  # noqa: SIM905
)
# Where strangers share one domain and the Public Suffix List does not part them. Only a link can be blamed.
SHARED_HOSTS = MAILBOX_HOSTS | frozenset(
    """
    bit.ly tinyurl.com t.co t.ly is.gd cutt.ly rb.gy rebrand.ly ow.ly shorturl.at qrco.de goo.gl forms.gle
    lnkd.in linktr.ee wa.me t.me 1drv.ms aka.ms we.tl google.com googleusercontent.com
    storage.googleapis.com office.com sharepoint.com dropbox.com box.com wetransfer.com adobe.com
    docusign.net canva.com notion.so github.com gitlab.com ipfs.io amazonaws.com s3.amazonaws.com
    windows.net weebly.com wordpress.com whatsapp.com discord.gg discord.com zoom.us calendly.com
    sendgrid.net list-manage.com mailchi.mp mandrillapp.com awstrack.me mailgun.org hubspotlinks.com rs6.net
    exct.net urldefense.com proofpoint.com mimecast.com cudasvc.com
    cloudflare-ipfs.com onmicrosoft.com amazonses.com zendesk.com substack.com medium.com googlegroups.com
    groups.io
    """.split()  # noqa: SIM905
)
# The same, under each country's ending.
_SHARED_ABROAD = re.compile(r"(?:google|yahoo|hotmail|outlook|live|aol|gmx|yandex)\.(?:com?\.)?[a-z]{2}")
# What spam most often poses as, or decorates itself with, under any ending. Never blamed.
_FAMOUS = frozenset(
    """
    microsoft microsoftonline apple amazon paypal ebay netflix docusign dhl fedex ups usps coinbase norton
    mcafee visa mastercard americanexpress chase wellsfargo bankofamerica citi hsbc barclays santander ing
    sparkasse facebook instagram twitter x linkedin youtube youtu tiktok pinterest wikipedia w3
    cloudflare
    """.split()  # noqa: SIM905
)
# A browser takes a backslash for a slash, and what stands before an @ for a user's name.
_LINK = re.compile(r"(?:https?:)?[/\\]{2}(?:[^/?#\\]*@)?([^/?#\\:\s]{1,253})(?::\d*)?([/?\\][^#\s]*)?")
_HOST = re.compile(r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)+")
_LONGEST_INTERNATIONAL = 100  # characters; the codec is slow
_MOST_LEVELS = 3  # below a registered domain


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()


def key_of(name: str) -> int:
    """Stands for a name in the store, which keeps no readable text."""
    digest = hashlib.blake2b(name.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def plain_host(host: str) -> str | None:
    """In ASCII and lower case, or None where it is no host's name."""
    if not host.isascii() and len(unicodedata.normalize("NFKC", host[:253])) <= _LONGEST_INTERNATIONAL:
        with suppress(UnicodeError):
            host = host.encode("idna").decode()
    host = host.lower().strip(".")
    return host if _HOST.fullmatch(host) else None


def split_link(link: str) -> tuple[str, str] | None:
    """The host of a web link, and what follows it."""
    found = _LINK.match(link.strip().lower())
    host = found and plain_host(found[1])
    return (host, (found[2] or "").rstrip("/.,")) if found and host else None


def has_real_ending(host: str) -> bool:
    return _suffixes().publicsuffix(host, accept_unknown=False) is not None


def is_famous(name: str) -> bool:
    return name.partition(".")[0] in _FAMOUS and "/" not in name


@lru_cache(4096)
def lineage(host: str) -> tuple[str, ...]:
    """The registered domain, then each name below it down to the host: example.org, a.example.org."""
    domain = host if host.rpartition(".")[2].isdigit() else _suffixes().privatesuffix(host) or host
    labels = host.removesuffix(domain).split(".")[:-1][-_MOST_LEVELS:]
    return tuple(".".join([*labels[start:], domain]) for start in range(len(labels), -1, -1))


def answerable(host: str, rest: str = "") -> str | None:
    """What is to blame for a link: its registered domain, or on a shared host the link itself."""
    domain = lineage(host)[0]
    if domain not in SHARED_HOSTS and not _SHARED_ABROAD.fullmatch(domain):
        return domain
    return host + rest if rest else None
