"""A run's figures as Markdown."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.cost import HTTP, MILTER, PEER, PROXY, SCAN, SPAMD, Run
from benchmarks.meters import Timing
from benchmarks.tables import table
from benchmarks.workloads import CAMPAIGN, HEADLINE, NO_PICTURES
from imagespamd.training.figures import TAG_POINTS

_SERVED = (SPAMD, HTTP, MILTER, PROXY)


def report(run: Run) -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = f"{run.cores} cores of {found[1] if found else 'an unnamed processor'}"
    opening = f"On {machine}; {len(run.headline.mails)} messages in the headline mix.\n"
    return "\n".join(
        [opening, *(part(run) for part in (_summary, _cpu, _latency, _kinds, _postfix, _memory))]
    )


def _percentile_ms(timing: Timing, percent: int) -> float:
    return 1000 * float(np.percentile(timing.latencies, percent))


def _summary(run: Run) -> str:
    def cost(title: str, ours: float, theirs: float) -> list[str]:
        return [title, f"{ours:,.1f} ms", f"{theirs:,.0f} ms", f"{theirs / ours:.1f}×"]

    def cpu(title: str, workload: str) -> list[str]:
        return cost(title, *(run.timings[interface, workload].cpu_ms for interface in (SPAMD, PEER)))

    ours, theirs = (run.saturated[name].per_second for name in (MILTER, PEER))
    rows = [
        cpu("CPU a message, distinct pictures, cache cold", HEADLINE),
        cpu("CPU a message, repeated picture", CAMPAIGN),
        cpu("CPU a message, no pictures", NO_PICTURES),
        cost(
            "p99 latency below saturation",
            *(_percentile_ms(run.timings[i, HEADLINE], 99) for i in (SPAMD, PEER)),
        ),
        ["Messages a second through Postfix", f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.1f}×"],
    ]
    caption = "Both filters over the spamd protocol, and through Postfix as milters."
    return table(caption, ["Measure", "imagespamd", "SpamAssassin + ExtractText", "Advantage"], rows)


def _cpu(run: Run) -> str:
    interfaces = (*_SERVED, SCAN, PEER)
    rows = [
        [each.name, *(f"{run.timings[interface, each.name].cpu_ms:,.1f}" for interface in interfaces)]
        for each in run.workloads
    ]
    caption = f"CPU a message, in ms. `scan` also spends {run.scan_start_cpu:.1f} s of CPU once, on starting."
    return table(caption, ["Mail", *interfaces], rows)


def _latency(run: Run) -> str:
    rows = [
        [interface, *(f"{_percentile_ms(run.timings[interface, HEADLINE], p):,.0f}" for p in (50, 90, 99))]
        for interface in (*_SERVED, PEER)
    ]
    caption = "Latency on the headline mix, one message at a time, in ms. Postfix's time counts."
    return table(caption, ["Interface", "p50", "p90", "p99"], rows)


def _kinds(run: Run) -> str:
    rows = []
    for kind, spam in sorted(
        {(mail.kind, mail.spam) for mail in run.headline.mails}, key=lambda each: each[::-1]
    ):
        replies, peer = run.kinds[HTTP, kind].replies, run.kinds[PEER, kind]
        # Spam counts as caught only on a complete scan.
        flagged = sum(reply["spam"] and (not spam or reply["status"] == "scanned") for reply in replies)
        rows.append(
            [
                kind,
                len(replies),
                f"{run.kinds[SPAMD, kind].cpu_ms:.1f}",
                f"{peer.cpu_ms:.0f}",
                f"{_share_read(replies):.0%}",
                sum(reply["status"] != "scanned" for reply in replies),
                flagged,
                sum(score >= TAG_POINTS for score, _ in peer.replies),
            ]
        )
    heading = ["Kind", "Messages", "CPU ms", "Peer's CPU ms", "Read", "Incomplete", "Flagged", "Peer flagged"]
    return table("The headline mix by kind. All but the last two are legitimate.", heading, rows)


def _share_read(replies: Sequence[Any]) -> float:
    return sum(any(picture["read_by"] for picture in reply["pictures"]) for reply in replies) / len(replies)


def _postfix(run: Run) -> str:
    rows = [
        [name, f"{timing.per_second:.1f}", f"{timing.cpu_ms:.1f}"] for name, timing in run.saturated.items()
    ]
    caption = "The headline mix through Postfix, with every core busy."
    return table(caption, ["Filter", "Messages a second", "The filter's CPU a message, ms"], rows)


def _memory(run: Run) -> str:
    caption = f"Memory of the daemon and all its workers with {run.cores} readers: PSS, in MB."
    return table(caption, list(run.memory), [[f"{each:,.0f}" for each in run.memory.values()]])
