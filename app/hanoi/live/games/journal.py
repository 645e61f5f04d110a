"""Group commit: the commands that arrive together are stored in one transaction."""

import time

import gevent
from gevent.event import AsyncResult, Event

from hanoi.store import games
from hanoi.store.database import Conflict, Database
from hanoi.store.games import Entry


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Entry, AsyncResult[None]]] = []
        self._has_work = Event()
        self.written_at = time.monotonic()
        gevent.spawn(self._keep_writing)

    def append(self, entry: Entry) -> None:
        """Return once the entry is committed. Raises `Conflict`, or `Refusal` if unavailable."""
        outcome: AsyncResult[None] = AsyncResult()
        self._waiting.append((entry, outcome))
        self._has_work.set()
        outcome.get()

    def _keep_writing(self) -> None:
        while self._has_work.wait():
            self._has_work.clear()
            batch, self._waiting = self._waiting, []
            if batch:
                self._write(batch)
                self.written_at = time.monotonic()

    def _write(self, batch: "list[tuple[Entry, AsyncResult[None]]]") -> None:
        entries = [entry for entry, _ in batch]
        try:
            self._database.run(lambda connection: games.append(connection, entries))
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                # One game lost a race. The others must not fail with it.
                for waiting in batch:
                    self._write([waiting])
            else:
                for _, outcome in batch:
                    outcome.set_exception(error)
        else:
            for _, outcome in batch:
                outcome.set(None)
