"""The milter: runs libmilter, whose callbacks arrive on its own threads, beside the event loop.

libmilter can start once in a process. If it stops by itself, as when it takes a signal meant for us,
`on_exit` is called and the daemon must end.
"""

import asyncio
import logging
import os
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import milter

from imagespamd.errors import SetupError
from imagespamd.listeners import sockets
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.milter_session import Session

log = logging.getLogger(__name__)

_ACTIONS = milter.ADDHDRS | milter.CHGHDRS | milter.QUARANTINE
_UNWANTED = milter.P_NOHELO | milter.P_NOUNKNOWN | milter.P_NOEOH
# The MTA need not wait for us at these steps.
_UNANSWERED = milter.P_NR_CONN | milter.P_NR_RCPT | milter.P_NR_HDR | milter.P_NR_BODY


class MilterListener:
    def __init__(self, gate: Gate, on_exit: Callable[[], None]) -> None:
        self._gate = gate
        self._on_exit = on_exit
        self._listener = gate.settings.milter
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._run, name="milter", daemon=True)

    async def start(self) -> None:
        with sockets.open_socket("milter", self._listener) as trial:  # libmilter never says why it failed
            self._family, self._address = trial.family, trial.getsockname()
        self._register()
        self._open()
        self._thread.start()

    async def stop(self) -> None:
        # libmilter looks at its stop flag only when a client arrives, or every five seconds.
        stopping = asyncio.create_task(asyncio.to_thread(milter.stop))
        while self._thread.is_alive():
            self._knock()
            await asyncio.to_thread(self._thread.join, 0.02)
        await stopping
        sockets.remove_socket_file(self._listener)

    def _register(self) -> None:
        milter.set_flags(_ACTIONS)
        milter.set_connect_callback(lambda context, _name, _family, peer: context.getpriv().connect(peer))
        milter.set_envfrom_callback(lambda context, path, *_: context.getpriv().mail(path))
        milter.set_envrcpt_callback(lambda context, path, *_: context.getpriv().recipient(path))
        milter.set_header_callback(lambda context, name, value: context.getpriv().header(name, value))
        milter.set_body_callback(lambda context, piece: context.getpriv().body(piece))
        milter.set_eom_callback(lambda context: context.getpriv().end_of_message())
        milter.set_abort_callback(lambda context: context.getpriv().reset())
        milter.set_close_callback(_close)
        # For what pymilter itself raises, such as on a header name that is not UTF-8. Any other policy
        # would end the message there, unscanned. Our own faults follow on_failure, in the session.
        milter.set_exception_policy(milter.CONTINUE)
        milter.register("imagespamd", negotiate=self._negotiate)

    def _negotiate(self, context: Any, options: list[int]) -> int:
        # Over TCP, our reply to DATA acknowledges what Postfix has sent, or its next write would wait 40 ms.
        no_data = milter.P_NODATA if self._family == socket.AF_UNIX else 0
        protocol = options[1] & (_UNWANTED | _UNANSWERED | no_data)
        options[:] = options[0] & _ACTIONS, protocol, 0, 0
        context.setpriv(Session(context, protocol, self._gate, self._loop, self._add_workers))
        return int(milter.CONTINUE)

    def _open(self) -> None:
        unix = self._family == socket.AF_UNIX
        if unix:
            milter.setconn(f"unix:{self._address}")
        else:
            family = "inet6" if self._family == socket.AF_INET6 else "inet"
            milter.setconn(f"{family}:{self._address[1]}@[{self._address[0]}]")
        milter.setbacklog(sockets.BACKLOG)
        umask = os.umask(0o177)  # libmilter listens at once, before the mode can be set
        try:
            milter.opensocket(True)
        except milter.error:
            raise SetupError(
                f"milter.listen: libmilter cannot open {self._listener.listen}; try another"
            ) from None
        finally:
            os.umask(umask)
        if unix:
            sockets.set_permissions("milter", Path(self._address), self._listener)
        else:
            self._send_without_delay()

    def _send_without_delay(self) -> None:
        """Header edits and the final reply are separate writes: Nagle's algorithm would stall each 40 ms."""
        for descriptor in Path("/dev/fd").iterdir():  # libmilter does not give out its socket
            with (
                suppress(OSError),
                socket.fromfd(int(descriptor.name), self._family, socket.SOCK_STREAM) as copy,
            ):
                if copy.getsockname() == self._address:
                    copy.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _add_workers(self) -> None:
        """Debian's libmilter can leave ready sessions waiting behind a busy worker thread.

        A new connection makes it start another, which takes them. With two, their number soon doubles.
        """
        self._knock()
        self._knock()

    def _knock(self) -> None:
        with suppress(OSError), socket.socket(self._family) as client:
            client.setblocking(False)
            client.connect_ex(self._address)

    def _run(self) -> None:
        try:
            milter.main()
        except milter.error as error:
            log.error("libmilter failed: %s", error)
        self._loop.call_soon_threadsafe(self._on_exit)


def _close(context: Any) -> int:
    if session := context.getpriv():
        session.reset()
        context.setpriv(None)  # the two refer to each other, and the collector cannot see the context
    return int(milter.CONTINUE)
