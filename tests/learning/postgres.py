"""A real PostgreSQL on loopback, which can be frozen, shut and filled."""

import itertools
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.mta.sandbox import Sandbox
from tests.mta.waiting import free_port, wait_for

PASSWORD = "kept-out-of-logs"
_SERVE = """set -e
PATH=$(echo /usr/lib/postgresql/*/bin | sed 's/.* //'):$PATH
as_nobody="setpriv --reuid nobody --regid nobody --clear-groups"
mount -t tmpfs -o size=24m,uid=65534,mode=700 tmpfs /var/small
$as_nobody initdb --no-sync --auth trust --username imagespamd --encoding UTF8 /var/tmp/data
exec $as_nobody postgres -D /var/tmp/data -p "$0" -h 127.0.0.1 -k '' -c fsync=off
"""


class Postgres(Sandbox):
    def __init__(self, folder):
        super().__init__(folder)
        self.make_folder("var/tmp", mode=0o777)
        self.make_folder("var/small")
        self.port = free_port()
        self.command = ["sh", "-c", _SERVE, self.port]
        self._names = (f"site{number}" for number in itertools.count())

    def __enter__(self):
        super().__enter__()

        def answers():
            with suppress(psycopg.OperationalError):
                self.execute("CREATE TABLESPACE small LOCATION '/var/small'")
                return True

        wait_for(answers, "PostgreSQL", lambda: self.log)
        return self

    def url(self, name):
        return f"postgresql://imagespamd:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, small_disk=False):
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name}" + " TABLESPACE small" * small_disk)
        return self.url(name)

    @contextmanager
    def frozen(self):
        processes = self._processes()
        _signal(processes, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(processes, signal.SIGCONT)

    @contextmanager
    def shut(self, url):
        """Its sessions are cut off, and new ones refused."""
        name = url.rpartition("/")[2]
        self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        self.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
        yield
        self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    @contextmanager
    def small_disk_full(self):
        filler = Path(f"/proc/{self._processes()[0].pid}/root/var/small/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(24 * 2**20))
        yield
        filler.unlink()

    def _processes(self):
        return psutil.Process(self._process.pid).children(recursive=True)


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
