"""Runs in Pyodide, on the engine just built: prints as JSON what the build must know of it."""

import datetime
import importlib
import json
import pkgutil
import sys

import tilewise
from tilewise._web.routes import ROUTES
from tilewise._web.worker import answer, prepare

LIBRARY = "/lib/python3.13/"


def opening(day: str) -> str:
    """Answer what the page asks when it opens on that day's puzzle."""
    game = {"puzzle": day, "familiar": True}
    exchanges = []
    for route, question in [
        ("position", {"game": game, "top": 0}),
        ("position", {"game": game, "top": 48}),
        ("suggest", {"game": game, "by": "best", "top": 8}),
    ]:
        status, text = answer(route, json.dumps(question), None, lambda _: True)
        if status != 200:
            raise RuntimeError(f"the engine refused {route} for {day}: {text}")
        exchanges.append({"route": route, "question": question, "reply": json.loads(text)})
    return json.dumps(exchanges, separators=(",", ":"))


def loaded_modules() -> list[str]:
    """Load the whole engine, which also shows that every kernel links."""
    for module in pkgutil.walk_packages(tilewise.__path__, "tilewise."):
        importlib.import_module(module.name)
    files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    return sorted(file.removeprefix(LIBRARY) for file in files if file.startswith(LIBRARY))


prepare()
sys.meta_path.pop()  # Nothing is absent here.
first, count = datetime.date.fromisoformat(sys.argv[1]), int(sys.argv[2])
days = [str(first + datetime.timedelta(later)) for later in range(count + 1)]
found = {
    "openings": {day: opening(day) for day in days},
    "modules": loaded_modules(),
    "lanes": {name: route.lane for name, route in ROUTES.items()},
}
print(json.dumps(found))
