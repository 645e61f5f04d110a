"""Running work against an open database, and saying `unavailable` when it will not answer."""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar

import gevent
from gevent.lock import Semaphore
from sqlalchemy import Connection, Engine, exc

from hanoi.engine import Refusal
from hanoi.scheduler import yield_to_others

T = TypeVar("T")

# SQLite's own wait for a lock would stop every game, so the waiting is done here, with sleeps.
_LOCK_PATIENCE_SECONDS = 2.0
_LOCK_RETRY_SECONDS = 0.01
_ANSWER_PATIENCE_SECONDS = 4.0
# Of the 15 pooled connections to PostgreSQL. The rest are kept for moves.
_ORDINARY_WORK_AT_ONCE = 12
_LONG_READS_AT_ONCE = 4
# In steps of SQLite's virtual machine, of which it makes about 20,000 a millisecond.
_QUICK_READ_STEPS = 100_000
_STEPS_PER_YIELD = 10_000

log = logging.getLogger(__name__)


class Conflict(Exception):
    """A write broke a constraint: another process was first, or the game is gone."""


class _TooSlow(BaseException):
    """Not an `Exception`, so that SQLAlchemy drops the connection and does not wait on it again."""


class _NotQuick(Exception):
    """A read was stopped because it would hold up the players."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name != "sqlite"
        self._local: Connection | None = None
        self._is_failing = False
        self._ordinary_work = Semaphore(_ORDINARY_WORK_AT_ONCE)
        self._long_reads = Semaphore(_LONG_READS_AT_ONCE if self.is_shared else 1)

    def run(self, work: Callable[[Connection], T], *, is_urgent: bool = False) -> T:
        """Run `work` in one transaction. It may be run again, so it must touch nothing else.

        Urgent work, which is storing moves, does not queue with the rest for a connection.
        """
        return self._run(work, [] if is_urgent else [self._ordinary_work])

    def _run(self, work: Callable[[Connection], T], slots: list[Semaphore]) -> T:
        give_up_at = time.monotonic() + _LOCK_PATIENCE_SECONDS
        may_reconnect = True
        while True:
            try:
                result = self._run_pooled(work, slots) if self.is_shared else self._run_local(work)
            except _TooSlow as error:
                raise self._unavailable(error) from None
            except exc.IntegrityError as error:
                raise Conflict from error
            except (exc.DBAPIError, exc.TimeoutError) as error:
                if is_locked(error) and time.monotonic() < give_up_at:
                    time.sleep(_LOCK_RETRY_SECONDS)
                elif may_reconnect and getattr(error, "connection_invalidated", False):
                    may_reconnect = False
                else:
                    raise self._unavailable(error) from error
            else:
                self._is_failing = False
                return result

    def run_long_read(self, work: Callable[[Connection], T]) -> T:
        """As `run`, for a query whose cost grows with what one client has stored.

        SQLite runs on our thread. If the query turns out not to be quick, it is stopped, and run
        again on a second connection, yielding to others as it goes.
        """
        if self.is_shared:
            return self._run(work, [self._long_reads, self._ordinary_work])
        try:
            return self.run(partial(_with_progress_handler, work, _stop, _QUICK_READ_STEPS))
        except _NotQuick:
            pass
        with self._long_reads:
            try:
                with self.engine.connect() as connection:
                    return _with_progress_handler(
                        work, yield_to_others, _STEPS_PER_YIELD, connection
                    )
            except exc.DBAPIError as error:
                raise self._unavailable(error) from error

    def empty_write_ahead_log(self) -> bool:
        """For SQLite. False if another program is reading, and so prevents it."""
        if self.is_shared:
            return True
        with self._long_reads:
            checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
            return not self.run(lambda connection: connection.exec_driver_sql(checkpoint).scalar())

    def close(self) -> None:
        if self._local:
            self._local.close()
        self.engine.dispose()

    def _run_pooled(self, work: Callable[[Connection], T], slots: list[Semaphore]) -> T:
        """The deadline covers the wait for the slots, or a class would time out one by one."""
        deadline = gevent.Timeout(_ANSWER_PATIENCE_SECONDS, _TooSlow("no answer in time"))
        with deadline, ExitStack() as held:
            for slot in slots:
                held.enter_context(slot)
            with self.engine.begin() as connection:
                return work(connection)

    def _run_local(self, work: Callable[[Connection], T]) -> T:
        """SQLite never lets another greenlet in, so one lasting connection will do."""
        connection, self._local = self._local or self.engine.connect(), None
        try:
            with connection.begin():
                result = work(connection)
        except BaseException:
            connection.close()  # The pool rolls back whatever a failed commit left.
            raise
        self._local = connection
        return result

    def _unavailable(self, error: BaseException) -> Refusal:
        if not self._is_failing:
            log.warning("The database is not answering: %s", cause_of(error))
        self._is_failing = True
        return Refusal("unavailable")


def _with_progress_handler(
    work: Callable[[Connection], T],
    handler: Callable[[], object],
    steps: int,
    connection: Connection,
) -> T:
    driver: Any = connection.connection.driver_connection
    driver.set_progress_handler(handler, steps)
    try:
        return work(connection)
    except exc.OperationalError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) == sqlite3.SQLITE_INTERRUPT:
            raise _NotQuick from None
        raise
    finally:
        driver.set_progress_handler(None, 0)


def _stop() -> bool:
    return True


def cause_of(error: BaseException) -> str:
    """The driver's own words, on one line and without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def is_locked(error: Exception) -> bool:
    code = getattr(getattr(error, "orig", None), "sqlite_errorcode", 0)
    return code & 0xFF == sqlite3.SQLITE_BUSY


def now() -> int:
    """The time as it is stored."""
    return time.time_ns() // 1_000_000
