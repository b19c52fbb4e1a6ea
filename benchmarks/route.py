"""Mail through a real Postfix and a filter, to a sink."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from typing import Self

from benchmarks.mail import RECIPIENT, SENDER
from imagespamd.errors import SetupError
from tests.mta import sending
from tests.mta.postfix import Postfix
from tests.mta.sink import Sink
from tests.mta.waiting import wait_for

_FILTERED = re.compile(rb"^X-(?:Spam|Imagespamd)-Status:", re.MULTILINE)


class Route:
    """A context manager. Postfix lets mail by when a filter fails, so leaving checks that none did."""

    def __init__(self, postfix_for_next_hop: Callable[[int], Postfix]) -> None:
        self._sink = Sink()
        self._postfix = postfix_for_next_hop(self._sink.port)
        self._accepted: list[int] = []
        self._filtered: list[bool] = []
        self._sink.keep = lambda delivery: self._filtered.append(bool(_FILTERED.search(delivery.data)))

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self._sink)
            stack.enter_context(self._postfix)
            self._running = stack.pop_all()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self._running:
            if failure is None:
                wait_for(lambda: len(self._filtered) == len(self._accepted), "Postfix to deliver")
                if unfiltered := self._filtered.count(False):
                    raise SetupError(f"{unfiltered} messages went through Postfix unfiltered")

    def send(self, message: bytes) -> None:
        code, text = sending.send(self._postfix.port, message, sender=f"<{SENDER}>", to=[RECIPIENT])
        if code != 250:
            raise SetupError(f"Postfix answered {code} {text.decode()}")
        self._accepted.append(code)
