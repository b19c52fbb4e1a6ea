"""`python -m benchmarks.context MAIL`: the CPU time that context adds, and that of ranking made-up sites."""

import asyncio
import os
import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from imagespamd.config import Settings
from imagespamd.context.evidence import Ties
from imagespamd.context.graph import Mail, rank_site
from imagespamd.scanning.process import cpu_seconds_of
from imagespamd.scanning.scanner import Scanner
from imagespamd.training.corpus import load_corpus
from imagespamd.training.markdown import table

PASSES = 5
EDGES_A_MESSAGE = 10  # 4 to its links, 2 to its sender, 2 from its campaign, 2 to its campaign


async def scanning_rows(messages: Sequence[bytes]) -> list[tuple[str, str]]:
    """With every picture cached, which leaves what differs. The cheapest of several passes."""
    scanner, rows = Scanner(Settings()), []
    for scope in ("none", "doubtful", "all"):
        await scanner.reload(Settings.model_validate({"context": {"scope": scope}, "scan": {"timeout": 240}}))
        times = []
        for _ in range(1 + PASSES):
            processes = [os.getpid(), *(child.pid for child in psutil.Process().children())]
            before = sum(map(cpu_seconds_of, processes))
            for message in messages:
                await scanner.scan(message)
            times.append(sum(map(cpu_seconds_of, processes)) - before)
        rows.append((scope, f"{1000 * min(times) / len(messages):.2f}"))
        await scanner.stop()
    return rows


def made_up_mail(count: int, rng: random.Random) -> list[Mail]:
    """A few domains are in much of the mail, and most in little. One message in a hundred was reported."""
    mail = []
    for _ in range(count):
        links = tuple(int(4 * count * rng.random() ** 3) for _ in range(4))
        author = rng.randrange(count)
        ties = Ties(links, links[:2], (5 * count + author, 6 * count + author // 3), author // 3)
        campaign = 7 * count + rng.randrange(count // 3)
        [standing] = rng.choices(("clean", "spam", "ham"), (198, 1, 1))
        mail.append(Mail(ties, campaign, standing, rng.randrange(30)))  # type: ignore[arg-type]
    return mail


def main(corpus: Path) -> None:
    messages = [sample.path.read_bytes() for sample in load_corpus(corpus)]
    print(table(["context.scope", "CPU ms a message"], asyncio.run(scanning_rows(messages))), end="\n\n")
    rows = []
    for count in (100, 10_000, 100_000):
        mail, started = made_up_mail(count, random.Random(0)), time.process_time()
        rank_site(mail, set(), set())
        rows.append([count, count * EDGES_A_MESSAGE, f"{time.process_time() - started:.2f}"])
    print(table(["Messages", "Edges", "CPU seconds"], rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
