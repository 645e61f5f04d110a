"""What the textbook recursion does, event by event, for the command and the explorer alike."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["call", "task", "move", "return"]


class Call(NamedTuple):
    """`hanoi(n, source, via, target)`: move `disks` disks from `source` to `target`."""

    disks: int
    source: str
    via: str
    target: str


class Event(NamedTuple):
    """`call` begins, reaches its own task between its inner calls, moves a disk, or returns."""

    kind: Kind
    call: Call

    @property
    def line(self) -> str | None:
        """Its line in the trace. A return has none."""
        disks, source, via, target = self.call
        match self.kind:
            case "call":
                return f"{disks}: {source} -> {via} -> {target}"
            case "task":
                return f"{disks}: {source} ------> {target}"
            case "move":
                return f"  {source} ------> {target}"
            case "return":
                return None


def trace(outermost: Call) -> Iterator[Event]:
    """The events of a call and of all the calls within it, made as they are asked for."""
    # Nested generators would pass each event up through as many as 64 levels.
    ahead = [Event("call", outermost)]
    bodies: dict[Call, list[Event]] = {}
    while ahead:
        event = ahead.pop()
        yield event
        if event.kind == "call":
            if event.call not in bodies:
                bodies[event.call] = _body(event.call)
            ahead.extend(reversed(bodies[event.call]))


def _body(call: Call) -> list[Event]:
    n, source, via, target = call
    if n == 1:
        return [Event("move", call), Event("return", call)]
    return [
        Event("call", Call(n - 1, source, target, via)),
        Event("task", call),
        Event("move", call),
        Event("call", Call(n - 1, via, source, target)),
        Event("return", call),
    ]
