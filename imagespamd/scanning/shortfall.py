"""The ways in which a scan falls short, and whose fault each is."""

from collections.abc import Iterable
from dataclasses import dataclass

from imagespamd.scanning.verdict import Fault


@dataclass(frozen=True)
class Shortfall:
    reason: str  # a fixed token, for headers, logs and metrics
    fault: Fault


SIZE_LIMIT = Shortfall("size-limit", "message")
TIMEOUT = Shortfall("timeout", "message")
MEMORY_LIMIT = Shortfall("memory-limit", "message")
CRASH = Shortfall("worker-crash", "message")  # a decoder that faults on these bytes will do so again
KILLED = Shortfall("worker-killed", "failure")
STALLED = Shortfall("worker-stalled", "failure")
NO_WORKER = Shortfall("no-worker", "failure")
MODEL_FAILURE = Shortfall("model-failure", "failure")
INTERNAL_ERROR = Shortfall("internal-error", "failure")
OVERLOAD = Shortfall("overload", "overload")
# The rest are gaps that extraction found in a file's content.
INTERRUPTIONS = frozenset(
    (TIMEOUT, MEMORY_LIMIT, CRASH, KILLED, STALLED, NO_WORKER, MODEL_FAILURE, INTERNAL_ERROR, OVERLOAD)
)


def blame(shortfalls: Iterable[Shortfall]) -> Fault | None:
    """What a retry could mend comes first, or a corrupt file would buy spam a pass during a flood."""
    faults = {shortfall.fault for shortfall in shortfalls}
    order: tuple[Fault, ...] = ("overload", "failure", "message")
    return next((fault for fault in order if fault in faults), None)
