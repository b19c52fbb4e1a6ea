"""Finds a message's sender and link domains, and which of them would answer for it."""

import re
from collections.abc import Iterable, Sequence

from imagespamd.context.authorship import proven_author
from imagespamd.context.domains import (
    answerable,
    has_real_ending,
    is_famous,
    key_of,
    lineage,
    plain_host,
    split_link,
)
from imagespamd.context.evidence import Shown, Ties
from imagespamd.extraction.letter import shown_field

MOST_HOSTS = 20  # from each of the three places
_NAMED_HOST = re.compile(r"(?:@|//)([\w.-]{1,253})")
_CARRIERS = ("to", "cc", "list-post", "list-archive", "list-subscribe")
_PRINTED = re.compile(
    r"(?<![\w@.-])(https?://|www\.)?((?:[a-z0-9-]{1,63}+\.){1,5}[a-z]{2,24}+)(?![\w@])(/\S*+)?"
)
# OCR runs sentences together, and "end.it" is no link.
_PLAIN_ENDINGS = (".com", ".net", ".org", ".info", ".biz", ".xyz", ".top", ".ru", ".cn", ".de", ".uk", ".io")

Link = tuple[str, str]  # host, and the rest


def find_ties(
    fields: dict[str, list[str]], body_links: Iterable[str], shown: Shown, authserv_id: str | None
) -> Ties:
    places = [_parsed(shown.targets), _parsed(body_links), _parsed(_printed_links(shown.text))]
    names = {name for links in places for link in links for name in (*lineage(link[0]), answerable(*link))}
    authors = fields.get("from", [])
    author = authserv_id and proven_author(authors, fields.get("authentication-results", []), authserv_id)
    # Spam borrows the names of its victims: the sender that it forges, and the site or list that it reaches.
    carriers = [value[:1000] for name in _CARRIERS for value in fields.get(name, ())[:2]]
    borrowed = _domains_in([*(() if author else authors), *carriers])
    posing_as = "" if author else re.sub(r"[\W_]", "", shown_field(fields, "from").rpartition("<")[0].lower())
    # It also decorates itself with honest links, so only the place nearest to the pitch is blamed.
    blamed: set[str] = next(filter(None, (_suspects(links, borrowed, posing_as) for links in places)), set())
    senders, home = [], None
    if author and (host := plain_host(author.rpartition("@")[2])):
        home = answerable(host)
        senders = [author, *(f"@{name}" for name in lineage(host) if home)]
    return Ties(_keys(names), _keys(blamed), tuple(map(key_of, senders)), key_of(home) if home else None)


def _parsed(links: Iterable[str]) -> list[Link]:
    """One link a host is enough to know it by, unless the host is shared."""
    by_name = {(link[0], answerable(*link)): link for link in map(split_link, links) if link}
    return list(by_name.values())[:MOST_HOSTS]


def _printed_links(text: str) -> Iterable[str]:
    for word in text.lower().split():
        if "." in word and (found := _PRINTED.search(word)):
            start, host, rest = found.groups("")
            if start or host.endswith(_PLAIN_ENDINGS) or (rest and has_real_ending(host)):
                yield f"//{host}{rest}"


def _domains_in(addresses: Sequence[str]) -> set[str]:
    """Of a shared domain, only the host."""
    hosts = map(plain_host, list(dict.fromkeys(_NAMED_HOST.findall(" ".join(addresses))))[:MOST_HOSTS])
    return {answerable(host) or host for host in hosts if host}


def _suspects(links: Iterable[Link], borrowed: set[str], posing_as: str) -> set[str]:
    def is_named(name: str) -> bool:
        label = name.partition(".")[0].replace("-", "")
        return (
            name.partition("/")[0] in borrowed or is_famous(name) or (len(label) > 3 and label in posing_as)
        )

    return {name for link in links if (name := answerable(*link)) and not is_named(name)}


def _keys(names: Iterable[str | None]) -> tuple[int, ...]:
    return tuple(sorted(key_of(name) for name in names if name))
