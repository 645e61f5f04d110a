"""Flask-SocketIO's Redis message queue, as the carrier of notes between processes.

Events are not sent through it one by one. Each process tells its own clients, so that it can merge
states for slow ones, and so that a frozen Redis never delays a player.
"""

import logging
from collections.abc import Callable
from typing import Any

import socketio

from hanoi.store.opening import NEEDS_CLUSTER_EXTRA
from hanoi.web.settings import CannotStart

_CHANNEL = "hanoi"
_NAMESPACE = "/peers"
_TIMEOUTS: dict[str, Any] = {
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    "socket_keepalive": True,
}


class _Arrivals(socketio.Manager):  # type: ignore[misc]
    """Catches notes at the point where the library would send them on to clients."""

    hear: Callable[[str], None]

    def emit(self, event: str, data: Any, namespace: str, **options: Any) -> None:
        if namespace == _NAMESPACE:
            self.hear(data)
        else:
            super().emit(event, data, namespace, **options)


class MessageQueue(socketio.RedisManager, _Arrivals):  # type: ignore[misc]
    def __init__(self, url: str) -> None:
        logger = logging.getLogger("hanoi.redis")
        logger.addFilter(_explain_outage)
        super().__init__(url, channel=_CHANNEL, logger=logger, redis_options=dict(_TIMEOUTS))

    def listen(self, hear: Callable[[str], None]) -> None:
        """Listen until killed. Left to itself, the library would wait for the first client."""
        self.hear = hear
        self.server.manager_initialized = True
        self.initialize()
        try:
            self.thread.join()
        finally:
            self.thread.kill(block=False)

    def publish(self, note: str) -> None:
        self.server.emit("note", note, namespace=_NAMESPACE)


def check_redis(url: str) -> None:
    """Refuse settings that can never work. A Redis that is only down must not stop play."""
    try:
        import redis
    except ImportError as error:
        raise CannotStart(f"--redis {NEEDS_CLUSTER_EXTRA}") from error
    try:
        with redis.Redis.from_url(url, **_TIMEOUTS) as client, client.pubsub() as listener:
            listener.subscribe(_CHANNEL)
            listener.get_message(timeout=_TIMEOUTS["socket_timeout"])
    except (ValueError, TypeError, LookupError) as error:
        raise CannotStart("--redis takes a URL such as redis://host:6379/0.") from error
    except redis.AuthenticationError as error:
        raise CannotStart("Redis wants another user name or password than --redis has.") from error
    except (redis.ConnectionError, redis.TimeoutError):
        pass  # The listener logs the cause, and keeps trying.
    except redis.RedisError as error:
        raise CannotStart(f"Cannot use Redis: {error}") from error


def _explain_outage(record: logging.LogRecord) -> bool:
    """In an outage every note fails. Log only the listener's line, which backs off, and why."""
    if cause := getattr(record, "redis_exception", None):
        record.msg, record.args = f"{record.getMessage()}: {cause}", None
    return not record.getMessage().startswith("Cannot publish")
