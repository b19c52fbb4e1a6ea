"""Limits that a process puts on itself before it touches mail. Linux only."""

import ctypes
import resource
import signal
from contextlib import suppress
from pathlib import Path

import psutil

from imagespamd.errors import SetupError

_PR_SET_PDEATHSIG = 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_WORKING_ROOM_MB = 128


def forbid_core_dumps() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # The kernel ignores the limit when cores go to a pipe (core(5)). Such a core then holds no memory.
    with suppress(OSError):
        Path("/proc/self/coredump_filter").write_text("0")


def keep_freed_memory(megabytes: int) -> None:
    """Reuse freed blocks up to this size. Handing each back to the kernel costs a page fault every 4 KB."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):  # only glibc has it
        mallopt(_M_MMAP_THRESHOLD, megabytes * 2**20)
        mallopt(_M_TRIM_THRESHOLD, 2 * megabytes * 2**20)


def return_freed_memory() -> None:
    """What is kept for reuse fragments, so without this a worker grows for a long time."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def live_and_die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    # A service manager signals every process at once, and the daemon needs its workers while it drains.
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGUSR1):
        signal.signal(number, signal.SIG_IGN)


def cap_memory(megabytes: int) -> None:
    """Raises SetupError when what is loaded already leaves no room to work in."""
    needed = psutil.Process().memory_info().data // 2**20 + _WORKING_ROOM_MB
    if megabytes < needed:
        raise SetupError(f"workers.memory_mb is {megabytes}, too little for a worker: set {needed} or more")
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    limit = megabytes * 2**20 if hard == resource.RLIM_INFINITY else min(megabytes * 2**20, hard)
    resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
