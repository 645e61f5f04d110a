"""/healthz, for load balancers and monitors."""

from flask import Blueprint

from hanoi.live.connection import Json
from hanoi.web.services import services

health = Blueprint("health", __name__)


@health.get("/healthz")
def check() -> Json:
    services().games.check_store()
    return {"ok": True}
