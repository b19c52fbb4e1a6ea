"""The real `imagespamd serve`, with every listener on a port of its own."""

import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.mta.waiting import PATIENCE, free_port, wait_for

COMMAND = str(Path(sys.executable).with_name("imagespamd"))
_HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def http(port, path, data=None, headers=None):
    """(status, body)"""
    request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", data, headers or {})
    try:
        with _HTTP.open(request, timeout=PATIENCE) as response:
            return response.status, response.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read()


class Daemon:
    """A context manager. `settings` are sections of the YAML file, laid over those for tests."""

    def __init__(self, folder, relay=None, **settings):
        self.ports = {name: free_port() for name in ("milter", "proxy", "spamd", "http")}
        self.relay = relay or free_port()
        self.config = Path(folder, "imagespamd.yaml")
        self._log = Path(folder, "imagespamd.log")
        self._log.touch()
        self.settings = {name: {"listen": f"127.0.0.1:{port}"} for name, port in self.ports.items()}
        self.settings["proxy"]["relay"] = f"127.0.0.1:{self.relay}"
        # The deadline is long, since tests share their machine.
        self.settings |= {"workers": {"count": 1, "device": "cpu"}, "scan": {"timeout": 60}}
        self.settings["state"] = {"directory": str(Path(folder, "state"))}
        self.configure(**settings)

    def configure(self, **settings):
        for name, value in settings.items():
            self.settings[name] = self.settings.get(name, {}) | value if isinstance(value, dict) else value
        self.config.write_text(yaml.safe_dump(self.settings))

    def launch(self):
        with self._log.open("ab") as log:
            command = [COMMAND, "serve", "--config", self.config]
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def start(self):
        self._await_line("ready: ", self.launch)
        return self

    def reload(self, number=signal.SIGUSR1):
        """The log line that says how it went."""
        return self._await_line("reload(ed:| failed)", lambda: self.process.send_signal(number))

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return self._log.read_text()

    def workers(self, role=""):
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                if f"imagespamd.scanning.workers.{role}" in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def metric(self, name, **labels):
        """The sum of the samples that have these labels."""
        families = text_string_to_metric_families(http(self.ports["http"], "/metrics")[1].decode())
        samples = [sample for family in families for sample in family.samples]
        return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())

    def _await_line(self, pattern, cause):
        seen = len(self.log)
        cause()

        def line():
            assert self.process.poll() is None, f"the daemon exited\n{self.log[-4000:]}"
            return re.search(f".*{pattern}.*", self.log[seen:])

        return wait_for(line, pattern, lambda: self.log[-4000:])[0]
