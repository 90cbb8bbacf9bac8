"""The table of routes, described as OpenAPI."""

import inspect
from dataclasses import asdict
from types import NoneType
from typing import Any, Literal, get_args, get_origin, is_typeddict

from tilewise._web.replies import Problem
from tilewise._web.route import CONTENT, STREAM, Lane, Route
from tilewise._web.routes import ROUTES
from tilewise._web.shapes import (
    Example,
    Pattern,
    Range,
    Size,
    defaults,
    hints,
    is_shape,
    is_union,
    unwrap,
)

Json = dict[str, Any]

PLAIN_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
RAW_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}


def describe_api() -> Json:
    schemas = Schemas()
    paths = {f"/api/{name}": {"post": _operation(route, schemas)} for name, route in ROUTES.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "tilewise", "version": "1"},
        "paths": paths,
        "components": {"schemas": dict(sorted(schemas.named.items()))},
    }


def _operation(route: Route, schemas: "Schemas") -> Json:
    def content(kind: type) -> Json:
        return {"application/json": {"schema": schemas.of(kind)}}

    request: Json = {"requestBody": RAW_BODY}
    if not route.takes_bytes:
        request = {"requestBody": {"content": content(route.question), "required": True}}
    elif hints(route.question).keys() != {CONTENT}:
        question = {"name": "question", "in": "query", "required": True}
        request["parameters"] = [question | {"content": content(route.question)}]
    streamed: Json = {STREAM: {}} if route.lane is Lane.LONG else {}
    return {
        "summary": route.name.title(),
        "description": inspect.getdoc(route.handler),
        "operationId": f"{route.name}_api_{route.name}_post",
        **request,
        "responses": {
            "200": {
                "description": "Successful Response",
                "content": content(route.reply) | streamed,
            },
            "4XX": {"description": "Refused", "content": content(Problem)},
        },
    }


class Schemas:
    """Turns types into JSON Schema, and collects those that have a name."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self._kinds: dict[str, type] = {}

    def of(self, hint: Any) -> Json:
        kind, notes = unwrap(hint)
        schema = self._bare(kind)
        for note in notes:
            schema |= _keywords(note, "Length" if kind is str else "Items")
        return schema

    def _bare(self, kind: Any) -> Json:
        origin, parts = get_origin(kind), get_args(kind)
        if is_union(kind):
            return {"anyOf": list(map(self.of, parts))}
        if origin is Literal:
            return {"type": "string", "enum": list(parts)}
        if origin in (list, tuple):
            return {"type": "array", "items": self.of(parts[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(parts[1])}
        if is_shape(kind) or is_typeddict(kind):
            name = kind.__name__
            assert self._kinds.setdefault(name, kind) is kind, f"two types are named {name}"
            self.named[name] = self._object(kind)
            return {"$ref": f"#/components/schemas/{name}"}
        return {"type": PLAIN_TYPES[kind]}

    def _object(self, kind: Any) -> Json:
        usual = defaults(kind) if is_shape(kind) else {}
        properties = {
            key: self.of(hint) | {"title": key.replace("_", " ").title()} | _default(usual.get(key))
            for key, hint in hints(kind).items()
            if hint is not bytes
        }
        schema: Json = {"type": "object", "title": kind.__name__, "properties": properties}
        if required := [key for key in properties if key not in usual]:
            schema["required"] = required
        if is_shape(kind):
            schema["additionalProperties"] = False
        # A dataclass with no docstring is given its signature for one.
        if kind.__doc__ and not kind.__doc__.startswith(f"{kind.__name__}("):
            schema["description"] = inspect.cleandoc(kind.__doc__)
        return schema


def _keywords(note: object, counted: str) -> Json:
    match note:
        case Range(least, most):
            return {"minimum": least, "maximum": most}
        case Size(least=least, most=most):
            return {f"max{counted}": most} | ({f"min{counted}": least} if least else {})
        case Pattern(regex):
            return {"pattern": f"^{regex}$"}
        case Example(text):
            return {"examples": [text]}
    return {"description": note}


def _default(value: Any) -> Json:
    if is_shape(type(value)):
        value = {key: each for key, each in asdict(value).items() if each is not None}
    return {} if value is None else {"default": list(value) if value == () else value}
