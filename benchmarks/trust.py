"""`python -m benchmarks.trust`: the CPU time of ranking made-up sites, from their mail to the look-up tables."""

import random
import time

from imagespamd.context.evidence import Ties
from imagespamd.context.graph import Mail, rank_site
from imagespamd.training.markdown import table

EDGES_A_MESSAGE = 10  # 4 to its links, 2 to its sender, 2 from its campaign, 2 to its campaign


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


def main() -> None:
    rows = []
    for count in (100, 10_000, 100_000):
        mail, started = made_up_mail(count, random.Random(0)), time.process_time()
        rank_site(mail, set(), set())
        rows.append([count, count * EDGES_A_MESSAGE, f"{time.process_time() - started:.2f}"])
    print(table(["Messages", "Edges", "CPU seconds"], rows))


if __name__ == "__main__":
    main()
