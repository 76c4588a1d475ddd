"""Opening the database, migrating it, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from judge.errors import InputError, JudgeFault
from judge.wording import tr

_MIGRATIONS = Path(__file__).with_name("migrations")
_WAIT_SECONDS = 60


def known_versions() -> list[str]:
    """From the files' names, since loading Alembic would add 400 ms to every command."""
    return sorted(path.name[:4] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Database:
    """It keeps SQLite's rollback journal, so that it is one file and works on a network disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if sqlite3.sqlite_version_info < (3, 24):  # For ON CONFLICT.
            raise JudgeFault(
                tr(
                    "this Python has SQLite {sqlite_version}, and 3.24 is needed",
                    sqlite_version=sqlite3.sqlite_version,
                )
            )
        try:
            if not path.exists():
                path.touch(mode=0o600)  # It holds hidden cases, and a server has other users.
        except OSError as error:
            raise InputError(
                tr("cannot create the database: {strerror}", strerror=error.strerror),
                file=str(path),
            ) from None
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            # The driver would begin transactions late, and none at all around a migration.
            connect_args={"isolation_level": None, "timeout": _WAIT_SECONDS},
        )
        with self.reading() as connection:
            version = self._version(connection)
        if version != known_versions()[-1]:
            # Alembic changes a table by making it anew, which foreign keys would forbid.
            with self._transaction("BEGIN IMMEDIATE", foreign_keys=False) as connection:
                _migrate(connection)

    def _version(self, connection: Connection) -> str | None:
        tables = inspect(connection).get_table_names()
        if not tables:
            return None
        if "alembic_version" not in tables:
            raise InputError(tr("this is some other program's database"), file=str(self.path))
        version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if version not in known_versions():
            cause = tr("a newer release of the judge wrote this database; upgrade to open it")
            raise InputError(cause, file=str(self.path))
        return str(version)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing. The lock is taken at once, so that two commands wait in turn."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str, foreign_keys: bool = True) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(f"PRAGMA foreign_keys = {foreign_keys:d}")
                if begin != "BEGIN":  # So that not even a power cut undoes what has a receipt.
                    connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
                connection.exec_driver_sql(begin)
                yield connection
        except DBAPIError as error:
            raise self._explained(error) from error

    def _explained(self, error: DBAPIError) -> Exception:
        code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
            return InputError(str(error.orig), file=str(self.path))
        if code == sqlite3.SQLITE_BUSY:
            return JudgeFault(
                tr(
                    "{path}: another command has held it for {wait_seconds} s",
                    path=self.path,
                    wait_seconds=_WAIT_SECONDS,
                )
            )
        return JudgeFault(
            tr("{path}: {orig}; what was stored before is kept", path=self.path, orig=error.orig)
        )

    def generation(self) -> int:
        """A number that changes whenever anyone has written. One thread may ask at a time."""
        return int(self._onlooker.execute("PRAGMA data_version").fetchone()[0])

    @cached_property
    def _onlooker(self) -> sqlite3.Connection:
        """It never writes, since a connection's own changes do not move its `data_version`."""
        return sqlite3.connect(self.path, timeout=_WAIT_SECONDS, check_same_thread=False)

    def copy_to(self, path: Path) -> None:
        """As it is at one moment, whatever other commands are writing."""
        path.touch(mode=0o600)
        with self.reading() as connection, closing(sqlite3.connect(path)) as copy:
            self._version(connection)  # The first read takes the lock.
            source = connection.connection.driver_connection
            assert source
            source.backup(copy)

    def close(self) -> None:
        self._engine.dispose()


def _migrate(connection: Connection) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise JudgeFault(tr("a migration would break the database, so it is left as it was"))
