"""Group commit: the commands that arrive together are stored in one transaction."""

import time
from functools import partial

import gevent
from gevent.event import AsyncResult

from hanoi.store import games
from hanoi.store.database import Conflict, Database
from hanoi.store.games import Entry


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Entry, AsyncResult[None]]] = []
        self._is_writing = False
        self.written_at = time.monotonic()

    def append(self, entry: Entry) -> None:
        """Return once the entry is committed. Raises `Conflict`, or `Refusal` if unavailable."""
        outcome: AsyncResult[None] = AsyncResult()
        self._waiting.append((entry, outcome))
        if not self._is_writing:  # The first to come writes for everyone.
            self._is_writing = True
            gevent.sleep(0)  # The other commands that have arrived join the batch now.
            self._write_waiting()
        outcome.get()

    def _write_waiting(self) -> None:
        batch, self._waiting = self._waiting, []
        self._write(batch)
        self.written_at = time.monotonic()
        if self._waiting:  # They came while PostgreSQL was answering.
            gevent.spawn(self._write_waiting)
        else:
            self._is_writing = False

    def _write(self, batch: "list[tuple[Entry, AsyncResult[None]]]") -> None:
        entries = [entry for entry, _ in batch]
        try:
            self._database.run(partial(games.append, entries=entries), is_urgent=True)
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
