"""A cap on the memory held for slow clients: answers not yet read, and input not yet complete."""

from collections import OrderedDict
from typing import Protocol

from hanoi.live import limits


class Client(Protocol):
    def hang_up(self) -> None:
        """End the connection. It must never wait."""


class Backlog:
    """Past the cap, the clients that have been behind for longest are disconnected.

    Refusing new answers instead would let clients that never read shut out those that do.
    """

    def __init__(self) -> None:
        self._held: OrderedDict[Client, int] = OrderedDict()
        self._total = 0

    def hold(self, client: Client, size: int) -> None:
        """Record that `size` bytes in all are now held for the client."""
        self._total += size - self._held.get(client, 0)
        if not size:
            self._held.pop(client, None)
            return
        self._held[client] = size
        while self._total > limits.BACKLOG_BYTES:
            slowest, freed = self._held.popitem(last=False)
            self._total -= freed
            slowest.hang_up()


# One for the process, since its memory is what they all share.
backlog = Backlog()
