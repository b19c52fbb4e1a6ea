"""The sources of spam campaigns, as a Postfix access(5) table.

A source is listed on the evidence of its own pictures, never for being in a large cluster, and only if every
message with pictures that is on record from it is spam: that leaves out shared servers and forged addresses.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from ipaddress import ip_address, ip_network

from imagespamd.learning.campaigns import Campaign, Sighting, Source, count_sources, read_sightings
from imagespamd.learning.survey import Survey

LEAST_MESSAGES = 3
LEAST_MEMBERS = 2  # addresses of a network, or senders of a domain
_MEMBERS: dict[Source, Source] = {"networks": "clients", "domains": "senders"}
_DOMAIN = r"[a-z0-9-]+(\.[a-z0-9-]+)+"
_PLAIN = {"senders": re.compile(rf"[a-z0-9._+=-]+@{_DOMAIN}"), "domains": re.compile(_DOMAIN)}


def access_map(survey: Survey, campaigns: Sequence[Campaign], kind: Source, action: str) -> Iterator[str]:
    """The lines of a cidr: table for clients and networks, or of a regexp: table for senders and domains."""
    check = "check_sender_access regexp" if kind in _PLAIN else "check_client_access cidr"
    yield f"# The {kind} of picture spam campaigns, from imagespamd. For {check}:FILE"
    in_campaigns = {message.message: message for campaign in campaigns for message in campaign.messages}
    counts = count_sources(in_campaigns.values(), kind)
    suspects: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in read_sightings(survey.store):
        if (name := sighting.source(kind)) and counts[name] >= LEAST_MESSAGES:
            suspects[name].append(sighting)
    records = survey.look_up(each.picture_id for found in suspects.values() for each in found)
    for name, found in sorted(suspects.items(), key=lambda item: (-counts[item[0]], item[0])):
        if any(each.local for each in found) or not (pattern := _pattern(name, kind)):
            continue
        if kind in _MEMBERS and len(count_sources(found, _MEMBERS[kind])) < LEAST_MEMBERS:
            continue
        known = [each for each in found if each.picture_id in records]
        spam = {each.message for each in known if survey.standing_of(records[each.picture_id]) == "spam"}
        if all(each.message in spam for each in found):
            yield f"{pattern}\t{action}"


def _pattern(name: str, kind: Source) -> str | None:
    if kind not in _PLAIN:
        return str(ip_address(name) if kind == "clients" else ip_network(name))
    if not _PLAIN[kind].fullmatch(name):
        return None  # the sender chose it, so it could be table syntax
    # Anchored, since a plain table would take a domain for all its subdomains too, and one may be co.uk.
    return f"/{'^' if kind == 'senders' else '@'}{re.sub(r'[.+]', _escaped, name)}$/"


def _escaped(match: re.Match[str]) -> str:
    return "\\" + match[0]
