"""Shared memory in which each reader lays out the pixels of its request for the model processes.

Only the rest of the request passes through the daemon. Answers are small and come back through it whole, so
a model that answers late cannot spoil a reader's next request.
"""

import mmap
import os
import pickle
from dataclasses import dataclass
from typing import Any

SLATE_BYTES = 16 * 2**20  # takes memory only as far as it is written


def create_slates(count: int) -> int:
    """A file descriptor for workers to inherit."""
    descriptor = os.memfd_create("slates")
    os.ftruncate(descriptor, count * SLATE_BYTES)
    return descriptor


@dataclass(frozen=True)
class Parcel:
    pickled: bytes
    spans: tuple[slice, ...] = ()  # where its arrays lie


class Slates:
    def __init__(self, descriptor: int) -> None:
        self._memory = memoryview(mmap.mmap(descriptor, 0))

    def pack(self, request: object, slate: int) -> Parcel:
        """Good until that slate is next packed. An array that does not fit goes inside the parcel."""
        spans: list[slice] = []

        def stays_inside(buffer: pickle.PickleBuffer) -> bool:
            raw = buffer.raw()
            start = -(-spans[-1].stop // 64) * 64 if spans else slate * SLATE_BYTES  # aligned for any type
            if start + raw.nbytes > (slate + 1) * SLATE_BYTES:
                return True
            spans.append(slice(start, start + raw.nbytes))
            self._memory[spans[-1]] = raw
            return False

        pickled = pickle.dumps(request, 5, buffer_callback=stays_inside)
        return Parcel(pickled, tuple(spans))

    def unpack(self, parcel: Parcel) -> Any:
        return pickle.loads(parcel.pickled, buffers=[self._memory[span] for span in parcel.spans])
