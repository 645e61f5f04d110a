from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """The options of `hanoi serve`."""

    host: str
    port: int
    database: str | None
    redis: str | None
    no_rate_limit: bool
    proxy: bool
    reload: bool = False


class CannotStart(Exception):
    """Why the server cannot start, in one line."""
