"""What the site has learnt of words, links and senders, ready to look up. Safe on the event loop."""

import math
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from imagespamd.context.evidence import Context, strength_of
from imagespamd.context.network import BAYES, DISTRUST, TRUST, Network

FEWEST_REPORTS = 20  # distinct messages of each label, before the naive Bayes speaks


@dataclass(frozen=True)
class Ranks:
    """From 0 to 1, by key. Two flat arrays, since a list may name a million domains."""

    keys: "array[int]" = field(default_factory=lambda: array("q"))  # sorted
    values: "array[float]" = field(default_factory=lambda: array("f"))

    def highest(self, keys: Iterable[int]) -> float:
        places = ((bisect_left(self.keys, key), key) for key in keys)
        found = (self.values[at] for at, key in places if at < len(self.keys) and self.keys[at] == key)
        return max(found, default=0.0)


@dataclass(frozen=True)
class Bayes:
    ratios: "array[float]"  # by word slot: how much likelier it is in spam, as a logarithm
    zero: float = 0.0  # the score that the site's ham seldom passes
    span: float = 1.0  # from there to its typical spam

    def signal(self, words: bytes) -> float:
        slots = memoryview(words).cast("H")
        score = sum(self.ratios[slot] for slot in slots) / math.sqrt(1 + len(slots))
        return min(1, max(0, (score - self.zero) / self.span)) * strength_of(len(slots))


@dataclass(frozen=True)
class Reputation:
    network: Network
    trust: Ranks = Ranks()  # of senders only: anyone can link to a trusted domain
    distrust: Ranks = Ranks()
    bayes: Bayes | None = None

    def signals(self, context: Context) -> dict[str, float]:
        ties = context.ties
        # A proven sender answers for its own domain, whatever others have done with its name.
        links = (link for link in ties.links if link != ties.home)
        return {
            BAYES: self.bayes.signal(context.words) if self.bayes else 0.0,
            DISTRUST: self.distrust.highest((*links, *ties.senders)),
            TRUST: self.trust.highest(ties.senders),
        }
