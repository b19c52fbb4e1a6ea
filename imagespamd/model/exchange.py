"""What readers ask of the model process, and what it answers. Holds no torch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Sense:
    """RGB bytes for one of the convolutional networks, which answers with one array.

    look: a thumbnail, to pooled features.
    find: a picture, to a map of its lines of text.
    read: a band of strips, to each frame's code point (0 for none) and its certainty out of 255.
    """

    network: Literal["look", "find", "read"]
    pixels: Array


@dataclass(frozen=True)
class Fuse:
    """All that is known of one picture, for the final classifier. No terms means that it was not read."""

    looks: Array | None  # None asks for the most that a look could add
    terms: Array  # hashes of words, word pairs and letter groups
    cues: frozenset[str]


@dataclass(frozen=True)
class Judgement:
    points: dict[str, float]  # by test; their sum is the score before it is capped
    kind: str  # the kind of spam that the words come closest to
    term_shares: Array  # how far each term pushed towards spam


Request = tuple[Sense | Fuse, ...]
Ask = Callable[[Request], list[Any]]  # blocks, and answers each call in order
