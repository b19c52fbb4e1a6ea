"""The fault suite's long form, as root: `.venv/bin/python -m tests.mta.long_run [MESSAGES]`.

The same processes serve every round, so that a leak would show. The faults that replace them come last.
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.drawing import ham_picture, spam_picture
from tests.mta import faults
from tests.mta.samples import unseen

ROUNDS = 10
MEGABYTE = 2**20


def send(rig, number):
    """One in 17 has a new file, so that the readers and the model work throughout, and not only the cache."""
    if number % 17:
        return rig.send_usual(number, (250, 451))
    is_spam = number % 4 < 2
    data = unseen(spam_picture if is_spam else ham_picture)
    return rig.send(faults.ROUTES[number % 2], data, is_spam, (250, 451))


def main(messages=10_000):
    with tempfile.TemporaryDirectory() as folder, faults.Rig(folder) as rig:
        daemon = psutil.Process(rig.daemon.process.pid)
        print("| Messages | Fault in this round | Daemon, MiB | Workers, MiB | Open files |")
        print("|--:|---|--:|--:|--:|")
        for number in range(ROUNDS):
            with ThreadPoolExecutor(8) as pool:
                list(pool.map(lambda n: send(rig, n), range(messages // ROUNDS)))
            fault = faults.NETWORK_FAULTS[number % len(faults.NETWORK_FAULTS)]
            fault(rig)
            sent = rig.settle().total()
            own = daemon.memory_info().rss / MEGABYTE
            workers = sum(worker.memory_info().rss for worker in rig.daemon.workers()) / MEGABYTE
            name = fault.__name__.replace("_", " ")
            print(f"| {sent:,} | {name} | {own:.0f} | {workers:.0f} | {daemon.num_fds()} |", flush=True)
        growth = faults.large_messages_at_once(rig, 50) / MEGABYTE
        print(f"\nFifty 50 MB messages at once, each way: the daemon grew by at most {growth:.0f} MiB,")
        print(f"and then stood at {daemon.memory_info().rss / MEGABYTE:.0f} MiB.\n")
        for fault in faults.PROCESS_FAULTS:
            fault(rig)
            rig.settle()
        for (route, code), count in sorted(rig.settle().items()):
            print(f"{route:7} {code or 'unanswered':<10} {count:6,}")
        print("Every message is accounted for.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
