"""The application factory."""

import gevent
from flask import Flask
from flask_compress import Compress
from flask_socketio import SocketIO
from werkzeug.middleware.proxy_fix import ProxyFix

from hanoi.folders import ROOT
from hanoi.live import chores, limits
from hanoi.live.classes.classrooms import Classrooms
from hanoi.live.cluster.peers import Peers
from hanoi.live.games.lobby import Lobby
from hanoi.store.database import Database
from hanoi.turns import give_way, in_turns
from hanoi.web import security
from hanoi.web.assets import assets
from hanoi.web.classes.api import classes_api
from hanoi.web.classes.pages import class_pages
from hanoi.web.errors import errors
from hanoi.web.games.api import games_api
from hanoi.web.games.coach import coach_api
from hanoi.web.games.pages import pages
from hanoi.web.identity import remember_browser
from hanoi.web.learning.check import check
from hanoi.web.learning.explorer import explorer
from hanoi.web.services import Services
from hanoi.web.settings import Settings
from hanoi.web.sockets import Sockets
from hanoi.web.throttle import Throttle
from hanoi.web.transport import packets, session
from hanoi.web.transport.message_queue import MessageQueue


def create_app(settings: Settings, database: Database) -> Flask:
    app = Flask("hanoi", root_path=str(ROOT), static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=limits.REQUEST_BYTES, COMPRESS_ALGORITHM=["br", "gzip"])
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "sort_keys": False}
    lobby = Lobby(database)
    throttle = Throttle(is_lifted=settings.no_rate_limit)
    services = Services(settings, lobby, Classrooms(lobby), throttle)
    app.extensions["hanoi"] = services

    Compress(app)
    app.before_request(give_way)  # No route makes a move, so none is urgent.
    app.before_request(security.refuse_other_origins)
    app.after_request(security.add_security_headers)
    app.after_request(remember_browser)
    for blueprint in (
        assets,
        errors,
        pages,
        games_api,
        coach_api,
        explorer,
        check,
        classes_api,
        class_pages,
    ):
        app.register_blueprint(blueprint)

    _add_sockets(app, services)
    gevent.spawn(_compile_templates, app)
    chores.start(lobby, services.classrooms)
    app.wsgi_app = security.refusing_bad_hosts(app.wsgi_app)  # type: ignore[method-assign,assignment]
    if settings.proxy:
        # Outermost, so that Socket.IO also sees the client's address and scheme.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_host=1)  # type: ignore[method-assign]
    return app


def _compile_templates(app: Flask) -> None:
    """One at a time. A page's first request would compile all of its own without a pause."""
    for name in in_turns(app.jinja_env.list_templates()):
        app.jinja_env.get_template(name)


def _add_sockets(app: Flask, services: Services) -> None:
    redis_url = services.settings.redis
    queue = MessageQueue(redis_url) if redis_url else None
    server = SocketIO(
        app,
        async_mode="gevent",
        client_manager=queue,
        async_handlers=False,  # A connection's commands must run in the order sent.
        cors_allowed_origins=security.is_same_origin,
        max_http_buffer_size=limits.MESSAGE_BYTES,
        ping_interval=limits.PING_SECONDS,
        ping_timeout=limits.PING_SECONDS,
        serializer=packets.Packet,
        logger=packets.library_logger(),
        engineio_logger=packets.library_logger(),
    ).server
    session.install(server)
    Sockets(server, services)
    if queue:
        queue.start(Peers(services.lobby, services.classrooms, queue.publish).hear)
