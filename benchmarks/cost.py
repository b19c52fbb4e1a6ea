"""One run of imagespamd and of SpamAssassin with ExtractText, one after the other, on the same mail."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from pathlib import Path

import psutil

from benchmarks.mail import compose
from benchmarks.meters import Send, Timing, cpu_seconds, measure, pss_mb, watching_memory
from benchmarks.route import Route
from benchmarks.spamassassin import ask_spamd, serving, spamd
from benchmarks.tables import PROGRESS
from benchmarks.workloads import CAMPAIGN, HEADLINE, Workload
from imagespamd.config import Scan
from imagespamd.errors import SetupError
from imagespamd.scanning.bulk import AHEAD_A_READER
from tests.mta.daemon import COMMAND, Daemon, http
from tests.mta.postfix import Postfix
from tests.mta.waiting import free_port, wait_for

PEER, SPAMD, HTTP, MILTER, PROXY, SCAN = "SpamAssassin", "spamd", "HTTP", "milter", "proxy", "scan"
_CLIENTS_A_CORE = 4


@dataclass
class Run:
    cores: int
    workloads: Sequence[Workload]
    timings: dict[tuple[str, str], Timing] = field(default_factory=dict)  # by interface and workload
    kinds: dict[tuple[str, str], Timing] = field(default_factory=dict)  # of the headline mix
    saturated: dict[str, Timing] = field(default_factory=dict)  # the headline mix, through Postfix
    memory: dict[str, float] = field(default_factory=dict)  # PSS in MB, by when it was read
    scan_start_cpu: float = 0.0

    @property
    def headline(self) -> Workload:
        return next(workload for workload in self.workloads if workload.name == HEADLINE)

    def time_workloads(self, interface: str, send: Send, roots: Sequence[psutil.Process]) -> None:
        """One message at a time, which is below saturation."""
        PROGRESS.log(f"Timing {interface}")
        for workload in self.workloads:
            messages = workload.messages(interface)[: workload.peer_count if interface == PEER else None]
            if workload.name == CAMPAIGN:
                send(messages[0])
            parts = []
            for kind, run in groupby(zip(workload.mails, messages, strict=False), lambda each: each[0].kind):
                parts.append(measure(send, [message for _, message in run], roots))
                if workload.name == HEADLINE:
                    self.kinds[interface, kind] = parts[-1]
            self.timings[interface, workload.name] = Timing.total(parts)

    def saturate(self, name: str, route: Route, roots: Sequence[psutil.Process]) -> None:
        PROGRESS.log(f"Saturating {name} through Postfix")
        messages = self.headline.messages(f"saturated {name}")
        self.saturated[name] = measure(route.send, messages, roots, _CLIENTS_A_CORE * self.cores)


def run_ours(run: Run, warm_up: Workload) -> None:
    settings = {"workers": {"count": run.cores, "device": "auto"}, "scan": {"timeout": Scan().timeout}}
    with tempfile.TemporaryDirectory() as folder, Daemon(folder, **settings) as daemon:
        ports, roots = daemon.ports, [psutil.Process(daemon.process.pid)]
        by_milter = Route(partial(Postfix.with_milter, Path(folder, MILTER), milter=ports["milter"]))
        by_proxy = Route(
            partial(
                Postfix.with_proxy,
                Path(folder, PROXY),
                mode="before-queue",
                proxy=ports["proxy"],
                reinjection=daemon.relay,
            )
        )
        senders: dict[str, Send] = {
            SPAMD: partial(ask_spamd, ports["spamd"]),
            HTTP: lambda message: json.loads(http(ports["http"], "/scan", message)[1]),
            MILTER: by_milter.send,
            PROXY: by_proxy.send,
        }
        run.memory["at the start"] = pss_mb(roots)
        measure(senders[SPAMD], warm_up.messages("warm"), roots, _CLIENTS_A_CORE * run.cores)
        with by_milter, by_proxy:
            with watching_memory(roots) as readings:
                for interface, send in senders.items():
                    run.time_workloads(interface, send, roots)
                    run.memory[f"after {interface}"] = pss_mb(roots)
            run.saturate(MILTER, by_milter, roots)
            run.saturate(PROXY, by_proxy, roots)
            run.memory["at the end"] = pss_mb(roots)
            run.memory["peak"] = max(*readings, *run.memory.values())
        repeats = sum(len(run.timings[interface, CAMPAIGN].replies) + 1 for interface in senders) - 1
        if daemon.metric("imagespamd_cache_lookups_total", result="hit") != repeats:
            raise SetupError("the cache was not cold for exactly the pictures that are meant to be new")
        if daemon.metric("imagespamd_messages_total", status="unscanned"):
            raise SetupError(
                "imagespamd left messages unscanned, which would flatter it; quieten the machine"
            )


def run_scan(run: Run, warm_up: Workload) -> None:
    """One `scan` command over a folder for each workload.

    A named pipe after each folder holds the command while its CPU time is read. Mail with no pictures pads
    each folder by as much as the command reads ahead, so the workload is finished by then.
    """
    PROGRESS.log("Timing scan")
    padding = [compose([])] * AHEAD_A_READER * run.cores
    repeated = next(workload for workload in run.workloads if workload.name == CAMPAIGN).messages(SCAN)[:1]
    batches = [
        [],
        warm_up.messages(SCAN) + repeated,
        *(workload.messages(SCAN) for workload in run.workloads),
    ]
    with tempfile.TemporaryDirectory() as name:
        root, paths = Path(name), []
        for index, batch in enumerate(batches):
            folder, pipe = root / f"folder{index}", root / f"pipe{index}"
            folder.mkdir()
            os.mkfifo(pipe)
            for number, message in enumerate(batch + padding):
                (folder / f"{number:05}.eml").write_bytes(message)
            paths += [folder, pipe]
        (root / "settings.yaml").write_text(f"workers: {{count: {run.cores}}}\nstate: {{directory: state}}")
        command = [COMMAND, "scan", "--json", "--config", str(root / "settings.yaml"), *map(str, paths)]
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
            readings = []
            for pipe in paths[1::2]:
                with os.fdopen(wait_for(partial(_open_pipe, pipe), "scan to finish a folder"), "wb") as line:
                    readings.append(cpu_seconds([process]))
                    line.write(padding[0])
            if process.wait() not in (0, 1):
                raise SetupError("imagespamd scan reported an error")
    run.scan_start_cpu = readings[0]
    for workload, before, after in zip(run.workloads, readings[1:], readings[2:], strict=False):
        run.timings[SCAN, workload.name] = Timing(after - before, 0, [], workload.mails)


def run_peer(run: Run, warm_up: Workload) -> None:
    with spamd("extracttext", run.cores) as (process, port), tempfile.TemporaryDirectory() as folder:
        send = partial(ask_spamd, port)
        measure(send, warm_up.messages("warm")[: 4 * run.cores], [process], run.cores)
        run.time_workloads(PEER, send, [process])
        milter = free_port()
        # After "--" come spamc's options; it would pass over mail of more than 500 KiB.
        options = [
            "-p",
            f"inet:{milter}@127.0.0.1",
            "--",
            "-d",
            "127.0.0.1",
            "-p",
            str(port),
            "-s",
            "50000000",
        ]
        with (
            serving("spamass-milter", milter, *options) as go_between,
            Route(partial(Postfix.with_milter, folder, milter=milter)) as route,
        ):
            run.saturate(PEER, route, [process, go_between])


def _open_pipe(pipe: Path) -> int | None:
    try:
        return os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
    except OSError:  # nobody reads it yet
        return None
