"""The server's application: the page's files, the table of routes, and one shape for errors."""

import mimetypes
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

from tilewise._coach.journal.past import with_own
from tilewise._util.errors import TilewiseError
from tilewise._web.games import Games
from tilewise._web.guard import Guard, problem
from tilewise._web.lanes import Lanes
from tilewise._web.limits import Refusal, status_of
from tilewise._web.openapi import describe_api
from tilewise._web.route import STREAM, Lane, Route
from tilewise._web.routes import ROUTES

STATIC = Path(__file__).parent / "static"


def create_app(lanes: Lanes) -> FastAPI:
    # Windows may call these plain text, which browsers refuse to run or apply.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # FastAPI's documentation pages load their scripts from another host.
    app = FastAPI(docs_url=None, redoc_url=None)
    app.openapi = cache(describe_api)  # type: ignore[method-assign]
    app.add_middleware(Guard)
    games = Games(with_own)
    for name, route in ROUTES.items():
        app.add_route(f"/api/{name}", _endpoint(route, games, lanes), methods=["POST"])
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "index.html")

    return app


def _endpoint(route: Route, games: Games, lanes: Lanes) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        body, query = await request.body(), request.query_params.get("question", "")
        try:
            job = await lanes.pools[Lane.QUICK].run(lambda: route.accept(games, body, query))
            if job.lane is Lane.LONG and STREAM in request.headers.get("accept", ""):
                return StreamingResponse(lanes.stream(job), media_type=STREAM)
            return Response(await lanes.reply(job, request), media_type="application/json")
        except (Refusal, TilewiseError) as error:
            return problem(status_of(error), str(error))

    return answer
