"""Opening a database: check it first, and change it only once it is known to be ours and sound."""

import logging
import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url
from sqlalchemy.engine import ExceptionContext

from hanoi.store.database import Database, cause_of

NEEDS_CLUSTER_EXTRA = 'needs the extra "cluster". In the checkout, run: pip install ".[cluster]"'

_MIGRATION_LOCK = int.from_bytes(b"hanoi")
_START_PATIENCE_MS = 5000

log = logging.getLogger(__name__)


class CannotOpen(Exception):
    """Why the database cannot be used, in one line for the person who started the server."""


def open_database(
    address: str | None, *, revision: str = "head", to_serve: bool = False
) -> Database:
    """Open the database at an SQLAlchemy URL, or the default one, and bring it up to date.

    With `to_serve`, no other server can open the same SQLite file until this one is closed.
    """
    url = database_url(address)
    name = url.database if is_sqlite(url) else url.set(query={}).render_as_string()
    try:
        engine = _sqlite_engine(url) if is_sqlite(url) else _postgresql_engine(url)
    except (ValueError, TypeError, exc.ArgumentError) as error:
        raise CannotOpen(f"An option after the ? in --database is wrong: {error}") from error
    with ExitStack() as locks:
        try:
            if is_sqlite(url):
                _make_room_for(Path(str(url.database)))
            with engine.connect() as connection:
                _prepare(connection, revision, locks if to_serve else None)
        except (exc.DBAPIError, sqlite3.Error, OSError, CannotOpen) as error:
            raise CannotOpen(f"Cannot use the database {name}: {cause_of(error)}") from error
        finally:
            engine.dispose()
        held = locks.pop_all()
    event.listen(engine, "engine_disposed", lambda _engine: held.close())
    return Database(engine)


def database_url(address: str | None) -> URL:
    if not address:
        path = platformdirs.user_data_path("hanoi-live", appauthor=False) / "hanoi.db"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if is_sqlite(url) and url.database not in (None, "", ":memory:") and not url.host:
        return url.set(drivername="sqlite")
    raise CannotOpen(
        "--database takes sqlite:////path/to/file.db or postgresql://user@host:port/name."
    )


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _make_room_for(file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    # SQLite would find this out too, but only after leaving read-only side files behind.
    if file.exists() and not os.access(file, os.W_OK):
        raise CannotOpen("the file is read-only.")


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(
        url, hide_parameters=True, paramstyle="named", connect_args={"timeout": 0}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute(f"PRAGMA busy_timeout = {_START_PATIENCE_MS}")
        connection.execute("PRAGMA foreign_keys = ON")
        # In WAL mode a commit then survives a killed process without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA secure_delete = ON")
        # A move rewrites a whole page, so pages are half the usual size. The log stays at 4 MB.
        connection.execute("PRAGMA page_size = 2048")
        connection.execute("PRAGMA wal_autocheckpoint = 2000")
        connection.execute("PRAGMA busy_timeout = 0")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    options = {
        "connect_timeout": 3,
        "tcp_user_timeout": 5000,
        # Left to itself, the driver gives bytes for the text of a SQL_ASCII database.
        "client_encoding": "utf8",
        # A pooler may run the next transaction on a connection that lacks a prepared statement.
        "prepare_threshold": None,
    }
    try:
        engine = create_engine(url, hide_parameters=True, pool_timeout=3, connect_args=options)
    except ImportError as error:
        raise CannotOpen(f"PostgreSQL {NEEDS_CLUSTER_EXTRA}") from error

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # As a statement, because PgBouncer refuses it as a start-up parameter.
        connection.execute("SET lock_timeout = 2000")
        connection.commit()

    @event.listens_for(engine, "handle_error")
    def notice_lost_connection(context: ExceptionContext) -> None:
        # On libuv the driver meets a closed socket without marking its connection as broken.
        # Every error from PostgreSQL itself has an SQLSTATE.
        error = context.sqlalchemy_exception
        if isinstance(error, exc.OperationalError) and not getattr(error.orig, "sqlstate", None):
            context.is_disconnect = True

    return engine


def _prepare(connection: Connection, revision: str, locks: ExitStack | None) -> None:
    run = connection.exec_driver_sql
    on_sqlite = is_sqlite(connection.engine.url)
    # Either lock serialises processes that start together.
    if on_sqlite:
        run(f"PRAGMA busy_timeout = {_START_PATIENCE_MS}")
        if run("PRAGMA quick_check(1)").scalar() != "ok":
            raise CannotOpen("the file is damaged. Restore a backup, or move it away.")
        # A migration may rebuild a table, and dropping the old one must not cascade.
        run("PRAGMA foreign_keys = OFF")
        run("BEGIN IMMEDIATE")
    else:
        run("SET LOCAL lock_timeout = 0")
        run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        _check_encoding(connection)
    config = _migration_config(connection)
    _check_schema(connection, config)
    if on_sqlite and locks is not None:
        _keep_other_servers_out(connection, locks)
    command.upgrade(config, revision)
    # A read-only database must fail now, and not at the first move.
    run("UPDATE alembic_version SET version_num = version_num")
    connection.commit()
    if on_sqlite:
        run("PRAGMA journal_mode = WAL")


def _check_encoding(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    # SQL_ASCII keeps whatever bytes it is given.
    if encoding in ("UTF8", "SQL_ASCII"):
        return
    problem = f"its encoding, {encoding}, cannot hold every name."
    if not inspect(connection).get_table_names():
        raise CannotOpen(f"{problem} Make it with: createdb -E UTF8 -T template0")
    log.warning("The database opens, but %s Restore a dump of it into a UTF8 one.", problem)


def _migration_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def _check_schema(connection: Connection, config: Config) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = set(MigrationContext.configure(connection).get_current_heads())
    if found - known:
        raise CannotOpen("it was made by a newer release. Upgrade Hanoi to open it.")
    if not found and inspect(connection).get_table_names():
        raise CannotOpen("it holds another program's tables.")


def _keep_other_servers_out(connection: Connection, locks: ExitStack) -> None:
    """A second server on one SQLite file would never hear of the first one's moves.

    The lock is a transaction left open on an empty file beside the database. That works alike on
    every system, ends with the process however it dies, and lets `backup` and `prune` in. The
    empty file stays: if it were deleted, two servers could each lock a different one.
    """
    main = connection.exec_driver_sql("SELECT file FROM pragma_database_list WHERE name = 'main'")
    file = Path(main.scalar_one()).resolve()
    lock = locks.enter_context(closing(sqlite3.connect(f"{file}-lock", timeout=0)))
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotOpen(
            "another Hanoi server is using it. Stop that one, or give this one its own --database."
        ) from error
