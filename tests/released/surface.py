"""All that a program can rely on, as a flat set of facts found through public means alone.

At a release, run this file with that release installed, to add its facts to surface.txt.
"""

import dataclasses
import inspect
import json
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

import tilewise

PINNED = Path(__file__).with_name("surface.txt")
WORDS = "batch catch hatch latch match climb"
JSON_COMMANDS = [
    "candidates",
    "candidates --boards 2",
    "candidates batch=GGGG.",
    "openers --pairs",
    "optimal --top 2 --tree tree.txt",
    "review batch match",
    "simulate",
    "solve match",
    "suggest",
    "suggest --boards 2",
    "verify tree.txt",
]


def library():
    yield from (f"name tilewise.{name}" for name in tilewise.__all__)
    course = {
        f"course.{name}": value
        for name, value in vars(tilewise.course).items()
        if getattr(value, "__module__", None) == "tilewise.course" and name[0] != "_"
    }
    named = {name: getattr(tilewise, name) for name in tilewise.__all__}
    for name, value in {**named, **course}.items():
        if inspect.isclass(value):
            yield from _class(name, value)
        elif inspect.isfunction(value):
            yield from _parameters(name, value)
    game = tilewise.Game(words=WORDS.split())
    for value in (game, game.boards[0]):
        members = (member for member in dir(value) if member[0] != "_")
        yield from (f"member {type(value).__name__}.{member}" for member in members)


def _class(name, kind):
    for base in (ValueError, KeyboardInterrupt, tuple, tilewise.TilewiseError):
        if issubclass(kind, base):
            yield f"base {name} {base.__name__}"
    if name in ("Game", "Judge", "Match", "Tree", "WordList"):
        yield from _parameters(name, kind)
    fields = (
        [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    )
    yield from (f"field {name}.{field} at {place}" for place, field in enumerate(fields))
    for member in vars(kind).keys() - fields:
        if member[0] != "_":
            yield f"member {name}.{member}"
            if inspect.isroutine(method := getattr(kind, member)) and callable(method):
                yield from _parameters(f"{name}.{member}", method)


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "" if each.kind == each.KEYWORD_ONLY else f" at {place}"
        yield f"parameter {name}({each.replace(annotation=each.empty, default=each.empty)}){where}"
        if each.default is not each.empty:
            yield f"default {name}({each.name}={each.default!r})"


def _run(line, folder=None):
    command = [sys.executable, "-m", "tilewise", *line.split()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder).stdout


def flags():
    commands = _run("--help").partition("Commands:\n")[2].partition("\n\n")[0]
    for command in re.findall(r"(?m)^  (\w+)", commands):
        yield f"command {command}"
        for spelling in re.findall(r"(?m)^  (-[\w-]+(?:, -[\w-]+)?)", _run(f"{command} --help")):
            yield from (f"flag {command} {flag}" for flag in spelling.split(", "))


def json_keys():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text(WORDS)
        for line in JSON_COMMANDS:
            result = json.loads(_run(f"{line} --words words.txt --json", folder))
            yield from (f"key {line}: {path}" for path in _paths(result))
    yield from (f"key score: {path}" for path in _paths(json.loads(_run("score ab ba --json"))))


def _paths(value, path=""):
    if isinstance(value, dict):
        for key in filter(str.isidentifier, value):
            yield f"{path}.{key}"
            yield from _paths(value[key], f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from _paths(item, f"{path}[]")


def routes():
    command = [sys.executable, "-u", "-m", "tilewise", "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            address = re.search(r"http://[\w.]+:\d+", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            document = json.load(direct.open(f"{address}/openapi.json"))
        finally:
            server.terminate()
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            yield f"route {method} {path}"
            bodies = {"takes": route.get("requestBody"), "gives": route["responses"]["200"]}
            for verb, body in bodies.items():
                schema = body["content"].get("application/json", {}).get("schema", {})
                yield from (f"route {path} {verb} {fact}" for fact in _schema(schema, schemas))


def _schema(schema, schemas, path=""):
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{path} = {value}"
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from _schema(inner, schemas, f"{path}.{key}")
    for inner in [*schema.get("anyOf", []), *schema.get("allOf", [])]:
        yield from _schema(inner, schemas, path)
    if "items" in schema:
        yield from _schema(schema["items"], schemas, f"{path}[]")


PARTS = {
    library: ("name", "base", "field", "member", "parameter", "default"),
    flags: ("command", "flag"),
    json_keys: ("key",),
    routes: ("route",),
}

if __name__ == "__main__":
    facts = {*PINNED.read_text().splitlines(), *(fact for part in PARTS for fact in part())}
    PINNED.write_text("".join(f"{fact}\n" for fact in sorted(facts)))
