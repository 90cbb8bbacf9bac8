"""The page, and the JSON API behind it. Only this module imports without the `web` extra."""

from importlib.util import find_spec

from tilewise._util.errors import TilewiseError


def serve(*, port: int | None, open_browser: bool) -> None:
    """Serve the page on loopback until interrupted. With no `port`, a free one is chosen."""
    if missing := [name for name in ("fastapi", "uvicorn") if find_spec(name) is None]:
        raise TilewiseError(
            f"the page needs {' and '.join(missing)}: install the extra `web`, "
            'as in pip install ".[web]" from a clone of tilewise'
        )
    from tilewise._web.server import run

    run(port, open_browser)
