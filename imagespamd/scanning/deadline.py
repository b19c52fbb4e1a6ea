"""One message's time, from its arrival. All times are on the monotonic clock."""

import time
from dataclasses import dataclass, field


@dataclass
class Deadline:
    timeout: float
    arrival: float = field(default_factory=time.monotonic)
    unpacking: float = 0.0  # how long a triage process worked for it

    @property
    def end(self) -> float:
        return self.arrival + self.timeout

    @property
    def last_call(self) -> float:
        """No work starts after this. Under a flood every scan would otherwise start too late to finish."""
        return self.arrival + 0.9 * self.timeout

    @property
    def fair_share(self) -> float:
        """A message that had a worker for this long and is unfinished is slow itself, not crowded out."""
        return self.timeout / 2

    def stuck_at(self) -> float:
        """When a worker that is given a step now counts as stuck.

        A step that starts late may outlast the message: killing a sound worker would deepen the overload.
        """
        return max(self.end, time.monotonic() + max(self.fair_share, 1.0))
