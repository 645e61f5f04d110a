"""The Socket.IO events: check the payload, hand it to the running game, and acknowledge."""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from wsgiref.types import WSGIEnvironment

import socketio

from hanoi.engine import Refusal
from hanoi.engine.commands import COMMANDS, Command, Hint
from hanoi.live import keys, limits
from hanoi.live.classes.wall import Credentials, Wall
from hanoi.live.games import views
from hanoi.live.games.follower import Follower
from hanoi.live.games.running import RunningGame
from hanoi.live.line import Json
from hanoi.turns import give_way
from hanoi.web import payloads
from hanoi.web.classes.access import look_up
from hanoi.web.errors import error_of
from hanoi.web.identity import browser_hash_in
from hanoi.web.services import Services
from hanoi.web.throttle import too_soon
from hanoi.web.transport.session import Session, session_of

log = logging.getLogger(__name__)


class Connection:
    """One client, identified once when it connects."""

    __slots__ = ("address", "follower", "is_open", "line", "running", "wall")

    def __init__(self, line: Session, environ: WSGIEnvironment) -> None:
        self.line = line
        self.address: str = environ.get("REMOTE_ADDR", "")
        self.follower = Follower(line, browser_hash_in(environ))
        self.running: RunningGame | None = None
        self.wall: Wall | None = None
        self.is_open = True

    def stop_following(self) -> None:
        if self.running:
            self.running.leave(self.follower)
            self.running = None

    def stop_watching_class(self) -> None:
        if self.wall:
            self.wall.dismiss(self.line)
            self.wall = None


Handler = Callable[[Connection, object], Json]


class Sockets:
    """Handlers sit on the bare Socket.IO server: a Flask context would double their cost."""

    def __init__(self, server: socketio.Server, services: Services) -> None:
        self._server = server
        self._services = services
        self._is_limited = not services.settings.no_rate_limit
        self._connections: dict[str, Connection] = {}
        self._per_address: Counter[str] = Counter()
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("*", lambda _event, sid, *_payloads: self._answer(_unknown_event, sid, None))
        self.on("join", self._join)
        self.on("watch_class", self._watch_class)
        self.on("ping", lambda _connection, _data: {})
        for name, kind in COMMANDS.items():
            self.on(name, partial(_command, kind))

    def on(self, event: str, handler: Handler) -> None:
        """Answer `event` with what the handler returns, or with the `Refusal` that it raises."""
        self._server.on(event, partial(self._answer, handler))

    def _connect(self, sid: str, environ: WSGIEnvironment, _auth: object = None) -> None:
        connection = Connection(session_of(self._server, sid), environ)
        try:
            self._check_allowance(connection)
            self._check_room(connection.address)
        except Refusal as refusal:
            error = error_of(refusal)
            raise socketio.exceptions.ConnectionRefusedError(error["message"], error) from None
        connection.line.set_connected(True)
        self._connections[sid] = connection
        self._per_address[connection.address] += 1

    def _disconnect(self, sid: str, _reason: object) -> None:
        if connection := self._connections.pop(sid, None):
            connection.is_open = False
            connection.line.set_connected(False)
            connection.stop_following()
            connection.stop_watching_class()
            self._per_address[connection.address] -= 1
            if not self._per_address[connection.address]:
                del self._per_address[connection.address]

    def _answer(self, handler: Handler, sid: str, *arguments: object) -> Json:
        connection = self._connections[sid]
        try:
            self._check_allowance(connection)
            if len(arguments) != 1:
                raise payloads.malformed("An event carries exactly one object.")
            return {"ok": True, **handler(connection, arguments[0])}
        except Refusal as refusal:
            error = error_of(refusal)
        except Exception:
            log.exception("A socket event failed")
            error = error_of(Refusal("unavailable", "internal"))
        state = {"state": connection.running.state} if connection.running else {}
        return {"ok": False, "error": error, **state}

    def _check_allowance(self, connection: Connection) -> None:
        if self._is_limited and connection.line.is_over_allowance:
            raise too_soon(connection.line.allowance.wait)

    def _check_room(self, address: str) -> None:
        is_crowded = self._per_address[address] >= limits.CONNECTIONS_PER_ADDRESS
        if len(self._connections) >= limits.CONNECTIONS or (self._is_limited and is_crowded):
            raise too_soon(limits.CONNECTION_RETRY_SECONDS, "too_many_connections")

    def _join(self, connection: Connection, data: object) -> Json:
        give_way()
        wanted = payloads.parse(data, payloads.Join)
        running = self._services.lobby.open(wanted.game)
        if running is not connection.running:
            connection.stop_following()
        # The client may have left while the game was being read.
        if connection.is_open:
            connection.running = running
            connection.follower.key_hash = wanted.key and keys.digest(wanted.key)
            running.join(connection.follower)
        players, watchers = running.audience.everywhere
        return {
            "state": running.state,
            "role": running.role_of(connection.follower),
            "watchers": watchers,
            "player_connected": players > 0,
        }

    def _watch_class(self, connection: Connection, data: object) -> Json:
        give_way()
        wanted = payloads.parse(data, payloads.WatchClass)
        who = Credentials(connection.follower.browser_hash, wanted.key and keys.digest(wanted.key))
        record = look_up(self._services, wanted.code, connection.address, who)
        if not who.teach(record):
            raise Refusal("not_teacher")
        connection.stop_watching_class()
        wall = self._services.classrooms.wall_of(record)
        answer = wall.admit(connection.line, who)
        connection.wall = wall
        # The client may have left while the class was being read.
        if not connection.is_open:
            connection.stop_watching_class()
        return answer


def _command(kind: type[Command], connection: Connection, data: object) -> Json:
    made_on, command = payloads.parse(data, payloads.MadeOn), payloads.parse(data, kind)
    running = connection.running
    if running is None:
        raise Refusal("not_joined")
    game = running.submit(
        connection.follower, made_on.seq, command, made_on.position, made_on.leads_to
    )
    answer = {"state": running.state}
    return answer | {"hint": views.hint(game.round)} if kind is Hint else answer


def _unknown_event(_connection: Connection, _data: object) -> Json:
    raise Refusal("bad_request", "unknown_event")
