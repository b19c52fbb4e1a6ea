"""A site's mail without pictures or a model: stored features that are alike by campaign and by kind."""

import time
import zlib
from dataclasses import replace
from ipaddress import ip_address

import numpy as np

from imagespamd.learning import feedback, recording, schema
from imagespamd.learning.vectors import METRIC, STATISTICS
from imagespamd.policy.envelope import Envelope
from tests.learning import made_up

with np.load(METRIC) as _file:
    _SCALES = dict(_file)


def _noise(size, *parts):
    """A weighted sum of vectors, each drawn from its own seed."""
    generators = ((np.random.default_rng(zlib.crc32(repr(seed).encode())), weight) for seed, weight in parts)
    return sum(weight * rng.normal(size=size) for rng, weight in generators)


def _values(name, *parts):
    mean = _SCALES[f"{name}_mean"]
    return mean + _SCALES[f"{name}_deviation"] * _noise(len(mean), *parts)


def picture(campaign, copy=0, score=1.0, kind=None, **traits):
    """With a `kind`, it has an embedding."""
    statistics = _values("appearance", (campaign, 0.3))[:STATISTICS]
    layout = (128 + _noise(176, (campaign, 40), ((campaign, copy), 2))).clip(0, 255)
    appearance = statistics.astype("<f2").tobytes() + layout.astype("u1").tobytes()
    if kind:
        looks = (
            _values("looks", (kind, 0.7), (campaign, 0.7), ((campaign, copy), 0.05)).astype("<f2").tobytes()
        )
        traits = {"looks": looks, "looks_from": "trunk", "preview": b"jpeg"} | traits
    return made_up.picture(campaign, copy, score, appearance=appearance, **traits)


def unlike_any(evidence):
    """In its campaign's cluster, but no copy that a report would match."""
    return replace(evidence, traits=replace(evidence.traits, fingerprint=b""))


def receive(store, *pictures, client="203.0.113.1", sender="a@example.test", days_ago=0, **envelope):
    """One message."""
    envelope = Envelope(client=client and ip_address(client), sender=sender, **envelope)
    recording.record(store, recording.entries_seen(pictures, envelope, time.time() - days_ago * 86400))


def ids_of(store, pictures):
    ids = {row.digest: row.id for row in made_up.rows(store, schema.pictures)}
    return [ids[each.traits.digest] for each in pictures]


def label(store, pictures, label):
    feedback.label_pictures(store, ids_of(store, pictures), label)
