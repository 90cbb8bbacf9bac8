"""The application: the page's files, the API, and one shape for every error."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from tilewise._util.errors import TilewiseError
from tilewise._web.guard import Guard, problem
from tilewise._web.lanes import Lanes
from tilewise._web.limits import Refusal
from tilewise._web.routes import create_routes

STATIC = Path(__file__).parent / "static"


def create_app(lanes: Lanes) -> FastAPI:
    # Windows may call these plain text, which browsers refuse to run or apply.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # FastAPI's documentation pages load their scripts from another host.
    app = FastAPI(title="tilewise", version="1", docs_url=None, redoc_url=None)
    app.add_middleware(Guard)
    app.include_router(create_routes(lanes))
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.exception_handler(Refusal)
    async def refused(_: Request, error: Refusal) -> Response:
        return problem(error.status, str(error))

    @app.exception_handler(TilewiseError)
    async def bad_input(_: Request, error: TilewiseError) -> Response:
        return problem(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        # Pydantic puts a union's members in the path, as in "literal['original']".
        keys = [str(key) for key in first["loc"][1:] if "[" not in str(key)]
        return problem(422, f"{'.'.join(keys) or 'body'}: {first['msg']}")

    return app
