"""An immutable stack. Pushing and popping share the rest, so both cost the same at any depth."""

from collections.abc import Iterator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# None is the empty stack; otherwise (top, the stack beneath it).
Stack: TypeAlias = "tuple[T, Stack[T]] | None"


def from_top(stack: "Stack[T]") -> Iterator[T]:
    while stack:
        top, stack = stack
        yield top


def from_bottom(stack: "Stack[T]") -> list[T]:
    return list(from_top(stack))[::-1]


def top_few(stack: "Stack[T]", most: int) -> list[T]:
    """Up to `most` items, the top one first."""
    found = []
    while stack and most:
        top, stack = stack
        found.append(top)
        most -= 1
    return found
