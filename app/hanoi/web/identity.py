"""Who is asking. There are no accounts: a long-lived cookie identifies the browser."""

import re
from wsgiref.types import WSGIEnvironment

from flask import Response, g, request
from werkzeug.http import parse_cookie

from hanoi.live import keys
from hanoi.live.credentials import Credentials

_COOKIE = "hanoi_browser"
_SHAPE = re.compile(r"[\w-]{32}", re.ASCII)
# The longest that browsers allow. Each page view starts it afresh.
_LIFETIME_SECONDS = 400 * 24 * 3600


def browser_hash() -> str:
    """Who is asking. A browser without the cookie gets one with the response."""
    if "browser" not in g:
        g.browser = _name_in(request.environ) or keys.new_key()
    return keys.digest(g.browser)


def browser_hash_in(environ: WSGIEnvironment) -> str | None:
    """As `browser_hash`, but None for a browser without the cookie, which is not given one."""
    name = _name_in(environ)
    return name and keys.digest(name)


def credentials() -> Credentials:
    """The current request's browser, and the key in its `Authorization` header."""
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    key_hash = keys.digest(key.strip()) if scheme.lower() == "bearer" else None
    return Credentials(browser_hash(), key_hash)


def address() -> str:
    return request.remote_addr or ""


def remember_browser(response: Response) -> Response:
    if "browser" in g:
        response.set_cookie(
            _COOKIE,
            g.browser,
            max_age=_LIFETIME_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure,
        )
    return response


def _name_in(environ: WSGIEnvironment) -> str | None:
    name = parse_cookie(environ).get(_COOKIE, "")
    return name if _SHAPE.fullmatch(name) else None
