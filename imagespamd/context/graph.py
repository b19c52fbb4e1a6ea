"""Ranks the site's senders, campaigns and link domains, from its mail, its reports and its lists.

Trust runs from a sender to the links in its clean mail, and from a domain to its proven senders. Distrust
runs between a campaign and the links that answer for it, and ends at their senders. It never enters a domain
that has trust or a clean history.
"""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.sparse import csr_matrix

from imagespamd.context.domains import key_of, lineage
from imagespamd.context.evidence import Ties
from imagespamd.context.ranks import DAMPING, link_matrix, suspicion, trust_rank
from imagespamd.context.reputation import Ranks
from imagespamd.model.exchange import Array

CLEAN_DAYS = 3  # on which a domain must have come in clean mail, to have a history
LEAST_RANK = 0.01


@dataclass(frozen=True)
class Mail:
    ties: Ties
    campaign: int  # a key that the copies of a picture share; with no such picture, the message's own
    standing: Literal["spam", "ham", "clean", "doubtful"]  # by reports, or else by the model
    day: int = 0


class _Edges:
    def __init__(self) -> None:
        self.sources, self.targets, self.weights = array("q"), array("q"), array("d")

    def add(self, source: int, targets: Collection[int], weight: float = 1.0) -> None:
        self.sources.extend([source] * len(targets))
        self.targets.extend(targets)
        self.weights.extend([weight] * len(targets))

    def matrix(self, keys: Array) -> csr_matrix:
        sources, targets = (np.searchsorted(keys, each) for each in (self.sources, self.targets))
        return link_matrix(sources, targets, np.asarray(self.weights), len(keys))


def rank_site(mail: Iterable[Mail], trusted: set[str], distrusted: set[str]) -> tuple[Ranks, Ranks]:
    """The trust of senders, and the distrust of senders and links. A name on both lists is trusted."""
    graph = _Graph(trusted, distrusted - trusted)
    for each in mail:
        graph.add(each)
    return graph.ranks()


class _Graph:
    def __init__(self, trusted: set[str], distrusted: set[str]) -> None:
        self.vouching, self.advertising, self.sending = _Edges(), _Edges(), _Edges()
        self.senders = {key_of(f"@{name}") for name in trusted}
        self.seeds = dict.fromkeys(self.senders, 1.0)
        self.listed = {key_of(prefix + name) for name in distrusted for prefix in ("", "@")}
        self.known = set(self.listed)
        # Blame falls on registered domains, so trusting a part of one shields the whole.
        self.shielded = {key_of(name if "/" in name else lineage(name)[0]) for name in trusted}
        self.addresses: set[int] = set()
        self.days: dict[int, set[int]] = defaultdict(set)

    def add(self, mail: Mail) -> None:
        ties = mail.ties
        address, domains = ties.senders[:1], ties.senders[1:]
        self.senders.update(address)
        self.addresses.update(address)
        if mail.standing == "ham":
            self.seeds.update(dict.fromkeys(address, 1.0))
            for link in ties.links:
                self.seeds[link] = max(self.seeds.get(link, 0), 1 / len(ties.links))
        if mail.standing in ("ham", "clean"):
            for name in (*ties.links, *domains):
                self.days[name].add(mail.day)
            for sender in address:  # not to its own domain, from which the trust would come back
                self.vouching.add(sender, [link for link in ties.links if link != ties.home])
            for name in domains if ties.home is None else (*domains, ties.home):
                self.vouching.add(name, address)
        if mail.standing == "spam":
            self.known.add(mail.campaign)
        self.advertising.add(mail.campaign, ties.blamed, 1 / max(len(ties.blamed), 1))
        for sender in ties.senders[:2]:
            self.sending.add(sender, [mail.campaign])

    def ranks(self) -> tuple[Ranks, Ranks]:
        edges = self.vouching, self.advertising, self.sending
        named = np.fromiter([*self.seeds, *self.known], np.int64)
        keys = np.unique(np.concatenate([named, *(end for e in edges for end in (e.sources, e.targets))]))

        def among(chosen: Iterable[int]) -> Array:
            return np.isin(keys, np.fromiter(chosen, np.int64))

        seeds, listed = np.zeros(len(keys)), among(self.listed)
        seeds[np.searchsorted(keys, list(self.seeds))] = list(self.seeds.values())
        trust = trust_rank(self.vouching.matrix(keys), seeds * ~listed).clip(max=1)
        history = among(name for name, days in self.days.items() if len(days) >= CLEAN_DAYS)
        shielded = (trust >= LEAST_RANK) | history | among(self.shielded)
        # An address has no shield: accounts get stolen.
        exposed = ~shielded | listed | among(self.addresses)
        advertising = self.advertising.matrix(keys).multiply(exposed[None, :]).tocsr()
        distrust = suspicion(advertising + advertising.T, among(self.known))
        sending = self.sending.matrix(keys)
        sent = DAMPING * (sending @ distrust) / np.maximum(sending.getnnz(axis=1), 1)
        return _ranks(keys, trust * among(self.senders)), _ranks(keys, np.maximum(distrust, sent * exposed))


def _ranks(keys: Array, values: Array) -> Ranks:
    kept = values >= LEAST_RANK
    return Ranks(array("q", keys[kept].tobytes()), array("f", values[kept].astype(np.float32).tobytes()))
