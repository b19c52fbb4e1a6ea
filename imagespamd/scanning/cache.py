"""What readers found in files, by exact content. In memory only, and bounded in bytes."""

import pickle
from collections.abc import Hashable
from dataclasses import dataclass, field

from cachetools import LRUCache

from imagespamd.scanning.shortfall import Shortfall
from imagespamd.scanning.verdict import PictureEvidence

_ENTRY_BYTES = 4096  # a larger entry counts as several


@dataclass
class Findings:
    """What is known of one source so far."""

    pictures: list[PictureEvidence] = field(default_factory=list)
    shortfalls: list[Shortfall] = field(default_factory=list)
    drawings: list[bytes] = field(default_factory=list)  # one a picture, when they were asked for


class EvidenceCache:
    def __init__(self, entries: int) -> None:
        self.entries = entries
        self._kept: LRUCache[Hashable, bytes] = LRUCache(
            entries * _ENTRY_BYTES, getsizeof=lambda entry: max(len(entry), _ENTRY_BYTES)
        )

    def get(self, key: Hashable) -> Findings | None:
        entry = self._kept.get(key)
        return None if entry is None else pickle.loads(entry)

    def put(self, key: Hashable, findings: Findings) -> None:
        entry = pickle.dumps(findings, pickle.HIGHEST_PROTOCOL)
        if len(entry) <= self._kept.maxsize:
            self._kept[key] = entry
