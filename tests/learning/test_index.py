import random

import pytest

from imagespamd.learning.index import Index
from imagespamd.traits.fingerprint import OUTLINE_BITS, OUTLINE_BYTES


@pytest.mark.parametrize(("bits", "furthest"), [(1, 0), (2, 1), (7, 2), (48, 20), (48, 48)])
def test_it_finds_what_a_plain_search_finds_nearest_first(bits, furthest):
    rng = random.Random(bits)
    query, *outlines = (rng.getrandbits(OUTLINE_BITS) for _ in range(1001))
    packed = [outline.to_bytes(OUTLINE_BYTES, "little") for outline in outlines]
    index = Index().extended(packed[:1]).extended([]).extended(packed[1:700]).extended(packed[700:])
    chosen = rng.sample(range(OUTLINE_BITS), bits)
    distances = [sum((outline ^ query) >> bit & 1 for bit in chosen) for outline in outlines]
    found = list(index.near(query, chosen, furthest))
    assert sorted(found) == [place for place, distance in enumerate(distances) if distance <= furthest]
    assert [distances[place] for place in found] == sorted(distances[place] for place in found)
    assert list(Index().near(query, chosen, furthest)) == []
