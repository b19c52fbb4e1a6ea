"""Wires the scanner to the listeners, and answers signals.

SIGHUP and SIGUSR1 reload; on any fault the old settings and model stay. SIGTERM and SIGINT drain: no new
message starts, those in progress finish, then the workers end. A fault at the start raises SetupError.
"""

import asyncio
import logging
import resource
import signal
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Literal, Protocol

from imagespamd import metrics, systemd
from imagespamd.config import Settings, load_settings
from imagespamd.config_listeners import Listener
from imagespamd.errors import SetupError
from imagespamd.listeners.checking import check_listeners
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.http import HttpListener
from imagespamd.listeners.milter import MilterListener
from imagespamd.listeners.proxy import ProxyListener
from imagespamd.listeners.spamd import SpamdListener
from imagespamd.listeners.tls import load_tls
from imagespamd.scanning.scanner import Scanner

log = logging.getLogger(__name__)


class Service(Protocol):
    async def start(self) -> None: ...
    async def stop(self) -> None: ...


def run(config: Path | None) -> int:
    """Serves until told to stop, and returns the exit status."""
    settings = load_settings(config)
    for _, fault in check_listeners(settings):  # before the model's slow start
        if fault:
            raise fault
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError, OSError):  # a proxied connection takes two, and the usual limit is 1024
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    return asyncio.run(Daemon(config, settings).serve())


class Daemon:
    def __init__(self, config: Path | None, settings: Settings) -> None:
        self._config = config
        self._bound = settings
        self._gate = Gate(Scanner(settings), settings, load_tls(settings.proxy))
        self._stopping = asyncio.Event()
        self._reload_wanted = asyncio.Event()
        self._status = 0

    async def serve(self) -> int:
        loop = asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, self._stopping.set)
        for number in (signal.SIGHUP, signal.SIGUSR1):
            loop.add_signal_handler(number, self._reload_wanted.set)
        async with AsyncExitStack() as running:
            running.callback(asyncio.create_task(systemd.feed_watchdog()).cancel)
            for service in self._services():
                await service.start()
                running.push_async_callback(service.stop)
            self._gate.is_open = True
            listeners = " ".join(f"{name}={each.listen}" for name, each in self._bound.listeners.items())
            log.info("ready: %s %s", listeners, self._state())
            systemd.ready(self._state())
            reloads = asyncio.create_task(self._reload_on_request())
            await self._stopping.wait()
            reloads.cancel()
            await asyncio.gather(self._drain(), asyncio.wait([reloads]))
        log.info("stopped")
        return self._status

    def _services(self) -> list[Service]:
        """In starting order. HTTP is first, so that /readyz can say no; mail comes once it can be scanned."""
        gate = self._gate
        services: dict[str, Service] = {
            "http": HttpListener(gate),
            "site": gate.site,
            "scanner": gate.scanner,
            "spamd": SpamdListener(gate),
            "proxy": ProxyListener(gate),
            "milter": MilterListener(gate, self._milter_ended),
        }
        return [
            each for name, each in services.items() if name in ("site", "scanner", *self._bound.listeners)
        ]

    def _state(self) -> str:
        models = {f"model={model.version} device={model.device}" for model in self._gate.scanner.models}
        return " ".join(sorted(models)) + (" dry_run=true" if self._gate.settings.dry_run else "")

    def _milter_ended(self) -> None:
        if not self._stopping.is_set():
            log.error("libmilter has stopped, and only a restart brings it back; reload with SIGUSR1")
            self._status = 1
            self._stopping.set()

    async def _drain(self) -> None:
        self._gate.is_open = False
        systemd.stopping(self._gate.settings.drain_timeout)
        intake = self._gate.intake
        log.info("stopping: %d messages in progress", intake.messages)
        try:
            async with asyncio.timeout(self._gate.settings.drain_timeout):
                while intake.messages:  # they end on libmilter's threads too, so there is no one to await
                    await asyncio.sleep(0.05)
        except TimeoutError:
            log.warning("drain_timeout is over: %d messages are left to their MTAs", intake.messages)

    async def _reload_on_request(self) -> None:
        while await self._reload_wanted.wait():
            self._reload_wanted.clear()
            systemd.reloading()
            metrics.RELOADS.labels(result=(result := await self._reload())).inc()
            metrics.RELOAD_FAILED.set(result == "failed")
            systemd.ready(f"{self._state()} reload={result}")

    async def _reload(self) -> Literal["ok", "failed"]:
        try:
            settings = load_settings(self._config)
            tls = load_tls(settings.proxy) if settings.proxy.listen else self._gate.tls
            await self._gate.scanner.reload(settings)
        except Exception as error:
            traceback = not isinstance(error, SetupError)
            log.error("reload failed, keeping the old settings and model: %s", error, exc_info=traceback)
            return "failed"
        # A listener that is now off serves until the restart, and must keep its relay, peers and token.
        serving = self._gate.settings.listeners
        kept = {name: serving[name] for name in serving.keys() - settings.listeners.keys()}
        self._gate.configure(settings.model_copy(update=kept), tls)
        for (name, new), (_, old) in zip(settings, self._bound, strict=True):
            for key in Listener.model_fields if isinstance(new, Listener) else ():
                if getattr(new, key) != getattr(old, key):
                    log.warning("%s.%s has changed, which takes a restart", name, key)
        if (settings.state.url, settings.state.file) != (self._bound.state.url, self._bound.state.file):
            log.warning("state.url or state.directory has changed, which takes a restart")
        log.info("reloaded: %s", self._state())
        return "ok"
