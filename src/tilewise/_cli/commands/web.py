from tilewise._cli.request import Request, Status
from tilewise._util.errors import require_range
from tilewise._web import serve


def run(request: Request) -> int:
    if request.port is not None:
        require_range("--port", request.port, 0, 65535)
    serve(port=request.port, open_browser=not request.no_browser)
    return Status.DONE
