"""The door: only this machine's own page gets in, and only with a body of bounded size."""

import json
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilewise._web.limits import Refusal
from tilewise._web.routes import ROUTES

LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
REPLY_HEADERS = {
    "cache-control": "no-cache",
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def problem(status: int, message: str) -> Response:
    # json.dumps escapes a lone surrogate quoted from the request, which UTF-8 cannot hold.
    return Response(json.dumps({"detail": message}), status, media_type="application/json")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(REPLY_HEADERS)
            await send(message)

        request = Request(scope, receive)
        try:
            _check_sender(request.headers)
            unread: list[Message] = [{"type": "http.request", "body": await _read(request)}]
        except Refusal as refusal:
            await problem(refusal.status, str(refusal))(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send_with_headers)


def _check_sender(headers: Headers) -> None:
    """Refuse a name that another site could point here, and any other site's page."""
    host = headers.get("host", "")
    if not LOOPBACK.fullmatch(host):
        raise Refusal(403, f"the Host must be localhost or 127.0.0.1; got {host!r}")
    origin = headers.get("origin")
    if origin is not None and origin.lower() != f"http://{host}".lower():
        raise Refusal(403, f"the Origin must be http://{host}; got {origin!r}")


async def _read(request: Request) -> bytes:
    # A path that is no route has the usual limit.
    route = ROUTES.get(request.scope["path"].removeprefix("/api/"), ROUTES["position"])
    route.require_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        route.require_size(len(body))
    return bytes(body)
