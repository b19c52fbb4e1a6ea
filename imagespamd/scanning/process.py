"""One worker process, as the event loop sees it."""

import asyncio
import os
import pickle
import shutil
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psutil

from imagespamd.errors import SetupError
from imagespamd.scanning.shortfall import CRASH, KILLED, MEMORY_LIMIT, STALLED, TIMEOUT, Shortfall
from imagespamd.scanning.wire import LENGTH, OUT_OF_MEMORY_EXIT, Refusal, frame

PROGRAMS = "imagespamd.scanning.workers"
_START_SECONDS = 120
_SHORTEST_STALL = 0.25
_BUSY_SHARE = 0.02
ONE_THREAD = dict.fromkeys(
    ("OMP_THREAD_LIMIT", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"
)
_EXITS = {OUT_OF_MEMORY_EXIT: MEMORY_LIMIT, -signal.SIGKILL: KILLED}


def cpu_seconds_of(pid: int) -> float:
    """By the clock that clock_getcpuclockid(3) names, which is finer and cheaper to read than /proc."""
    return time.clock_gettime(~pid << 3 | 2)


class WorkerLostError(Exception):
    def __init__(self, shortfall: Shortfall) -> None:
        super().__init__(shortfall.reason)
        self.shortfall = shortfall


class Worker:
    def __init__(
        self,
        process: asyncio.subprocess.Process,
        incoming: asyncio.StreamReader,
        outgoing: asyncio.StreamWriter,
    ) -> None:
        self._process = process
        self._incoming = incoming
        self._outgoing = outgoing
        self._last_contact = time.monotonic()
        self._cpu_at_contact = 0.0
        self._scratch: str | None = None
        self.setup: Any = None  # what it was started with, and what its replacement will be
        self.greeting: Any = None
        self.loss: Shortfall | None = None
        self.replaced: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @classmethod
    async def start(cls, role: str, setup: object, scratch: bool, inherited: Sequence[int]) -> "Worker":
        """A warm worker. Raises SetupError.

        With `scratch` its temporary files go in a folder that ends with it: a kill leaves no picture behind.
        """
        # The worker's standard error, until it is ready.
        with os.fdopen(os.memfd_create("complaints"), "rb") as complaints:
            try:
                worker = await cls._spawn(role, complaints.fileno(), scratch, inherited)
            except OSError as error:
                raise SetupError(f"cannot start a {role} process: {error.strerror}") from error
            try:
                worker.setup = setup
                worker.send(setup)
                worker.greeting = await worker.receive(time.monotonic() + _START_SECONDS)
                if isinstance(worker.greeting, Refusal):
                    raise SetupError(worker.greeting.reason)
            except BaseException as error:
                await worker.close()
                if not isinstance(error, WorkerLostError):
                    raise
                complaints.seek(0)
                lines = complaints.read().decode(errors="replace").strip().splitlines() or [str(error)]
                raise SetupError(f"the {role} process did not start: {lines[-1]}") from error
        return worker

    @classmethod
    async def _spawn(cls, role: str, stderr: int, scratch: bool, inherited: Sequence[int]) -> "Worker":
        folder = tempfile.mkdtemp(prefix="imagespamd-") if scratch else None
        ours, theirs = socket.socketpair()
        with theirs:
            incoming, outgoing = await asyncio.open_unix_connection(sock=ours, limit=2**22)
            try:
                process = await asyncio.create_subprocess_exec(
                    # -P: a folder of mail as the working directory must not supply modules.
                    *(sys.executable, "-P", "-m", f"{PROGRAMS}.{role}", str(theirs.fileno())),
                    stdin=asyncio.subprocess.DEVNULL,
                    stdout=asyncio.subprocess.DEVNULL,
                    stderr=stderr,
                    pass_fds=[theirs.fileno(), *inherited],
                    env=os.environ | ONE_THREAD | ({"TMPDIR": folder} if folder else {}),
                    start_new_session=True,  # its own group, so that a kill takes its children too
                )
            except BaseException:
                outgoing.close()
                _remove(folder)
                raise
        worker = cls(process, incoming, outgoing)
        worker._scratch = folder
        return worker

    def send(self, item: object) -> None:
        """Never waits: each side speaks in turn, so one item at most is buffered."""
        self._note_contact()
        self._outgoing.write(frame(item))

    async def receive(self, stuck_at: float) -> Any:
        """The worker's next item. Raises WorkerLostError when it dies, or is silent until `stuck_at`."""
        try:
            async with asyncio.timeout(stuck_at - time.monotonic()):
                (size,) = LENGTH.unpack(await self._incoming.readexactly(LENGTH.size))
                item = pickle.loads(await self._incoming.readexactly(size))
        except TimeoutError:
            self.loss = STALLED if self.is_stalled(0) else TIMEOUT
            raise WorkerLostError(self.loss) from None
        except (asyncio.IncompleteReadError, ConnectionError):
            raise WorkerLostError(await self.wait()) from None
        self._note_contact()
        return item

    def is_stalled(self, seconds: float) -> bool:
        """Silent for that long and not computing: then it is not the message that holds it up."""
        silence = time.monotonic() - self._last_contact
        if silence < max(seconds, _SHORTEST_STALL):
            return False
        try:
            process = psutil.Process(self._process.pid)
            if process.status() == psutil.STATUS_STOPPED:
                return True
            # On a crowded machine a sound worker gets little CPU, and may be caught asleep, but seldom both.
            busy = cpu_seconds_of(process.pid) - self._cpu_at_contact > _BUSY_SHARE * silence
            return not busy and all(
                each.status() != psutil.STATUS_RUNNING for each in (process, *process.children())
            )
        except (psutil.Error, OSError):
            return False

    def _note_contact(self) -> None:
        self._last_contact = time.monotonic()
        with suppress(OSError):  # it has ended
            self._cpu_at_contact = cpu_seconds_of(self._process.pid)

    async def wait(self) -> Shortfall:
        """Until the process ends; says why it did."""
        status = await self._process.wait()
        self.loss = self.loss or _EXITS.get(status, CRASH)
        return self.loss

    async def close(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._outgoing.transport.abort()
        await self.wait()
        _remove(self._scratch)


def _remove(folder: str | None) -> None:
    if folder:
        shutil.rmtree(folder, ignore_errors=True)
