"""The database: SQLite or PostgreSQL behind one code path, created and migrated on first use.

Every call blocks, so none belongs on the event loop. Any trouble with the database is a StoreError, whose
text names the cause and the mend, and holds no password and nothing from mail.
"""

import os
import sqlite3
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from imagespamd.config import State
from imagespamd.errors import SetupError
from imagespamd.learning import schema

PATIENCE = 10  # seconds, for a lock or a connection
_MIGRATION_LOCK = 0x696D6773  # any number that all versions agree on
_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",  # what is acknowledged survives a power cut too
    "secure_delete = ON",  # an expired address leaves the file as well as the table
    "journal_size_limit = 4194304",
)
_MENDS = {
    "locked": "another program holds it; try again",
    "lock timeout": "another program holds it; try again",
    "full": "free some space",
    "no space": "free some space",
    "readonly": "run this as the daemon's user",
    "unable to open": "run this as the daemon's user, or set state.directory to a writable folder",
    "not a database": "restore it from a backup, or move it away to start afresh",
    "malformed": "restore it from a backup, or move it away to start afresh",
}


class StoreError(SetupError):
    """The store cannot be used at present."""


class Store:
    """Opens nothing until it is used, and recovers by itself when the database comes back."""

    def __init__(self, state: State) -> None:
        url = _url_of(state)
        self._state = state
        self.file = state.file
        self.name = str(self.file or url.set(drivername="postgresql", query={}).render_as_string())
        self._url = url
        self._engine: sa.Engine | None = None
        self._opening = threading.Lock()
        self._file_id: tuple[int, int] | None = None

    @property
    def is_absent(self) -> bool:
        return self._state.is_absent

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """One consistent view. It waits for no writer."""
        with self._explained(), self._open().connect() as connection:
            if not self.file:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is on disk when the block ends, or else has changed nothing."""
        with self._explained(), self._open().execution_options(writes=True).begin() as connection:
            yield connection

    def flush_log(self) -> None:
        """Empties SQLite's write-ahead log, in which deleted rows linger."""
        if self.file:
            with self._explained(), self._open().execution_options(bare=True).connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            engine.dispose()

    def _open(self) -> sa.Engine:
        if not self._opening.acquire(timeout=PATIENCE):
            raise StoreError(f"the store {self.name} does not answer; try again")
        try:
            # SQLite would go on writing to a file that was deleted or replaced.
            if self.file and self._file_id != _identity(self.file):
                self.close()
            if engine := self._engine:
                return engine
            engine = _sqlite_engine(self._url, self.file) if self.file else _postgresql_engine(self._url)
            try:
                _migrate(engine, self.name)
            except BaseException:
                engine.dispose()
                raise
            self._engine, self._file_id = engine, _identity(self.file) if self.file else None
            return engine
        finally:
            self._opening.release()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, OSError) as error:
            self.close()  # so that the next use looks at the schema again: it may be a new database
            if isinstance(error, OSError):
                cause, mend = str(error.strerror), _MENDS["unable to open"]
            else:
                # Only the first line: PostgreSQL quotes the row in those after it.
                cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
                mend = "check state.url and that the server is up" if not self.file else "check its disk"
            mend = next((each for sign, each in _MENDS.items() if sign in cause.lower()), mend)
            raise StoreError(f"cannot use the store {self.name}: {cause}; {mend}") from None


def next_revision(connection: sa.Connection) -> int:
    """Tells every daemon that verdicts have changed. Call it first in the transaction that changes them."""
    revision = schema.site.c.revision
    update = sa.update(schema.site).values(revision=revision + 1).returning(revision)
    return int(connection.execute(update).scalar_one())


def upsert(database: sa.Connection | str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, for a connection or a dialect's name. Both spell it alike."""
    dialect = database if isinstance(database, str) else database.dialect.name
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def _url_of(state: State) -> sa.URL:
    if state.file or not state.url:
        return sa.URL.create("sqlite", database=str(state.file))
    return sa.make_url(state.url.get_secret_value()).set(drivername="postgresql+psycopg")


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def _make_private(file: Path) -> None:
    """Creates it if need be. Root may run this in the daemon's folder, so nothing is done through a link."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
        if os.geteuid() == 0:  # `sudo imagespamd learn` must not lock the daemon out
            folder = file.parent.stat()
            os.lchown(file, folder.st_uid, folder.st_gid)
    file.stat()  # raises for a link to nowhere, through which SQLite would create a file for all to read
    found = file.lstat()
    if stat.S_ISREG(found.st_mode) and found.st_uid == os.geteuid() and found.st_mode & stat.S_IRWXO:
        file.chmod(0o600)  # as a restored backup has the umask's mode


def _sqlite_engine(url: sa.URL, file: Path) -> sa.Engine:
    _make_private(file)
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # the driver's own BEGIN leaves out reads and DDL
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        _use_write_ahead_log(connection)

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A transaction that reads first and asks for the lock later is refused without a wait.
        options = connection.get_execution_options()
        if not options.get("bare"):
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """So that readers never wait. Of two processes that switch a new file at once, one is refused unheard."""
    for attempts_left in reversed(range(20)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not attempts_left or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)


def _postgresql_engine(url: sa.URL) -> sa.Engine:
    arguments = {
        "application_name": "imagespamd",
        "connect_timeout": PATIENCE,
        "keepalives_idle": PATIENCE,
        "tcp_user_timeout": 3000 * PATIENCE,
    }
    engine = sa.create_engine(
        url,
        hide_parameters=True,
        pool_pre_ping=True,
        pool_timeout=PATIENCE,
        connect_args={name: value for name, value in arguments.items() if name not in url.query},
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{PATIENCE}s'")
        # A client that froze in a transaction must not hold the others' revision for ever.
        connection.execute("SET idle_in_transaction_session_timeout = '10min'")
        connection.commit()

    return engine


def _migrate(engine: sa.Engine, name: str) -> None:
    with engine.execution_options(bare=True).connect() as connection:
        if _version(connection) == schema.VERSION:
            return
    from alembic import command, config, script  # megabytes that a daemon seldom needs

    scripts = config.Config()
    scripts.set_main_option("script_location", "imagespamd.learning:migrations")
    known = {each.revision for each in script.ScriptDirectory.from_config(scripts).walk_revisions()}
    with engine.execution_options(writes=True).begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if _version(connection) not in (None, *known):
            mend = "upgrade this one, or give it a database of its own"
            raise StoreError(f"the store {name} is from a newer imagespamd or another program; {mend}")
        scripts.attributes["connection"] = connection
        command.upgrade(scripts, "head")


def _version(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
